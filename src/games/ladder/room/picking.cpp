#include "games/ladder/room/picking.hpp"

#include "games/ladder/text/course.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/steps.hpp"
#include "table/typed_match.hpp"

namespace noripan::ladder {
namespace {

constexpr std::chrono::minutes time_to_pick{1};

constexpr Label rail_is_taken{"Someone has that rail. Pick another.",
                              "벌써 누가 고른 자리예요. 다른 자리를 고르세요."};
constexpr Label only_picks{"Pick a rail by its number.", "번호를 눌러 자리를 고르세요."};

struct PickedDraw final : Played<Game> {
    using Played::Played;
    Cloned<AnyMatch> clone() const override { return *this; }
    Facts view_for(Viewer /*viewer*/) const override {
        return Game::view_for_bot(seen_while_picking(*this));
    }

    /// By player.
    std::vector<bool> has_picked = std::vector<bool>(match.setup().group->names.size());
};

class Picking final : public room::Round {
public:
    Picking(Table table, Instant begins) : table_(std::move(table)), ends_(begins + time_to_pick) {}

    const Table* table_of(room::Player /*player*/) const override { return &table_; }
    bool has_turn(int player, Instant /*now*/) const override { return !draw().has_picked[player]; }
    std::optional<Instant> deadline() const override { return ends_; }

    room::Placing placing(int player) const override {
        if (!is_over()) {
            return {.finished = draw().has_picked[player]};
        }
        const State& state = draw().match.state();
        const std::string& result = result_under(
            state, std::ranges::find(state.paths, rail_of(player), &Path::start)->end());
        const std::vector<std::string>& results = state.setup.group->results;
        return {.place = static_cast<int>(std::ranges::find(results, result) - results.begin()) + 1,
                .finished = true,
                .figure = Phrase<std::string>{"{}", "{}"}.with(result)};
    }

    Sentence play(int player, const AnyMove& move, Instant now) override {
        const auto* pick = std::get_if<Trace>(&std::any_cast<const Move&>(move));
        const std::vector owners = owners_of_rails(*table_.match);
        if (pick == nullptr || pick->upwards || !pick->rail || *pick->rail < 0 ||
            *pick->rail >= std::ssize(owners)) {
            return only_picks;
        }
        if (owners[*pick->rail] != 0) {
            return rail_is_taken;
        }
        if (pick->rail != rail_of(player)) {
            driver::play(table_, Side::first, Move(Swap{rail_of(player), *pick->rail}), now);
        }
        withdraw(player, now);
        return {};
    }

    /// They keep the rail that they stand on.
    void withdraw(int player, Instant now) override {
        std::vector<bool>& has_picked = dynamic_cast<PickedDraw&>(*table_.match).has_picked;
        has_picked[player] = true;
        ++table_.revision;
        if (std::ranges::count(has_picked, false) == 0) {
            end(now);
        }
    }

    void end(Instant now) override {
        driver::play(table_, Side::first, Move(Trace{}), now);
        set_over();
    }

private:
    const PickedDraw& draw() const { return dynamic_cast<const PickedDraw&>(*table_.match); }

    int rail_of(int player) const {
        const std::vector<int>& seats = draw().match.state().seats;
        return static_cast<int>(std::ranges::find(seats, player) - seats.begin());
    }

    Table table_;
    Instant ends_;
};

}  // namespace

room::RoundResult start_picking(const room::Lineup& lineup, const Group& group) {
    auto table = room::lay_table(lineup, PickedDraw(Match<Game>::start({group}).value()));
    return std::make_unique<Picking>(std::move(table.value()), lineup.begins);
}

std::vector<int> owners_of_rails(const AnyMatch& match) {
    const auto& draw = dynamic_cast<const PickedDraw&>(match);
    std::vector<int> owners;
    for (const int player : draw.match.state().seats) {
        owners.push_back(draw.has_picked[player] || match.outcome().over() ? player + 1 : 0);
    }
    return owners;
}

Visible seen_while_picking(const AnyMatch& match) {
    Visible draw = match_in<Game>(match)->visible();
    for (int rail = 0; const int owner : owners_of_rails(match)) {
        std::string& name = draw.names[rail++];
        name = owner != 0 ? name : std::to_string(rail);
    }
    return draw;
}

}  // namespace noripan::ladder
