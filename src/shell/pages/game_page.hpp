#pragma once

#include <optional>
#include <span>

#include "shell/bars/replay_bar.hpp"
#include "shell/ending/banner.hpp"
#include "shell/inspector/inspector.hpp"
#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The game in play or the replay: a bar above, a bar below, and the board in all the rest unless
/// the panel is open.
class GamePage {
public:
    void draw(const ShellPass& pass, Rect area);
    /// Whether the board wants the whole window, without any bar.
    bool fills_window(const GameState& state) const;

private:
    /// Why the panel opens by itself.
    struct PanelUses {
        bool inspector = false;
        bool analysis = false;
        bool review = false;
        /// Something on the board led there.
        bool asked = false;

        bool operator==(const PanelUses&) const = default;
    };

    template <Playable G>
    struct ViewSlot {
        ViewFor<G> view;
        GameId game = 0;
        EndingBanner banner;
        /// While it is on.
        std::optional<Inspector<G>> inspector;
    };

    template <Playable G>
    void draw_table(const ShellPass& pass, Rect area, const Table<G>& table);
    template <Playable G>
    void draw_panel(const ShellPass& pass, Rect area, const Table<G>& table, const Scene<G>& scene,
                    ViewSlot<G>& slot, std::span<const Remark> remarks);
    template <Playable G>
    static void draw_board(const ShellPass& pass, Rect area, const Table<G>& table,
                           const Scene<G>& scene, ViewSlot<G>& slot);
    template <Playable G>
    static void draw_top(const ShellPass& pass, Rect bar, ViewSlot<G>& slot);
    bool panel_is_open(const GameState& state, PanelUses uses);
    void flip_panel(const ShellPass& pass, bool was_open);

    Games::Each<ViewSlot> views_;
    Games::Each<ViewSlot> replay_views_;
    ReplayBar replay_bar_;
    Scroll panel_scroll_;
    /// The game whose board has asked for the panel.
    std::optional<GameChoice> panel_asked_by_;
    PanelUses panel_uses_;
    /// The player closed the panel although it has these uses.
    bool panel_dismissed_ = false;
};

}  // namespace noripan::ui
