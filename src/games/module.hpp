#pragma once

// What a game's folder hands to the rest of the program: its rules, view, words and subcommands.

#include "console/command.hpp"
#include "contract/about.hpp"
#include "contract/course.hpp"
#include "contract/scene.hpp"
#include "toolkit/paint/icons.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan {

/// What a view has besides its board and its cards. As with a game's Capabilities, the compiler
/// holds it to this.
struct ViewParts {
    /// The moments of a review, for a replay's timeline.
    bool remarks = false;
    /// A card about the whole game, at its end and in its replay.
    bool result_card = false;
    /// The analysis overlay is a card, so it opens the panel.
    bool analysis_card = false;
    /// A section of its own in the inspector.
    bool inspector_section = false;
    /// At times its board takes the whole window, without any bar.
    bool fills_window = false;
};

/// A view holds what is neither saved nor undone, such as a cursor or half-typed text, and is made
/// anew for each game.
template <class V, class G>
concept ViewOf =
    requires(V view, ui::Ui& ui, const Scene<G>& scene, Rect area, ui::Column& column) {
        { V::has } -> std::convertible_to<ViewParts>;
        { V::icon } -> std::convertible_to<ui::Icon>;
        { V::badge_colour } -> std::convertible_to<Colour>;
        view.board(ui, scene, area);
        view.cards(ui, scene, column);
    };

template <Playable G, ViewOf<G> V>
struct Module {
    using Game = G;
    using View = V;
    static_assert(check_capabilities<G>());
    static_assert(V::has.fills_window == requires { &V::fills_window; });
    static_assert(G::has.lessons == requires { &V::exercise; });
    static_assert(V::has.remarks == requires { &V::remarks; });
    static_assert(V::has.result_card == requires { &V::result_card; });
    static_assert(V::has.analysis_card == requires { &V::analysis_card; });
    static_assert(V::has.inspector_section == requires { &V::inspector_section; });

    const About& about;
    /// In a game with lessons.
    const Course* course = nullptr;
    /// The subcommands under the game's id, if it has any.
    cli::Command (*commands)(const cli::Storage&) = nullptr;
    /// What `noripan info` says of this game's files beyond what it says of every game's.
    void (*add_info)(const typename G::State&, Millis, Language, cli::Report&) = nullptr;
    /// What `noripan steps` says of a step beyond its sentence.
    Facts (*step_facts)(const typename G::RuleStep&) = nullptr;
};

}  // namespace noripan
