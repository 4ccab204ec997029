#pragma once

// What a game's folder hands to the rest of the program: its rules, view, words and subcommands.

#include "console/command.hpp"
#include "contract/about.hpp"
#include "contract/scene.hpp"
#include "toolkit/paint/icons.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan {

/// A view holds what is neither saved nor undone, such as a cursor or half-typed text, and is made
/// anew for each game.
template <class V, class G>
concept ViewOf = requires(V view, ui::Ui& ui, const Scene<G>& scene, Rect area, ui::Column& column,
                          const typename G::State& state, float height) {
    { V::icon } -> std::convertible_to<ui::Icon>;
    // The cards fold away before the board gets less than this.
    { V::min_width(scene.setup, height) } -> std::same_as<float>;
    view.board(ui, scene, area);
    view.cards(ui, scene, column);
    { V::inspect(state) } -> std::same_as<std::vector<Fact>>;
};

template <class V, class G>
concept Remarking = requires(Language in, const typename G::Review& review) {
    { V::remarks(in, review) } -> std::same_as<std::vector<Remark>>;
};

/// A view with a card about the whole game, at its end and in its replay.
template <class V, class G>
concept ResultCard = requires(ui::Ui& ui, const Scene<G>& scene, ui::Column& column) {
    V::result_card(ui, scene, column);
};

/// A view whose analysis overlay is a card, which keeps the cards unfolded while it is on.
template <class V, class G>
concept AnalysisCard = requires(V view, ui::Ui& ui, const Scene<G>& scene, ui::Column& column) {
    view.analysis_card(ui, scene, column);
};

template <Playable G, ViewOf<G> V>
struct Module {
    using Game = G;
    using View = V;

    const About& about;
    /// The subcommands under the game's id, if it has any.
    cli::Command (*commands)(const cli::Storage&) = nullptr;
    /// What `noripan info` says of this game's files beyond what it says of every game's.
    void (*add_info)(const typename G::State&, Millis, Language, cli::Report&) = nullptr;
};

}  // namespace noripan
