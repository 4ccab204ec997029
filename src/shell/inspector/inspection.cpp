#include "shell/inspector/inspection.hpp"

#include "shell/inspector/facts.hpp"
#include "state/secrecy.hpp"

namespace noripan::ui {
namespace {

/// How things stood before the last thing that a person did, other than to open the inspector.
Snapshot before_last_action(const Table& table, const ActionLog& log, const Snapshot& now) {
    for (int age = 0; age < log.count(now); ++age) {
        const auto [number, deed, cause, before, after, refusal] = log.at(age, now);
        const Variation moves = after.moves(*table.match);
        const Turn by = deed == Deed::move ? moves.step(moves.size() - 1).by : Turn::person;
        const bool is_answer =
            by == Turn::dealer || (by == Turn::computer && table.role != Role::replay);
        if (!is_answer && before.switches.overlays.inspector == after.switches.overlays.inspector) {
            return before;
        }
    }
    return {now.switches};
}

}  // namespace

void Inspection::follow(const GameState& game, const Table& table, Language in) {
    const ActionLog& log = secrecy::log_for(game, table);
    const Snapshot now = snapshot_of(game, table);
    // The computer's answer must not interrupt someone who steps through their own move.
    const bool only_answered = table.role != Role::replay && now.kept == played_ + 1 &&
                               table.match->step(played_).by == Turn::computer;
    if (std::get<0>(source_) != table.revision && !only_answered) {
        viewpoint = {};
    }
    played_ = now.kept;
    const std::tuple source(table.revision, log.last_number(), now.switches, in);
    const bool changed = std::exchange(source_, source) != source;
    const Viewpoint was = std::exchange(shown_, viewpoint);
    if (const auto number = viewpoint.action; number != was.action) {
        chosen_ =
            number ? std::optional(log.at(
                         *number > 0 ? log.last_number() - *number : log.count(now) + *number, now))
                   : std::nullopt;
    }
    if (changed || viewpoint.action != was.action) {
        count_steps(table, now, in);
    }
    if (changed || viewpoint != was) {
        look(table, log, now, in);
    }
}

/// The moves up to the chosen action and, as far as they are known, those after it.
Variation Inspection::variation(const Table& table) const {
    return chosen_ && !chosen_->after.lost.empty() ? chosen_->after.moves(*table.match)
                                                   : Variation{*table.match, table.match->played()};
}

void Inspection::count_steps(const Table& table, const Snapshot& now, Language in) {
    const Variation moves = variation(table);
    const Variation so_far = (chosen_ ? chosen_->after : now).moves(*table.match);
    range_ = chosen_ && chosen_->deed == Deed::move ? moves.move_around(so_far.size() - 1)
                                                    : so_far.last_move_of_person();
    before_move_ = moves.position_after(range_.first);
    steps_ = {};
    for (std::size_t index = range_.first; index < range_.end; ++index) {
        if (steps_.move.empty() || moves.step(index).by != Turn::dealer) {
            steps_.move = table.game()->describe_move(in, moves.move(index));
        }
    }
    moves.walk(*before_move_->clone(), range_, [&](const Moment& moment) {
        if (const Pseudocode* code = moment.code.code;
            code != nullptr && std::ranges::count(steps_.chapters, code, &Chapter::code) == 0) {
            steps_.chapters.push_back({code, steps_.count});
        }
        ++steps_.count;
    });
}

/// Leaves the position of that step in `past_`, and the one of the step before in `before_`.
void Inspection::walk_to(int step, const Table& table, Language in) {
    Cloned<AnyMatch> position = before_ = before_move_;
    int index = 0;
    variation(table).walk(*position, range_, [&](const Moment& moment) {
        if (index == step - 1) {
            before_ = position;
        } else if (index == step) {
            past_.match = position;
            steps_.sentence = moment.sentence(in);
            steps_.code = moment.code;
            steps_.picture = moment.picture ? moment.picture(in) : Picture{};
        }
        ++index;
    });
}

void Inspection::look(const Table& table, const ActionLog& log, const Snapshot& now, Language in) {
    const AnyMatch& match = *table.match;
    past_.match = {};
    steps_.picture = {};
    const Snapshot& after = chosen_ ? chosen_->after : now;
    const Variation moves = after.moves(match);
    Snapshot before = after;
    if (viewpoint.step) {
        walk_to(*viewpoint.step, table, in);
    } else {
        before = chosen_ ? chosen_->before : before_last_action(table, log, now);
        before_ = before.position(match);
        past_.match = chosen_ ? after.position(match) : Cloned<AnyMatch>();
    }
    facts_ = {facts_of(table, *before_, before), facts_of(table, shown(table), after)};
    past_.info = table.info;
    past_.info.clock = Stopwatch(moves.size() > 0 ? moves.step(moves.size() - 1).time : Millis{});
    past_.info.waiting = false;
    past_.linked = table.linked;
    // This revision counts down from the largest number, so it is never a real position's.
    --past_.revision;
}

}  // namespace noripan::ui
