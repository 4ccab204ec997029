#pragma once

#include <optional>

namespace noripan {

/// What a game's score counts: milliseconds, or tries.
enum class Measure { time, tries };

/// What a game can do beyond `Playable`. Each calls for the static functions that are named above
/// it, and the game does not compile without them. A function that takes a Budget runs on a worker.
/// It should hurry to some answer once the budget is cancelled, and may throw.
struct Capabilities {
    /// `awaits_deal(state)` and `deal(state, random, budget)`, whose Move goes into the history.
    bool chance = false;
    /// `holds_secret(state)`, and `observe(state, viewer)`, which gives a Visible without it.
    /// `read_view(setup, facts, outcome)` makes that again from the facts of `view_for_bot` and
    /// `rest_of_view`, or gives none if they are no view.
    bool secret = false;
    /// Two sides, of which the computer can play one. The Setup is `Seated<Rules, Level>`.
    /// `to_move(state)` gives a Side, and `reply(visible, level, random, budget)` a Move.
    bool opponent = false;
    /// `clock_runs(state)`.
    bool clock = false;

    /// `hint(visible, budget)` gives a Hint.
    bool hint = false;
    /// `analyse(visible, budget)` gives an Analysis: what the player could work out.
    bool analysis = false;
    /// `solve(state, budget)` gives a Solution, for a reveal overlay that needs a search.
    bool solution = false;
    /// `review(setup, moves, budget)` gives a Review of a finished game.
    bool review = false;

    /// `read_exercise(line)`; `judge(exercise, move, budget)`, which makes a right move and any
    /// reply to it; and `answer(exercise, budget)`, a Move towards solving it.
    bool lessons = false;
    /// `puzzle(id)` gives an Exercise, and `puzzle_facts(exercise)` what `noripan puzzle` prints.
    /// A game with several kinds names them in `puzzle_kinds`.
    bool puzzles = false;
    /// `mistakes_in(setup, moves, review, budget)` gives the lines of exercises.
    bool mistakes = false;
    /// `apply` takes a `Watcher<RuleStep>` as well, and tells it how a move is made. It may have
    /// `step_facts(step)`, for `noripan steps --json`.
    bool steps = false;

    /// `score(state, time)`, where lower is better; `categories` or `all_categories()`, which begin
    /// with the presets; and `category_of(setup)`. A setup that is unlike others of its category
    /// has no score.
    std::optional<Measure> score;
    /// `figures(state, time)` gives NamedFigures for the records.
    bool figures = false;
    /// Other programs' files: `import_extensions` and `export_extensions`, in lower case without
    /// the dot; `import_file(bytes, extension, encoding)`, which gives none for another game's
    /// file; `export_file(transcript, extension)`; and `adapt(transcript, setup)`, which fills in
    /// what a file left unsaid. Pasted text has no extension.
    bool formats = false;
    /// `challenge(name)` gives the Transcript of a game of the day. `challenges` has the names,
    /// easiest first. Each goes into a seed, and is one of the categories.
    bool challenge = false;

    /// Far more than anyone plays, and few enough to open and restore at once.
    int max_moves = 20'000;

    /// Its clock is a stopwatch, and not a limit on the players' time.
    constexpr bool is_against_the_clock() const { return score == Measure::time; }
};

}  // namespace noripan
