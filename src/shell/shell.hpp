#pragma once

// shell: the pages and bars around a board, and the inspector.

#include "shell/code/code_page.hpp"
#include "shell/learn/practice_page.hpp"
#include "shell/pages/files_page.hpp"
#include "shell/pages/game_page.hpp"
#include "shell/pages/pages.hpp"
#include "shell/pages/people_page.hpp"
#include "shell/pages/today_page.hpp"
#include "shell/question.hpp"
#include "shell/records/records_page.hpp"
#include "shell/together/door_page.hpp"
#include "shell/together/room_page.hpp"
#include "shell/tournament/tournament_page.hpp"
#include "toolkit/gestures.hpp"
#include "toolkit/text/fonts.hpp"
#include "toolkit/widgets/text_edit.hpp"

namespace noripan::ui {

struct PassResult {
    Screen screen;
    /// What the player asked for.
    std::vector<Action> actions;
};

/// The whole window. It reads a GameState and never changes it.
class Shell {
public:
    struct Options {
        bool maps_widgets = false;
    };

    struct Fingers {
        /// Rather than a mouse.
        bool in_use = false;
        bool have_been_used = false;
        std::optional<Gestures::Press> long_press;
    };

    /// Needs an ImGuiSession.
    Shell(Host& host, Options options);

    /// Runs one UI pass, about one event or none. It draws only if it may be `shown`, and of
    /// those only the last before `present` is seen.
    PassResult run_pass(const GameState& state, const InputEvent* event, bool shown, Instant now,
                        const FrameLog& frame_log);

    /// For a GameState that has taken the place of another, and uses the same ids.
    void forget_games();

    Fingers fingers;

private:
    void draw(const ShellPass& pass, Rect window);
    void draw_named_page(const ShellPass& pass, Rect area);
    void draw_page(const ShellPass& pass, Rect area);

    /// What a page forgets when it is left.
    struct PageMemory {
        Scroll scroll;
        /// The one whose tab is chosen.
        const AnyGame* game;
        RulePictures pictures;
        RecordsPage records;
        FilesPage files;
        PeoplePage people;
        DoorPage door;
        CodePage code;
    };

    Host& host_;
    Options options_;
    Fonts fonts_;
    Focus focus_;
    TextEdit edit_;
    Question question_;
    GamePage game_page_;
    TodayPage today_page_;
    PracticePage practice_page_;
    /// It outlasts a replay or a game at this screen.
    std::optional<TournamentPage> tournament_page_;
    /// It outlasts the games of one room.
    std::optional<RoomPage> room_page_;
    /// The page that an exercise goes back to opens on its game.
    std::optional<const AnyGame*> practised_;
    Page last_page_ = Page::game;
    /// As a listener last heard it.
    std::string page_name_;
    PageMemory page_;
    /// Kept, so that closing a replay returns to its row.
    Scroll records_scroll_;
    Instant last_pass_;
};

}  // namespace noripan::ui
