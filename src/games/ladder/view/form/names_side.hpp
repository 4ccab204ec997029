#pragma once

#include "games/ladder/view/form/check_list.hpp"

namespace noripan::ladder {

inline constexpr std::string_view names_field_id = "ladder/names";
inline constexpr std::string_view names_read_id = "ladder/read/names";

/// The half of the form that says who takes part: as text, or as a check list.
class NamesSide {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area);

private:
    enum class Choosing { nothing, sheet, encoding };

    void text(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area);
    void source_row(ui::Ui& ui, const Source& source, Rect row);
    void source_choice(ui::Ui& ui, Draft& draft, ui::Column& column);
    void foot(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, Rect row);

    CheckList checks_;
    Choosing choosing_ = Choosing::nothing;
    bool asks_class_ = false;
    /// What Clear took away, which the same button brings back.
    std::optional<Draft::People> cleared_;
    ui::Scroll text_scroll_;
    ui::Scroll choice_scroll_;
};

/// Lets the player say which of a table's columns holds the names. Once that is settled it is one
/// link, until `open` is set.
void column_choice(ui::Ui& ui, Draft& draft, ui::Column& column, bool& open);

}  // namespace noripan::ladder
