#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/grid.hpp"
#include "contract/illustration.hpp"
#include "contract/match.hpp"
#include "contract/portrait.hpp"
#include "contract/request.hpp"

namespace noripan {

/// The running score of the games played with one setup.
struct Tally {
    int first_wins = 0;
    int second_wins = 0;
    int draws = 0;

    bool operator==(const Tally&) const = default;
};

/// A pasted text or a file's bytes, for a view that takes them.
struct PastedText {
    /// Tells it from the last; 0 while there has been none.
    Revision revision = 0;
    std::string bytes;
    /// Empty for a paste, which is UTF-8.
    std::string file_name;
    /// It is a game file that the player has opened only to verify it.
    bool to_check = false;
};

/// Where a replay stands.
template <Playable G>
struct Playback {
    std::span<const Step<G>> history;
    std::size_t played = 0;
    /// The game's clock, which runs on between moves while the replay plays.
    Millis time{0};
    /// A replay keeps no secret.
    const typename G::State* state = nullptr;
};

/// What to call whoever plays a side.
struct SeatName {
    std::string name;
    /// Says that they won. Empty for a person who gave no name.
    std::string victory;
    Portrait face = Portrait::guest;
    Feeling feeling = Feeling::calm;
    /// What a character says once the game is over.
    std::string parting_words;
};

/// What a view has to say when its game is over. The shell adds what was special, and the buttons.
struct Announcement {
    static constexpr float height = 56;

    Rect place;
    /// Who won, or what there is to learn.
    std::string headline;
    /// The time, or how far the player came.
    std::string figure;
    std::string detail;
    /// Lines for a chat, which spoil nothing.
    std::string to_share;
    /// The result for the UI map, where the headline alone would say too little.
    std::string message;
};

/// What a view hands back from a pass.
struct SceneOutput {
    std::vector<Request> requests;
    std::optional<Announcement> announcement;
    bool opens_start_card = false;
    /// The view has shown a character's parting words, so the banner need not.
    bool has_spoken = false;
    std::optional<Cell> pointed;
};

/// The part of a Scene that is the same in every game.
struct Stage {
    const AnyGame* game = nullptr;
    TableId table = 0;
    /// The side that is played at this screen, if only one is.
    Viewer viewer;
    /// Changes whenever the position does.
    Revision position = 0;
    /// Why the last move was refused, or empty.
    std::string refusal_text;
    /// Someone on another device counts as the computer: this screen can only wait for them.
    Turn turn = Turn::person;
    /// As the people at the screen see it.
    Outcome outcome;
    Stopwatch clock;
    /// The clock starts with the player's next move.
    bool waiting = false;
    Tally tally;
    /// By side, in a game with an opponent.
    std::array<SeatName, 2> seats;
    const GameSource& source;
    /// The best score so far in games like this one.
    std::optional<std::int64_t> best;
    /// The figures of that game. Null where there is none.
    const NamedFigures* best_figures = nullptr;
    bool seeded = false;
    /// As of the game's first outcome, if it has had one.
    bool assisted = false;

    const Findings& findings;
    /// The position that a review is about, or 0 while the game is on.
    Revision reviewed = 0;
    /// A hint was asked for in this position, and has not come yet.
    bool awaits_hint = false;
    /// While the hint is only a nudge: its idea in words.
    std::string nudge_text;
    // The three overlays. With the inspector's, the board shows its coordinates.
    bool revealing = false;
    bool analysing = false;
    bool inspecting = false;
    /// The inspector shows an earlier position, or one in the middle of a move.
    bool looking_back = false;
    bool replaying = false;
    bool practising = false;
    /// The table is in a room, and its moves go to the host.
    bool in_room = false;
    /// A room has the window, even in a replay, so no other game can be started.
    bool bound_to_room = false;
    std::span<const Highlight> highlights;

    const GameSettings& settings;
    /// From the last StoreAnswer, if there has been one.
    const std::any* kept = nullptr;
    const PastedText& pasted_text;
    SceneOutput* output = nullptr;

    void announce(const Announcement& ending) const { output->announcement = ending; }
    void open_start_card() const { output->opens_start_card = true; }
    /// Tells the inspector which place is under the pointer or the cursor.
    void point_at(Cell place) const { output->pointed = place; }

    void ask(Request request) const { output->requests.push_back(std::move(request)); }
    void ask_hint(AskHint how = {.in_full = true}) const { ask(how); }
    void save(Document document) const { ask(SaveDocument{std::move(document)}); }
    template <class Value>
    void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) const {
        if (settings[setting] != value) {
            ask(setting.to(value));
        }
    }
};

/// What a game's view is given. It holds no secret unless the reveal overlay is on.
template <Playable G>
struct Scene : Stage {
    const typename G::Setup& setup;
    const typename G::Visible& visible;
    /// Null while the reveal overlay is off.
    const typename G::State* revealed = nullptr;
    /// Of a finished game, or of the whole game in a replay. Null until it has come.
    const typename G::Review* game_review = nullptr;
    std::optional<Playback<G>> playback;

    /// It may be of an earlier position, so that an overlay does not flicker. Null at first.
    const auto* latest_analysis() const {
        return std::any_cast<typename G::Analysis>(&findings[JobKind::analysis].value);
    }

    // Null unless they are about this very position.
    const auto* solution() const {
        return found<typename G::Solution>(revealing, JobKind::solution);
    }
    const auto* analysis() const {
        return found<typename G::Analysis>(analysing, JobKind::analysis);
    }
    const auto* hint() const { return found<typename G::Hint>(nudge_text.empty(), JobKind::hint); }
    /// The hint that a nudge holds back.
    const auto* nudge() const {
        return found<typename G::Hint>(!nudge_text.empty(), JobKind::hint);
    }
    const auto* review() const {
        return !playback || playback->played == playback->history.size() ? game_review : nullptr;
    }

    void play(typename G::Move move) const { ask(Play{std::move(move), table}); }
    void concede(typename G::Move move) const { ask(Play{std::move(move), table, {}, true}); }
    void start_from(const TranscriptOf<G>& moves) const { ask(StartFrom{game, as_any(moves)}); }
    void try_again_from(const TranscriptOf<G>& moves) const {
        ask(StartFrom{game, as_any(moves), true});
    }
    void start(typename G::Setup next, bool keeps_seed = false) const {
        ask(Start{game, std::move(next), {}, keeps_seed});
    }

private:
    template <class Value>
    const Value* found(bool shown, JobKind kind) const {
        return shown ? findings[kind].template about<Value>(position) : nullptr;
    }
};

inline Setting<bool> speed_tips() {
    return {"review/speed-tips"};
}

/// A moment that a replay's timeline marks.
struct Remark {
    /// A `tip` is about speed, and shows only to a player who has asked for those.
    enum class Weight { note, mistake, fatal, tip };

    /// How many moves have been played at that moment.
    std::size_t steps = 0;
    Weight weight = Weight::note;
    std::string text;
};

}  // namespace noripan
