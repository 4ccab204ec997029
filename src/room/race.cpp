#include "room/race.hpp"

#include <tuple>

#include "room/words.hpp"

namespace noripan::room {
namespace {

class Race final : public Round {
public:
    Race(const Lineup& lineup, const Table& dealt, RaceRules rules)
        : rules_(std::move(rules)),
          begins_(lineup.begins),
          at_start_(rules_.progress(*dealt.match).cells),
          racers_(lineup.names.size(), Racer{dealt}) {
        for (Racer& racer : racers_) {
            racer.table.info.clock.set_running(true, begins_);
            follow(racer, begins_);
        }
    }

    const Table* table_of(Player player) const override {
        return player ? &racers_[*player].table : nullptr;
    }
    Sentence answer() const override { return rules_.answer; }

    Placing placing(int player) const override {
        const Racer& racer = racers_[player];
        const auto is_ahead = [&](const Racer& other) { return other.rank() < racer.rank(); };
        const int percent = racer.arrival ? 100
                                          : 100 * (racer.progress.cells - at_start_) /
                                                (racer.progress.goal - at_start_);
        const auto ahead = static_cast<int>(std::ranges::count_if(racers_, is_ahead));
        // Nobody comes first by getting nowhere.
        const int place = ahead == 0 && percent == 0 ? static_cast<int>(racers_.size()) : ahead + 1;
        return {.place = racer.arrival || is_over() ? place : 0,
                .finished = racer.arrival.has_value(),
                .percent = percent,
                .figure = [progress = racer.progress, percent, won = racer.arrival.has_value(),
                           time = racer.table.info.clock.elapsed({}),
                           measure = racer.table.game()->has.score](Language in) {
                    const std::string took =
                        words::race_time(in, static_cast<double>(time.count()) / 1000);
                    if (measure == Measure::tries) {
                        return text::describe_score(in, Measure::tries, progress.tries) +
                               (won ? " · " + took : "");
                    }
                    return won ? took : fmt::format("{}%", percent);
                }};
    }

    bool has_turn(int player, Instant now) const override {
        return !racers_[player].stopped && now >= held_until(player);
    }

    Instant held_until(int player) const override {
        return begins_ + racers_[player].progress.held_until;
    }

    Sentence play(int player, const AnyMove& move, Instant now) override {
        Racer& racer = racers_[player];
        if (!driver::play(racer.table, Side::first, move, now)) {
            return racer.table.refusal;
        }
        follow(racer, now);
        return {};
    }

    void withdraw(int player, Instant now) override { stop(racers_[player], now); }
    std::optional<Instant> deadline() const override { return begins_ + rules_.time_limit; }

    void end(Instant now) override {
        for (Racer& racer : racers_) {
            stop(racer, now);
        }
    }

private:
    struct Racer {
        Table table;
        Progress progress;
        /// How many had won before.
        std::optional<int> arrival;
        bool stopped = false;

        std::tuple<bool, int, int> rank() const {
            return arrival ? std::tuple(false, progress.tries, *arrival)
                           : std::tuple(true, -progress.cells, 0);
        }
    };

    void follow(Racer& racer, Instant now) {
        racer.progress = rules_.progress(*racer.table.match);
        const Outcome outcome = racer.table.match->outcome();
        if (outcome.status == Status::won) {
            racer.arrival = arrivals_++;
        }
        if (outcome.over()) {
            stop(racer, now);
        }
    }

    void stop(Racer& racer, Instant now) {
        racer.table.info.clock.set_running(false, now);
        racer.stopped = true;
        if (std::ranges::all_of(racers_, &Racer::stopped)) {
            set_over();
        }
    }

    RaceRules rules_;
    Instant begins_;
    /// The cells that everyone was given.
    int at_start_;
    std::vector<Racer> racers_;
    int arrivals_ = 0;
};

}  // namespace

std::unique_ptr<Round> start_race(const Lineup& lineup, const Table& dealt,
                                  const RaceRules& rules) {
    return std::make_unique<Race>(lineup, dealt, rules);
}

}  // namespace noripan::room
