#pragma once

#include <optional>
#include <span>

#include "shell/bars/menu.hpp"
#include "shell/bars/replay_bar.hpp"
#include "shell/code/bot_cards.hpp"
#include "shell/ending/ending.hpp"
#include "shell/inspector/inspector.hpp"
#include "shell/start/start_card.hpp"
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

    /// What is remembered about a table while its game has no other on show.
    struct ViewSlot {
        TableId table = 0;
        Cloned<AnyView> view;
        EndingBanner banner;
        /// While it is on.
        std::optional<Inspector> inspector;
        // While they are open.
        std::optional<StartCard> start_card;
        std::optional<Menu> menu;

        bool is_looking_back() const { return inspector && inspector->is_looking_back(); }
    };

    ViewSlot& slot_for(const ShellPass& pass, const Table& table);
    void draw_game(const ShellPass& pass, Rect area, Stage& stage, ViewSlot& slot);
    void draw_popups(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot);
    /// True when the start card is wanted.
    static bool draw_top(const ShellPass& pass, Rect bar, ViewSlot& slot);
    static void draw_board(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot);
    void draw_panel(const ShellPass& pass, Rect area, const Stage& stage, ViewSlot& slot,
                    std::span<const Remark> remarks);
    bool panel_is_open(const GameState& state, PanelUses uses);
    void flip_panel(const ShellPass& pass, bool was_open);

    std::map<const AnyGame*, ViewSlot> views_;
    ViewSlot replay_view_;
    ReplayBar replay_bar_;
    BotCards bot_cards_;
    Scroll panel_scroll_;
    /// The game whose board has asked for the panel.
    const AnyGame* panel_asked_by_ = nullptr;
    PanelUses panel_uses_;
    /// The player closed the panel although it has these uses.
    bool panel_dismissed_ = false;
    /// As the last pass found it.
    bool panel_on_offer_ = false;
    bool has_tips_ = false;
};

}  // namespace noripan::ui
