#pragma once

#include <string>
#include <vector>

#include "core/shelf.hpp"
#include "state/request.hpp"
#include "state/table.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace noripan::ui {

/// Where a replay stands.
template <Playable G>
struct Playback {
    std::span<const Step<G>> history;
    std::size_t played = 0;
    /// The game's clock, which runs on between moves while the replay plays.
    Millis time{0};
};

/// What a game's view is given. It holds no secret unless the reveal overlay is on.
template <Playable G>
struct Scene {
    const typename G::Setup& setup;
    const typename G::Visible& visible;
    /// Null while the reveal overlay is off.
    const typename G::State* revealed = nullptr;
    const std::optional<typename G::Refusal>& refusal;
    Turn turn = Turn::person;
    Stopwatch clock;
    Tally tally;
    /// Changes whenever the position does.
    Ticket position = 0;
    const Findings<G>& findings;
    /// Of a finished game, or of the whole game in a replay. Null until it has come.
    const typename G::Review* game_review = nullptr;
    std::optional<Playback<G>> playback;
    /// The analysis overlay is on.
    bool analysing = false;
    /// A hint was asked for in this position, and has not come yet.
    bool awaits_hint = false;
    bool seeded = false;
    /// As of the game's first outcome, if it has had one.
    bool assisted = false;
    const Shelf& shelf;
    const SavedGroups& groups;
    const HandedText& handed_text;
    std::vector<Request<G>>& requests;

    // Null unless they are about this very position.
    const typename G::Solution* solution() const {
        return revealed != nullptr ? findings.solution.about(position) : nullptr;
    }
    const typename G::Analysis* analysis() const {
        return analysing ? findings.analysis.about(position) : nullptr;
    }
    const typename G::Hint* hint() const { return findings.hint.about(position); }
    const typename G::Review* review() const {
        const bool at_end = !playback || playback->played == playback->history.size();
        return at_end ? game_review : nullptr;
    }

    void ask_hint() const { requests.push_back(AskHint{}); }
    void save(Document document) const { requests.push_back(SaveDocument{std::move(document)}); }
    /// Asks for nothing if the shelf has that text already.
    void shelve(std::string_view key, std::string_view text) const {
        if (shelved(shelf, key) != text) {
            requests.push_back(Shelve{std::string(key), std::string(text)});
        }
    }
    /// Without a group, deletes the one of that name.
    void save_group(std::string name, std::optional<SavedGroup> group) const {
        requests.push_back(SaveGroup{std::move(name), std::move(group)});
    }
    void play(typename G::Move move) const { requests.push_back(Play<G>{std::move(move)}); }
    void start(typename G::Setup next, bool keeps_seed = false) const {
        requests.push_back(Start<G>{.setup = std::move(next), .keeps_seed = keeps_seed});
    }

    /// The game's own message, with the refusal if there is one.
    Message told(const Ui& ui, const Message& own) const {
        return refusal ? own.with_refusal(describe(ui.language(), *refusal)) : own;
    }
};

/// A line of the inspector. Names are the code's own, so they are not translated.
struct Fact {
    std::string_view name;
    std::string value;
};

/// What every game's view provides. A view holds what is neither saved nor undone, such as a cursor
/// or half-typed text, and is made anew for each game.
template <class V>
concept GameView = requires(V view, Ui& ui, const Scene<typename V::Game>& scene, Rect area,
                            Column& column, const typename V::Game::State& state, float height) {
    { V::icon } -> std::convertible_to<Icon>;
    // The cards fold away before the board gets less than this.
    { V::least_width(scene.setup, height) } -> std::same_as<float>;
    view.board(ui, scene, area);
    view.cards(ui, scene, column);
    { V::inspect(state) } -> std::same_as<std::vector<Fact>>;
};

/// A moment that a replay's timeline marks.
struct Remark {
    enum class Weight { note, mistake, fatal };

    /// How many moves have been played at that moment.
    std::size_t steps = 0;
    Weight weight = Weight::note;
    std::string text;
};

template <class V>
concept Remarking = requires(Language in, const typename V::Game::Review& review) {
    { V::remarks(in, review) } -> std::same_as<std::vector<Remark>>;
};

/// A view with a card about the whole game, at its end and in its replay.
template <class V>
concept ResultCard = requires(Ui& ui, const Scene<typename V::Game>& scene, Column& column) {
    V::result_card(ui, scene, column);
};

/// A view whose analysis overlay is a card, which keeps the cards unfolded while it is on.
template <class V>
concept AnalysisCard = requires(V view, Ui& ui, const Scene<typename V::Game>& scene,
                                Column& column) { view.analysis_card(ui, scene, column); };

}  // namespace noripan::ui
