#include "room/duel.hpp"

#include "room/words.hpp"

namespace noripan::room {
namespace {

class Duel final : public Round {
public:
    explicit Duel(Table table) : table_(std::move(table)) {}

    const Table* table_of(Player /*player*/) const override { return &table_; }
    Viewer viewer_of(Player player) const override {
        return player ? Viewer(static_cast<Side>(*player)) : std::nullopt;
    }

    Placing placing(int player) const override {
        const Outcome outcome = table_.match->outcome();
        const Viewer winner = outcome.over() ? outcome.winner : left_alone_;
        if (!outcome.over() && !winner) {
            return {};
        }
        const bool lost = winner && winner != viewer_of(player);
        return {.place = lost ? 2 : 1,
                .finished = true,
                .figure = winner ? (lost ? words::lost : words::won) : words::drew};
    }

    Sentence answer() const override {
        if (left_alone_) {
            return words::gave_up.with(
                table_.info.source.players[number_of(opponent(*left_alone_))]);
        }
        return table_.match->outcome().over() ? Sentence() : words::was_stopped;
    }

    bool has_turn(int player, Instant /*now*/) const override {
        return viewer_of(player) == table_.match->situation().to_move;
    }

    Sentence play(int player, const AnyMove& move, Instant now) override {
        // Only the host's clock says that time has run out.
        const auto limit = table_.match->time_limit();
        if (limit && table_.game()->write_move(move) == table_.game()->write_move(limit->move)) {
            return text::out_of_turn;
        }
        const std::size_t step = table_.match->size();
        if (!driver::play(table_, viewer_of(player), move, now)) {
            return table_.refusal;
        }
        last_move_[player] = table_.match->step(step).is_note ? last_move_[player] : step;
        driver::keep_time(table_, true, now);
        if (table_.match->outcome().over()) {
            end(now);
        }
        return {};
    }

    bool can_take_back(int player) const override {
        return table_.traits().undo && last_move_[player];
    }

    void take_back(int player, Instant now) override {
        const std::size_t kept = last_move_[player].value();
        table_.match->go_to(kept);
        table_.match->forget_undone();
        table_.info.assisted = true;
        for (auto& move : last_move_) {
            move = move < kept ? move : std::nullopt;
        }
        driver::note_new_position(table_, now);
    }

    void withdraw(int player, Instant now) override {
        left_alone_ = opponent(*viewer_of(player));
        ++(player == 0 ? table_.tally.second_wins : table_.tally.first_wins);
        end(now);
    }

    std::optional<Instant> deadline() const override { return driver::deadline(table_); }

    void run_out_of_time(Instant now) override {
        driver::check_deadline(table_, now);
        end(now);
    }

    void end(Instant now) override {
        table_.info.clock.set_running(false, now);
        set_over();
    }

private:
    Table table_;
    /// By side: the step to which a take-back returns.
    std::array<std::optional<std::size_t>, 2> last_move_;
    /// The other has given up.
    Viewer left_alone_;
};

}  // namespace

Result<Plan, Sentence> plan_duel(const AnyGame* game, std::string_view setup) {
    const auto read = read_setup(game, setup);
    if (!read) {
        return unexpected(read.error());
    }
    if (game->terms_of(*read).traits.players == Players::no_contest) {
        return unexpected(Sentence(words::not_for_a_room));
    }
    const AnySetup for_two = game->against(game->renewed(*read), std::nullopt);
    return Plan{game, Format::duel, game->terms_of(for_two).setup,
                [game, for_two](Language in) { return game->describe_setup(in, for_two); }};
}

bool is_duel(const AnyGame* game, std::string_view setup) {
    if (game == nullptr || game->room == nullptr) {
        return false;
    }
    const auto plan = game->room->plan(setup);
    return plan && plan->format == Format::duel;
}

std::string_view usual_duel(const AnyGame* game) {
    for (const Variant& variant :
         game->room != nullptr ? game->room->variants : std::span<const Variant>()) {
        if (is_duel(game, variant.setup)) {
            return variant.setup;
        }
    }
    return {};
}

RoundResult start_duel(const Lineup& lineup) {
    const AnyGame* game = lineup.plan.game;
    auto table = lay_table(lineup, game->start(game->read_setup(lineup.plan.setup)).value());
    if (!table) {
        return unexpected(table.error());
    }
    table->info.source.players = {lineup.names.at(0), lineup.names.at(1)};
    return std::make_unique<Duel>(std::move(*table));
}

}  // namespace noripan::room
