#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>

#include "contract/walkthrough.hpp"
#include "shell/inspector/facts.hpp"
#include "shell/inspector/findings.hpp"
#include "state/secrecy.hpp"

namespace noripan::ui {

/// Works out what the inspector shows of one game, on copies of its state. It does so only when
/// the game or the viewpoint has moved, so a frame costs the same on a board of any size.
template <Playable G>
class Inspection {
public:
    using State = typename G::State;

    /// A position that is shown in place of the game's own.
    struct Past {
        State state;
        typename G::Visible visible;
        Millis time{0};
        /// Unlike that of any real position.
        Revision revision = 0;
    };

    /// Takes effect in the next `follow`.
    Viewpoint viewpoint;

    /// Call first in each pass, for a table whose state the inspector may show.
    void follow(const GameState& game, const Table<G>& table, Language in) {
        const ActionLog<G>& log = secrecy::log_for(game, table);
        const Snapshot<G> now = snapshot_of(game, table);
        if (std::exchange(revision_, table.revision) != table.revision && !only_answered(table)) {
            viewpoint = {};
        }
        played_ = now.kept;
        const std::tuple source(table.revision, log.last_number(), now.switches, in);
        const bool changed = std::exchange(source_, source) != source;
        const Viewpoint was = std::exchange(shown_, viewpoint);
        if (viewpoint.action != was.action) {
            chosen_ = find_action(log, now);
        }
        if (changed || viewpoint.action != was.action) {
            count_steps(table, now, in);
        }
        if (changed || viewpoint != was) {
            look(table, log, now, in);
        }
    }

    const Past* past() const { return past_ ? &*past_ : nullptr; }
    const MoveSteps& steps() const { return steps_; }
    const FactsInChange& facts() const { return facts_; }

    FactsInChange facts_at(const Table<G>& table, Cell place) const {
        return {G::inspect_at(before_, place),
                G::inspect_at(past_ ? past_->state : table.match.state(), place)};
    }

private:
    /// The computer's answer must not interrupt someone who steps through their own move.
    bool only_answered(const Table<G>& table) const {
        const auto played = table.match.played();
        return !table.is_replay && played.size() == played_ + 1 &&
               played.back().by == Turn::computer;
    }

    std::optional<LoggedAction<G>> find_action(const ActionLog<G>& log,
                                               const Snapshot<G>& now) const {
        if (!viewpoint.action) {
            return std::nullopt;
        }
        const int number = *viewpoint.action;
        return log.at(number > 0 ? log.last_number() - number : log.count(now) + number, now);
    }

    /// The moves up to the chosen action and, as far as they are known, those after it.
    Variation<G> variation(const Table<G>& table) const {
        return chosen_ && !chosen_->after.lost.empty() ? chosen_->after.moves(table.match)
                                                       : Variation<G>{table.match.played()};
    }

    void count_steps(const Table<G>& table, const Snapshot<G>& now, Language in) {
        const Variation<G> moves = variation(table);
        const Variation<G> so_far = (chosen_ ? chosen_->after : now).moves(table.match);
        range_ = chosen_ && chosen_->deed == Deed::move ? move_around(moves, so_far.size() - 1)
                                                        : last_move_of_person(so_far);
        before_move_ = state_after(table.match.setup(), moves, range_.first);
        steps_ = {};
        for (std::size_t index = range_.first; index < range_.end; ++index) {
            if (steps_.move.empty() || moves[index].by != Turn::dealer) {
                steps_.move = describe_move(in, G{}, moves[index].move);
            }
        }
        walk_through(before_move_, moves, range_, [&](const Moment<G>& moment) {
            if (const Pseudocode* code = code_at(moment).code;
                code != nullptr && std::ranges::count(steps_.chapters, code, &Chapter::code) == 0) {
                steps_.chapters.push_back({code, steps_.count});
            }
            ++steps_.count;
        });
    }

    static CodeLine code_at(const Moment<G>& moment) {
        if constexpr (G::has.steps) {
            if (moment.step != nullptr) {
                return code_of(moment.state, *moment.step);
            }
        }
        return {};
    }

    /// Leaves the state of that step in `past_`, and the one of the step before in `before_`.
    void walk_to(int step, const Table<G>& table, Language in) {
        before_ = before_move_;
        int index = 0;
        walk_through(before_move_, variation(table), range_, [&](const Moment<G>& moment) {
            if (index == step - 1) {
                before_ = moment.state;
            } else if (index == step) {
                past_ = Past{moment.state};
                steps_.sentence = moment.sentence(in);
                steps_.code = code_at(moment);
                if constexpr (G::has.steps) {
                    steps_.picture =
                        moment.step ? picture_of(in, moment.state, *moment.step) : Picture{};
                }
            }
            ++index;
        });
    }

    /// How things stood before the last thing that a person did, other than to open the inspector.
    static Snapshot<G> before_last_action(const Table<G>& table, const ActionLog<G>& log,
                                          const Snapshot<G>& now) {
        for (int age = 0; age < log.count(now); ++age) {
            const auto [number, deed, cause, before, after, refusal] = log.at(age, now);
            const Variation<G> moves = after.moves(table.match);
            const Turn by = deed == Deed::move ? moves[moves.size() - 1].by : Turn::person;
            const bool is_answer = by == Turn::dealer || (by == Turn::computer && !table.is_replay);
            if (!is_answer &&
                before.switches.overlays.inspector == after.switches.overlays.inspector) {
                return before;
            }
        }
        return {now.switches};
    }

    void look(const Table<G>& table, const ActionLog<G>& log, const Snapshot<G>& now, Language in) {
        const Match<G>& match = table.match;
        const auto state_at = [&](const Snapshot<G>& then) {
            return state_after(match.setup(), then.moves(match), then.moves(match).size());
        };
        past_.reset();
        steps_.picture = {};
        Snapshot<G> after = chosen_ ? chosen_->after : now;
        Snapshot<G> before = after;
        if (viewpoint.step) {
            walk_to(*viewpoint.step, table, in);
        } else {
            before = chosen_ ? chosen_->before : before_last_action(table, log, now);
            before_ = state_at(before);
            past_ = chosen_ ? std::optional(Past{state_at(after)}) : std::nullopt;
        }
        const Variation<G> moves = after.moves(match);
        facts_ = {
            facts_of(table, before_, before.moves(match).size(), before.switches),
            facts_of(table, past_ ? past_->state : match.state(), moves.size(), after.switches)};
        if (past_) {
            past_->visible = observe<G>(past_->state, match.viewer());
            past_->time = moves.size() > 0 ? moves[moves.size() - 1].time : Millis{};
            past_->revision = --last_revision_;
        }
    }

    // What the rest was worked out from.
    std::tuple<Revision, int, Switches, Language> source_;
    Revision revision_ = 0;
    std::size_t played_ = 0;
    Viewpoint shown_;

    std::optional<LoggedAction<G>> chosen_;
    MoveRange range_;
    State before_move_;
    MoveSteps steps_;
    State before_;
    std::optional<Past> past_;
    FactsInChange facts_;
    /// Counts down from the top, where no real one will come.
    Revision last_revision_ = 0;
};

}  // namespace noripan::ui
