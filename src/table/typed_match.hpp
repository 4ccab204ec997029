#pragma once

// The kinds of AnyMatch that every game has. Include a game's rules and words before this.

#include "table/any_game.hpp"

namespace noripan {

/// A refusal or a fault, in the words of its game.
template <class Code>
Sentence in_words(Code code) {
    return [code = std::move(code)](Language in) { return describe(in, code); };
}

/// A hint or an analysis, from no more than what a player sees.
template <Playable G>
Work advice_on([[maybe_unused]] const typename G::Visible& seen, [[maybe_unused]] JobKind kind) {
    if constexpr (G::has.hint) {
        if (kind == JobKind::hint) {
            return [seen](const Budget& limits) { return G::hint(seen, limits); };
        }
    }
    if constexpr (G::has.analysis) {
        return [seen](const Budget& limits) { return G::analyse(seen, limits); };
    }
    return {};
}

template <Playable G>
class Played : public AnyMatch {
public:
    using Move = typename G::Move;

    explicit Played(Match<G> typed)
        : AnyMatch(find_game(G::id), typed.setup()), match(std::move(typed)) {}
    Cloned<AnyMatch> clone() const override { return *this; }

    Match<G> match;

    Situation situation() const override {
        Situation now{.turn = match.turn(), .outcome = match.outcome()};
        if constexpr (G::has.opponent) {
            now.to_move = G::to_move(match.state());
        }
        if constexpr (G::has.clock) {
            now.clock_runs = G::clock_runs(match.state());
        }
        if constexpr (G::has.secret) {
            now.holds_secret = G::holds_secret(match.state());
        }
        return now;
    }

    Facts view_for(Viewer viewer) const override { return G::view_for_bot(match.visible(viewer)); }

    Facts rest_of_view(Viewer viewer) const override {
        if constexpr (G::has.secret) {
            return G::rest_of_view(match.visible(viewer));
        }
        return {Fact::list("steps", match.played(), [](const Step<G>& one) {
            return fmt::format("{} {}", one.time.count(), G::write_move(one.move));
        })};
    }

    Facts inspect(std::optional<Cell> place) const override {
        return place ? G::inspect_at(match.state(), *place) : G::inspect(match.state());
    }

    bool looks_into(const AnyMatch& other) const override {
        const auto* same = dynamic_cast<const Played*>(&other);
        return same != nullptr && G::looks_into(match.state(), same->match.state());
    }

    std::optional<std::int64_t> score(Millis time) const override {
        if constexpr (G::has.score.has_value()) {
            return G::score(match.state(), time);
        }
        return {};
    }

    NamedFigures figures(Millis time) const override {
        if constexpr (G::has.figures) {
            return G::figures(match.state(), time);
        }
        return {};
    }

    std::size_t size() const override { return match.history().size(); }
    std::size_t played() const override { return match.played().size(); }
    AnyMove move(std::size_t index) const override { return match.history()[index].move; }
    StepFacts step(std::size_t index) const override {
        const Step<G>& one = match.history()[index];
        return {one.by, one.time, one.serial, G::is_note(one.move)};
    }

    Sentence add(const AnyMove& made, Millis time) override {
        const auto refusal = match.play(std::any_cast<const Move&>(made), time);
        return refusal ? in_words(*refusal) : Sentence();
    }

    bool can_undo() const override { return match.can_undo(); }
    void undo() override { match.undo(); }
    void redo() override { match.redo(); }
    void go_to(std::size_t steps) override { match.go_to(steps); }
    void forget_undone() override { match.forget_undone(); }

    Cloned<AnyMatch> position() const override { return Played({match.setup(), match.state()}); }

    Cloned<AnyMatch> position_after(std::size_t steps) const override {
        Played then(*Match<G>::start(match.setup()));
        for (const Step<G>& one : match.history().first(steps)) {
            then.match.watch(one.move, {});
        }
        return then;
    }

    void walk(const AnyMove& any, const std::function<void(const Moment&)>& look) override {
        bool had_steps = false;
        const auto relay = [&]([[maybe_unused]] const auto& step) {
            if constexpr (G::has.steps) {
                const typename G::State& state = match.state();
                Moment moment{.sentence = [&](Language in) { return describe(in, state, step); },
                              .picture = [&](Language in) { return picture_of(in, state, step); },
                              .code = code_of(state, step)};
                if constexpr (requires { G::step_facts(step); }) {
                    moment.facts = [&] { return G::step_facts(step); };
                }
                had_steps = true;
                look(moment);
            }
        };
        match.watch(std::any_cast<const Move&>(any), Watcher<typename G::RuleStep>::calling(relay));
        if (!had_steps) {
            look({[&](Language in) { return game->describe_move(in, any) + '.'; }});
        }
    }

    Work work_for(JobId job, const Seed& seed, const Findings& so_far) const override {
        if (makes_a_move(job.kind)) {
            return machine_move(match.next_random(seed));
        }
        return job.kind == JobKind::review || job.kind == JobKind::mistakes ? look_back(job, so_far)
                                                                            : aid(job.kind);
    }

    std::string_view lesson_on(const std::any& hint) const override {
        if constexpr (G::has.hint && G::has.lessons) {
            return lesson_for(std::any_cast<const typename G::Hint&>(hint), seen_by_mover());
        }
        return {};
    }

private:
    /// A hint and an analysis get no more than the person who asks for them may see.
    const typename G::Visible& seen_by_mover() const {
        return match.visible(terms.computer ? Viewer(opponent(*terms.computer)) : std::nullopt);
    }

    Work machine_move([[maybe_unused]] Random random) const {
        if constexpr (G::has.opponent) {
            if (match.turn() == Turn::computer) {
                const auto seat = match.setup().seats.computer.value();
                return [=, visible =
                               observe<G>(match.state(), seat.side)](const Budget& limits) mutable {
                    return Move(G::reply(visible, seat.level, random, limits));
                };
            }
        }
        if constexpr (G::has.chance) {
            return [=, state = match.state()](const Budget& limits) mutable {
                return Move(G::deal(state, random, limits));
            };
        }
        return {};
    }

    Work aid(JobKind kind) const {
        if constexpr (G::has.solution) {
            if (kind == JobKind::solution) {
                return [state = match.state()](const Budget& limits) {
                    return G::solve(state, limits);
                };
            }
        }
        return advice_on<G>(seen_by_mover(), kind);
    }

    /// A review or, going by one, the player's mistakes.
    Work look_back([[maybe_unused]] JobId job, [[maybe_unused]] const Findings& so_far) const {
        if constexpr (G::has.review) {
            return
                [job, known = so_far[JobKind::review], start = match.setup(), times = match.times(),
                 moves = match.moves()](const Budget& limits) -> std::any {
                    const auto* shown = known.template about<typename G::Review>(job.position);
                    typename G::Review review = shown ? *shown : G::review(start, moves, limits);
                    if constexpr (G::has.mistakes) {
                        if (job.kind == JobKind::mistakes) {
                            return G::mistakes_in(start, moves, review, limits);
                        }
                    }
                    if constexpr (requires { &G::review_speed; }) {
                        G::review_speed(review, start, moves, times, limits);
                    }
                    return review;
                };
        }
        return {};
    }
};

/// Null for a match of another game, and for a guest's.
template <Playable G>
const Match<G>* match_in(const AnyMatch& any) {
    const auto* played = dynamic_cast<const Played<G>*>(&any);
    return played != nullptr ? &played->match : nullptr;
}

/// An exercise on its table.
template <Playable G>
struct Practised final : Played<G> {
    explicit Practised(Exercise<G> set)
        : Played<G>({set.setup, set.state}), exercise(std::move(set)) {}
    Cloned<AnyMatch> clone() const override { return *this; }
    Situation situation() const override { return {.outcome = G::outcome(exercise.state)}; }

    Exercise<G> exercise;
    /// On the last try.
    std::optional<Judgement<G>> judgement;
};

/// What a guest has of a match that is played in a room.
template <Playable G>
struct Seen final : AnyMatch {
    Seen(const AnySetup& chosen, typename G::Visible view, const Situation& told)
        : AnyMatch(find_game(G::id), chosen), visible(std::move(view)), now(told) {}
    Cloned<AnyMatch> clone() const override { return *this; }
    Situation situation() const override { return now; }
    Work work_for(JobId job, const Seed& /*seed*/, const Findings& /*so_far*/) const override {
        return advice_on<G>(visible, job.kind);
    }

    typename G::Visible visible;
    Situation now;
};

}  // namespace noripan
