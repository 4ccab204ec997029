#pragma once

#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/view/stakes_controls.hpp"
#include "games/module.hpp"

namespace noripan::ladder {

/// Sets a draw up. What is typed goes into the game's settings, so it outlasts the draw and the
/// program.
class DrawForm {
public:
    /// True when the player leaves it for the draw behind it.
    bool board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void groups_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    /// Takes a newly pasted or dropped text as the names, and says whether there was one.
    bool take_pasted_text(const Scene<Game>& scene);
    /// Fills itself in from a draw that it did not make.
    void show(const Scene<Game>& scene);

private:
    struct Input {
        std::string names;
        /// The key of the reading that the player chose.
        std::string column;
        Stakes stakes;
    };

    Input& input(const Scene<Game>& scene);
    void remember(const Scene<Game>& scene) const;
    void set_names(std::string names, std::string column = {});
    const Result<NameList, ListError>& list();
    /// Null while the names cannot be read.
    const Reading* reading();
    Result<Group, StakesError> group(Language in);

    void names_side(ui::Ui& ui, Rect area);
    void preview(ui::Ui& ui, Rect area);
    void column_choice(ui::Ui& ui, ui::Column& column);
    ui::Message message(const ui::Ui& ui);
    void saved_group(ui::Ui& ui, const Scene<Game>& scene, Rect row, const std::string& name);

    std::optional<Input> input_;
    /// The names, and what was read from them.
    std::optional<std::pair<std::string, Result<NameList, ListError>>> read_;
    Revision pasted_ = 0;
    /// Why the last paste or drop was not taken.
    std::optional<ListError> refused_text_;
    /// The names that Clear took away, which the same button brings back.
    std::string cleared_;
    /// Faults are pointed out only once the player has tried to start.
    bool tried_ = false;

    std::string group_name_;
    std::string asking_to_delete_;
    ui::Scroll names_scroll_;
    ui::Scroll results_scroll_;
    ui::Scroll preview_scroll_;
};

}  // namespace noripan::ladder
