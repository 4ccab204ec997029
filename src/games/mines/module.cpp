// Minesweeper: open every cell that holds no mine.

#include "table/module.hpp"

#include "games/mines/cli/commands.hpp"
#include "games/mines/code/kit.hpp"
#include "games/mines/room/room_game.hpp"
#include "games/mines/solver/speed.hpp"
#include "games/mines/text/course.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/steps.hpp"
#include "games/mines/view/view.hpp"

namespace noripan::mines {
namespace {

/// A match whose mines can be played again, and whose record says where the time went.
struct Minefield final : Played<Game> {
    using Played::Played;
    Cloned<AnyMatch> clone() const override { return *this; }

    NamedFigures figures(Millis time) const override {
        NamedFigures all = Played::figures(time);
        if (!all.empty()) {
            all.merge(speed_figures(match.setup(), match.moves(), match.times()));
        }
        return all;
    }

    bool can_retry() const override { return match.state().laid; }
    AnyTranscript retry() const override { return as_any(Game::retry(match.state())); }

    bool has_deal_of(const AnyMatch& other) const override {
        const Move* own = deal_of(match);
        const Match<Game>* others = match_in<Game>(other);
        return own != nullptr && others != nullptr && deal_of(*others) != nullptr &&
               *own == *deal_of(*others);
    }

    static const Move* deal_of(const Match<Game>& game) {
        const auto deal = std::ranges::find(game.history(), Turn::dealer, &Step<Game>::by);
        return deal != game.history().end() ? &deal->move : nullptr;
    }
};

}  // namespace

AnyGame make_game() {
    AnyGame game = any_game<Game, View, Minefield>(about, &course);
    game.losing_sound = Sound::blast;
    game.commands = commands;
    game.room = &room_game;
    game.kit = &kit;
    game.add_info = add_info;
    return game;
}

}  // namespace noripan::mines
