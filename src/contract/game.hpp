#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/parse.hpp"
#include "base/random.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "contract/transcript.hpp"

namespace noripan {

/// Who makes the next move.
enum class Turn { person, dealer, computer };

/// Whom a position is shown to: the people at the screen, or their opponent.
enum class Viewer { people, computer };

enum class Side { first, second };

constexpr Side opponent(Side side) {
    return side == Side::first ? Side::second : Side::first;
}

/// Where a side stands in an array of two.
constexpr int number_of(Side side) {
    return static_cast<int>(side);
}

/// As the person sees it. Between two people a win is `won`, and `done` ends what nobody wins.
enum class Status { playing, won, lost, drawn, done };
inline constexpr Names<Status, 5> status_names{{"playing", "won", "lost", "drawn", "done"}};

struct Outcome {
    Status status = Status::playing;
    /// Set in games with two sides.
    std::optional<Side> winner;

    bool operator==(const Outcome&) const = default;
    bool over() const { return status != Status::playing; }
};

/// A game derives from this, and declares again only what is different for it.
struct GameDefaults {
    struct None {};
    using Solution = None;
    using Analysis = None;
    using Hint = None;
    using Review = None;
    using FileFault = None;

    /// Far more than anyone plays, and few enough to open and restore at once.
    static constexpr int max_moves = 20'000;
    /// Whether the game's view gets pasted and dropped text before it is tried as a game.
    static bool takes_text(const auto& /*setup*/) { return false; }
    static constexpr bool analysis_assists = true;
    static bool allows_undo(const auto& /*setup*/) { return true; }
    static bool enters_records(const auto& /*setup*/) { return true; }
    /// A player's own note, which can be taken back without that being assistance.
    static bool is_note(const auto& /*move*/) { return false; }
    /// The setup of a new game that follows this one.
    static auto renewed(auto setup) { return setup; }
};

/// What every game provides. All of it is pure: chance and the computer's replies arrive as moves.
///
///   Setup    the choices made before the first move; `Setup{}` is the default game
///   State    everything, secrets included
///   Visible  what a viewer may know
///   Refusal  why a setup or a move is not allowed, as a code for `text` to word
template <class G>
concept Playable =
    std::derived_from<G, GameDefaults> &&
    requires(const typename G::Setup& setup, typename G::State& changing,
             const typename G::State& state, const typename G::Move& move, std::string_view text) {
        { G::id } -> std::convertible_to<std::string_view>;

        { G::presets } -> std::convertible_to<std::span<const std::string_view>>;
        { G::preset_of(setup) } -> std::same_as<std::string_view>;
        // Keeps the choices that the preset does not make. The name is one of `presets`.
        { G::with_preset(setup, text) } -> std::same_as<typename G::Setup>;

        { G::start(setup) } -> std::same_as<Result<typename G::State, typename G::Refusal>>;
        // A refused move leaves the state as it was.
        { G::apply(changing, move) } -> std::same_as<std::optional<typename G::Refusal>>;
        { G::turn(state) } -> std::same_as<Turn>;
        { G::outcome(state) } -> std::same_as<Outcome>;
        { G::observe(state, Viewer::people) } -> std::same_as<typename G::Visible>;

        // One line each. Reading checks the form only; `start` and `apply` judge the meaning.
        { G::write_setup(setup) } -> std::same_as<std::string>;
        { G::read_setup(text) } -> std::same_as<std::optional<typename G::Setup>>;
        { G::write_move(move) } -> std::same_as<std::string>;
        { G::read_move(text) } -> std::same_as<std::optional<typename G::Move>>;
    };

/// A game with chance: it makes the move when the turn is the dealer's.
template <class G>
concept Dealt = requires(const typename G::State& state, Random& random, std::stop_token stop) {
    { G::deal(state, random, stop) } -> std::same_as<typename G::Move>;
};

/// A game in which some deals take too long to be made between two frames.
template <class G>
concept DealtSlowly = requires(const typename G::State& state) {
    { G::deals_slowly(state) } -> std::same_as<bool>;
};

/// A draw among people, which says so when it is made again for the same ones.
template <class G>
concept Drawn = requires(const typename G::Setup& setup, int number) {
    // The same text for the same people. None for a setup that is no draw.
    { G::people_of(setup) } -> std::same_as<std::optional<std::string>>;
    { G::numbered(setup, number) } -> std::same_as<typename G::Setup>;
};

// The next five run on a worker. Once they are asked to stop, their answer is thrown away.

/// A game with a computer opponent, which gets no more than it may see.
template <class G>
concept Opposed =
    requires(const typename G::Visible& visible, Random& random, std::stop_token stop) {
        { G::reply(visible, random, stop) } -> std::same_as<typename G::Move>;
    };

/// A game whose reveal overlay shows something that has to be searched for.
template <class G>
concept Solved = requires(const typename G::State& state, std::stop_token stop) {
    { G::solve(state, stop) } -> std::same_as<typename G::Solution>;
};

/// A game with an analysis overlay: what the player could work out.
template <class G>
concept Analysed = requires(const typename G::Visible& visible, std::stop_token stop) {
    { G::analyse(visible, stop) } -> std::same_as<typename G::Analysis>;
};

/// A game that can suggest a move when it is a person's turn.
template <class G>
concept Hinted = requires(const typename G::Visible& visible, std::stop_token stop) {
    { G::hint(visible, stop) } -> std::same_as<typename G::Hint>;
};

/// A game that has something to say about the moves of a finished one, or of one in a replay.
template <class G>
concept Reviewed = requires(const typename G::Setup& setup, std::span<const typename G::Move> moves,
                            std::stop_token stop) {
    { G::review(setup, moves, stop) } -> std::same_as<typename G::Review>;
};

/// A game played against the clock.
template <class G>
concept Timed = requires(const typename G::State& state) {
    { G::clock_runs(state) } -> std::same_as<bool>;
};

/// What a game's score counts: milliseconds, or tries.
enum class Measure { time, tries };

/// A game in which one win can be better than another. Lower is better; a setup that cannot be
/// compared with others of its preset has no score.
template <class G>
concept Scored = requires(const typename G::State& state, Millis time) {
    { G::measure } -> std::convertible_to<Measure>;
    { G::score(state, time) } -> std::same_as<std::optional<std::int64_t>>;
};

/// A game whose records hold figures besides the score.
template <class G>
concept Figured = requires(const typename G::State& state, Millis time) {
    { G::figures(state, time) } -> std::same_as<NamedFigures>;
};

/// A game that keeps records in more categories than it has presets. The presets come first.
template <class G>
concept Categorised = requires(const typename G::Setup& setup) {
    { G::categories } -> std::convertible_to<std::span<const std::string_view>>;
    { G::category_of(setup) } -> std::same_as<std::string_view>;
};

template <Playable G>
std::string_view category_of(const typename G::Setup& setup) {
    if constexpr (Categorised<G>) {
        return G::category_of(setup);
    }
    return G::preset_of(setup);
}

/// A game whose history can give away what the player must not know yet.
template <class G>
concept Secretive = requires(const typename G::State& state) {
    { G::holds_secret(state) } -> std::same_as<bool>;
};

template <class G>
using TranscriptOf = Transcript<typename G::Setup, typename G::Move>;

/// A game whose deal can be played again, once there is one.
template <class G>
concept Retriable = requires(const typename G::State& state) {
    { G::can_retry(state) } -> std::same_as<bool>;
    { G::retry(state) } -> std::same_as<TranscriptOf<G>>;
};

/// A game with a format that leaves part of the setup unsaid. `adapt` takes that part from the
/// setup in play, as far as the moves keep the rules then.
template <class G>
concept Adaptable =
    requires(const typename G::Setup& setup, std::span<const typename G::Move> moves) {
        { G::adapt(setup, moves, /*in_play=*/setup) } -> std::same_as<typename G::Setup>;
    };

/// A game that reads and writes other programs' files. An extension is in lower case, without its
/// dot, and empty for pasted text.
template <class G>
concept Exchanged =
    requires(std::string_view bytes, std::string_view extension, const TranscriptOf<G>& game) {
        // Nothing for a file that is not this game's. What it returns keeps the rules.
        {
            G::import_file(bytes, extension)
        } -> std::same_as<std::optional<Result<TranscriptOf<G>, typename G::FileFault>>>;
        { G::import_extensions } -> std::convertible_to<std::span<const std::string_view>>;
        { G::export_extensions } -> std::convertible_to<std::span<const std::string_view>>;
        {
            G::export_file(game, extension)
        } -> std::same_as<Result<std::string, typename G::FileFault>>;
    };

}  // namespace noripan
