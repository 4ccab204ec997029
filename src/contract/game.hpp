#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/grid.hpp"
#include "base/result.hpp"
#include "contract/capabilities.hpp"
#include "contract/exercise.hpp"
#include "contract/fact.hpp"
#include "contract/seats.hpp"
#include "contract/transcript.hpp"
#include "contract/watcher.hpp"

// contract: what a game provides, and what it gets in return (Match, seats, jobs and Scene).

namespace noripan {

/// How the program treats the games of one setup.
struct Traits {
    Players players = Players::one;
    bool undo = true;
    bool recorded = true;
    /// The view gets pasted and dropped text before it is tried as a game.
    bool takes_text = false;
    bool analysis_assists = true;
    /// A deal may take too long to be made between two frames.
    bool slow_deal = false;
    /// A game with a clock may have setups without one.
    bool timed = true;
    /// It is edited and not played, as an analysis board is, and waits beside the game in play.
    bool document = false;
    /// It gives advice on whatever position the player enters.
    bool advises = false;
};

/// A game derives from this, and names again the types of the capabilities that it has.
struct GameDefaults {
    struct None {};
    using Solution = None;
    using Analysis = None;
    using Hint = None;
    using Review = None;
    using FileFault = None;
    using RuleStep = None;
    using Task = None;
    using Feedback = None;

    /// The names of the rules that its puzzles come under, if there is a choice.
    static constexpr std::span<const std::string_view> puzzle_rules{};

    /// Shows a bot the notation, when it has sent something else.
    static constexpr std::string_view sample_move = "?";

    /// Whether a move is only a player's own note. Taking one back is no assistance.
    static bool is_note(const auto& /*move*/) { return false; }
    /// Is told the game's clock after each move.
    static void stamp(auto& /*state*/, Millis /*time*/) {}
    /// The setup of a fresh game, after one that began from a known deal or position.
    static auto renewed(const auto& setup) { return setup; }
    /// In a game with an opponent: the same setup with that computer, or with none.
    static auto against(auto setup, const auto& computer) {
        setup.seats.computer = computer;
        return setup;
    }
    /// What a view needs besides `view_for_bot`, in a game with a secret.
    static Facts rest_of_view(const auto& /*visible*/) { return {}; }

    /// Whether an aid, such as an analysis board or an exercise, has the position of a game in
    /// play. It must not depend on that game's secret.
    static bool looks_into(const auto& /*aid*/, const auto& /*game*/) { return false; }
};

template <class G>
using TranscriptOf = Transcript<typename G::Setup, typename G::Move>;

/// The part of a setup that the rules get.
template <class G>
const auto& rules_of(const typename G::Setup& setup) {
    if constexpr (G::has.opponent) {
        return setup.rules;
    } else {
        return setup;
    }
}

/// What every game provides. All of it is pure: chance and the computer's replies arrive as moves.
///
///   has      its Capabilities
///   Setup    the choices made before the first move; `Setup{}` is the default game
///   State    everything, secrets included
///   Visible  what a viewer may know; State itself in a game without a secret
///   Refusal  why a setup or a move is not allowed, as a code for `text` to word
template <class G>
concept Playable = std::derived_from<G, GameDefaults> &&
                   requires(const typename G::Setup& setup, typename G::State& changing,
                            const typename G::State& state, const typename G::Visible& visible,
                            const typename G::Move& move, std::string_view text) {
                       { G::id } -> std::convertible_to<std::string_view>;
                       { G::has } -> std::convertible_to<Capabilities>;
                       { G::traits(setup) } -> std::same_as<Traits>;

                       { G::presets } -> std::convertible_to<std::span<const std::string_view>>;
                       { G::preset_of(setup) } -> std::same_as<std::string_view>;
                       // Keeps the choices that the preset does not make. The name is one of
                       // `presets`.
                       { G::with_preset(setup, text) } -> std::same_as<typename G::Setup>;

                       {
                           G::start(rules_of<G>(setup))
                       } -> std::same_as<Result<typename G::State, typename G::Refusal>>;
                       // A refused move leaves the state as it was.
                       {
                           G::apply(changing, move)
                       } -> std::same_as<std::optional<typename G::Refusal>>;
                       { G::outcome(state) } -> std::same_as<Outcome>;
                       // For the inspector: the whole state, and what is at a place that a view
                       // points at. The first fact about a place names it.
                       { G::inspect(state) } -> std::same_as<Facts>;
                       { G::inspect_at(state, Cell{}) } -> std::same_as<Facts>;
                       // What the referee shows a bot.
                       { G::view_for_bot(visible) } -> std::same_as<Facts>;

                       // One line each. Reading checks the form only; `start` and `apply` judge the
                       // meaning.
                       { G::write_setup(setup) } -> std::same_as<std::string>;
                       { G::read_setup(text) } -> std::same_as<std::optional<typename G::Setup>>;
                       { G::write_move(move) } -> std::same_as<std::string>;
                       { G::read_move(text) } -> std::same_as<std::optional<typename G::Move>>;
                   };

template <Playable G>
typename G::Visible observe(const typename G::State& state, Viewer viewer) {
    if constexpr (G::has.secret) {
        return G::observe(state, viewer);
    } else {
        return state;
    }
}

/// A category may end in a rule, as "easy/safe" does. Exports name what is before it.
constexpr std::string_view without_rule(std::string_view category) {
    return category.substr(0, category.find('/'));
}

}  // namespace noripan
