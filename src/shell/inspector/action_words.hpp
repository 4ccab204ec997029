#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shell/inspector/facts.hpp"
#include "shell/inspector/findings.hpp"
#include "shell/text/inspector.hpp"

namespace noripan::ui {

/// It plays the game again up to the action, so it is not for every frame.
template <Playable G>
ActionInWords in_words(Language in, const Table<G>& table, const LoggedAction<G>& action) {
    const auto facts_then = [&](const Snapshot<G>& then) {
        const Variation<G> moves = then.moves(table.match);
        Facts facts = facts_of(table, state_after(table.match.setup(), moves, moves.size()),
                               moves.size(), then.switches);
        // Every move changes that, so it tells nothing.
        std::erase_if(facts, [](const Fact& fact) { return fact.name == "moves"; });
        return facts;
    };
    ActionInWords words{action.number, text::deeds[static_cast<int>(action.deed)](in),
                        text::describe(in, action.cause)};
    Label otherwise = text::by_program;
    if (const Variation<G> moves = action.after.moves(table.match); action.deed == Deed::move) {
        const Step<G>& step = moves[moves.size() - 1];
        words.deed = describe_move(in, G{}, step.move);
        otherwise = text::movers[static_cast<int>(step.by)];
    }
    words.cause = words.cause.empty() ? otherwise(in) : words.cause;

    if (action.refusal) {
        words.change = describe(in, *action.refusal);
    } else if (action.deed == Deed::new_game) {
        words.change = text::changed_all(in);
    } else {
        const std::vector<std::string> changes =
            changes_between(facts_then(action.before), facts_then(action.after));

        words.change = changes.empty() ? text::changed_nothing(in)
                                       : fmt::format("{}", fmt::join(changes, " · "));
    }
    return words;
}

}  // namespace noripan::ui
