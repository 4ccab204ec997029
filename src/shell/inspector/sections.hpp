#pragma once

#include "shell/inspector/inspection.hpp"
#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

struct ActionInWords {
    int number = 0;
    std::string deed;
    std::string cause;
    std::string change;
};

/// The actions, newest first and a few at a time. Choosing one shows the board as it was then.
class ActionsSection {
public:
    void draw(const ShellPass& pass, Column& column, Viewpoint& viewpoint);

private:
    void turn_to(Ui& ui, int page);

    int page_ = 0;
    std::vector<ActionInWords> rows_;
    /// What the rows were worked out from.
    std::tuple<Revision, int, Language> source_;
};

/// The controls for stepping through a move, and a step's sentence, pseudocode and working data.
class StepSection {
public:
    /// Follows the keys and, while it plays, the time. That goes on with the panel closed.
    void update(Ui& ui, int count, Viewpoint& viewpoint);
    void draw(Ui& ui, Column& column, const MoveSteps& steps, Viewpoint& viewpoint);

private:
    void controls(Ui& ui, Column& column, const MoveSteps& steps, std::optional<int>& step);
    void step_by(int distance, int count, std::optional<int>& step);
    void toggle_playing(const Ui& ui, int count, std::optional<int>& step);

    /// While it plays, when the step on show was reached.
    std::optional<Instant> reached_at_;
    std::size_t speed_ = 0;
    /// In which the rules are shown. None for words.
    std::optional<Script> script_;
};

/// The GameState as a tree, under the values of the place that is pointed at. What has changed is
/// lit. Of a large board it shows the part around that place.
void state_section(Ui& ui, Column& column, const FactsInChange& state, const FactsInChange& pointed,
                   Cell place);

/// The time of each phase in the last frames, and the buttons that hold and advance the loop.
void frame_section(const ShellPass& pass, Column& column);

/// Says that the board is not the game as it runs. Returns the room for the buttons that end that.
Rect mode_bar(Ui& ui, std::string_view id, Rect bar, std::string_view words, float buttons);

/// Stands in for the upper bar while the loop is held.
void held_bar(const ShellPass& pass, Rect bar);

}  // namespace noripan::ui
