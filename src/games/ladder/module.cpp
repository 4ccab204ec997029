// The ladder: a fair draw among people, and the classic ladder to build by hand.

#include "table/module.hpp"

#include "games/ladder/cli/commands.hpp"
#include "games/ladder/code/kit.hpp"
#include "games/ladder/groups/for_others.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/room/room_game.hpp"
#include "games/ladder/text/course.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/text/steps.hpp"
#include "games/ladder/view/view.hpp"

namespace noripan::ladder {
namespace {

/// A draw is dealt only once the store has given it its number, which goes into the seal. As it is
/// revealed, it joins its group's history.
class CountedDraw final : public Played<Game> {
public:
    using Played::Played;
    Cloned<AnyMatch> clone() const override { return *this; }

    /// Nobody is drawn again unasked: a new draw starts from its blank form.
    AnySetup setup_for_new_game() const override { return Game::with_preset({}, terms.preset); }
    bool is_worth_shelving() const override { return size() > 0; }

    Sentence play(const AnyMove& made, Millis time) override {
        Sentence refusal = add(made, time);
        has_news_ |= !refusal;
        return refusal;
    }

    StoreTask take_store_task() override {
        if (!asked_number_ && awaits_reply()) {
            asked_number_ = true;
            return count_draw(Game::people_of(match.setup()).value());
        }
        const auto made = std::exchange(has_news_, false)
                              ? Game::for_history(match.setup(), match.visible())
                              : std::nullopt;
        return made ? add_to_history(*made) : StoreTask();
    }

    bool awaits_reply() const override {
        return !has_number_ && size() == 0 && Game::people_of(match.setup());
    }

    void take_reply(const std::any& number) override {
        Setup numbered = match.setup();
        numbered.group.value().draw_number = std::any_cast<int>(number);
        *this = CountedDraw(*Match<Game>::start(numbered));
        has_number_ = true;
    }

private:
    bool asked_number_ = false;
    bool has_number_ = false;
    /// A move has been made since the history was last told.
    bool has_news_ = false;
};

}  // namespace

AnyGame make_game() {
    AnyGame game = any_game<Game, View, CountedDraw>(about, &course);
    game.commands = commands;
    game.room = &room_game;
    game.kit = &kit;
    game.rosters = rosters_in;
    game.draw_order = draw_order;
    game.load_kept = load_groups();
    return game;
}

}  // namespace noripan::ladder
