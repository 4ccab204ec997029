#pragma once

#include "games/omok/rules/game.hpp"
#include "support/samples.hpp"

namespace noripan::omok {

inline Game::Setup any_setup(Game::Setup preset, Random& random) {
    Rules& rules = preset.rules;
    rules.rule = static_cast<Rule>(random.below(4));
    if (rules.kind == Rules::Kind::game && random.below(4) == 0) {
        rules.opening = opening_for(rules.rule);
    }
    if (preset.seats.computer) {
        preset.seats.computer = {static_cast<Game::Level>(random.below(3)),
                                 static_cast<Side>(random.below(2))};
    }
    return preset;
}

inline Move any_edit(const State& state, Random& random) {
    std::vector<Ply> path = state.plies;
    path.resize(random.below(static_cast<int>(path.size()) + 1));
    return random.pick(std::array<Move, 10>{
        Act::clear_markers, Marker{{random.below(3), 0}, Marker::Shape::label, " 50%]가"},
        Act::pass, Act::remove, Act::promote, GoTo{path}, SetText{"", " 50% ]\\\n묘수"},
        ChooseRecord{random.below(2)}, static_cast<Rule>(random.below(4)),
        StartPosition{{{{{0, 0}, {1, 1}}, {{random.below(3), 1}}}}, white}});
}

/// Crowded into a corner, so that rows and fouls come about.
inline Move any_move(const State& state, Random& random) {
    if (state.analysis && random.below(3) == 0) {
        return any_edit(state, random);
    }
    if (state.draw_offered) {
        return random.below(4) == 0 ? Act::accept_draw : Act::decline_draw;
    }
    if (state.opening.duty() == Duty::choose_colour) {
        return random.pick(std::array{Act::take_black, Act::take_white, Act::extend_opening});
    }
    const Cell central{4 + random.below(7), 4 + random.below(7)};
    if (state.opening.duty() == Duty::offer_fifth) {
        return OfferFifth{central};
    }
    if (state.opening.duty() == Duty::pick_fifth) {
        return random.pick(state.opening.offers());
    }
    if (const auto reach = state.opening.reach(state.position)) {
        return Cell{7, 7} + Cell{random.below(*reach + 2), -random.below(*reach + 1)};
    }
    if (random.below(30) == 0) {
        return random.pick(std::array{Act::pass, Act::pass, Act::offer_draw, Act::resign});
    }
    return Cell{random.below(7), random.below(8) - 1};
}

inline test::Kinds kinds_of_move(const Game::Setup& preset) {
    if (preset.rules.kind == Rules::Kind::analysis) {
        return {"stone",  "pass", "remove",   "promote", "go",         "comment",
                "record", "rule", "position", "mark",    "clear-marks"};
    }
    return {"stone",        "pass",       "resign",     "offer-draw", "accept-draw",
            "decline-draw", "take-black", "take-white", "extend",     "offer"};
}

}  // namespace noripan::omok
