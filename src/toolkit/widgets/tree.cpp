#include "toolkit/widgets/tree.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <imgui.h>

#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float tree_row_height = 18;
constexpr float arrow_room = 14;
constexpr float section_height = 28;

ImU32 packed_colour(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

float whole_pixels(const Ui& ui, float length) {
    return std::max(std::round(length * ui.paint.scale()), ImGui::GetFontSize());
}

/// What is left of the table's cell.
Rect cell_rect(const Ui& ui, float height) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    return Rect{at.x, at.y, ImGui::GetContentRegionAvail().x, whole_pixels(ui, height)}.scaled(
        1 / ui.paint.scale());
}

bool begin_table(const Ui& ui, const Column& column, const char* id, int columns) {
    const Rect place = ui.paint.to_pixels({column.x, column.y, column.width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, std::round(12 * ui.paint.scale()));
    ImGui::SetCursorScreenPos({place.x, place.y});
    return ImGui::BeginTable(id, columns,
                             ImGuiTableFlags_NoSavedSettings | ImGuiTableFlags_NoClip |
                                 ImGuiTableFlags_SizingStretchSame,
                             {place.width, 0});
}

void end_table(bool begun) {
    if (begun) {
        ImGui::EndTable();
    }
    ImGui::PopStyleVar(3);
}

/// An ImGui tree node that fills a cell. True while it is open.
bool tree_node(Ui& ui, std::string_view id, Rect cell, std::string_view name,
               std::string_view value, bool open_at_first) {
    const std::string key(id);
    const bool was_open =
        ImGui::GetStateStorage()->GetBool(ImGui::GetID(key.c_str()), open_at_first);
    ui.describe(id, cell, name,
                {.role = WidgetRole::toggle, .on = was_open, .text = std::string(value)});
    const bool focused = ui.takes_focus(id, cell);
    if ((focused && (ui.pressed(Key::enter) || ui.pressed(Key::space))) ||
        ui.reader_does(ReaderActed::Deed::press, id)) {
        ImGui::SetNextItemOpen(!was_open);
    }
    const float spare = whole_pixels(ui, cell.height) - ImGui::GetFontSize();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, spare / 2});
    // Without its own arrow, which does not follow the scale.
    ImGui::PushStyleColor(ImGuiCol_Text, 0);
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, packed_colour(faded(ui.theme.text, 0.07F)));
    ImGui::PushStyleColor(ImGuiCol_HeaderActive, packed_colour(faded(ui.theme.text, 0.16F)));
    const bool open =
        ImGui::TreeNodeEx(key.c_str(),
                          ImGuiTreeNodeFlags_SpanFullWidth | ImGuiTreeNodeFlags_FramePadding |
                              ImGuiTreeNodeFlags_NoTreePushOnOpen |
                              (open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0),
                          "%s", "");
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    if (focused) {
        focus_ring(ui, cell.inset(3), 2);
    }
    return open;
}

void draw_arrow(const Ui& ui, Point centre, bool open) {
    const Rect box = Rect::around(centre, 8, 8);
    if (open) {
        ui.paint.triangle(box.at(0, 0.15F), box.at(1, 0.15F), box.at(0.5F, 0.9F), ui.theme.dim);
    } else {
        ui.paint.triangle(box.at(0.15F, 0), box.at(0.9F, 0.5F), box.at(0.15F, 1), ui.theme.dim);
    }
}

/// A table's cells hold data, which is shortened on purpose and shown whole in a tooltip.
void cell_text(Ui& ui, Rect cell, std::string_view text, const TextStyle& style) {
    if (ui.paint.width_of(text, style) <= cell.width) {
        ui.paint.text(cell, text, style);
        return;
    }
    const float room = std::max(cell.width - ui.paint.width_of("…", style), style.size);
    ui.paint.text({cell.x, cell.y, room + 2 * style.size, cell.height},
                  std::string(ui.paint.wrap(text, room, style).front()) + "…", style);
    ui.explain(cell, std::string(text));
}

}  // namespace

bool section(Ui& ui, Column& column, std::string_view id, std::string_view title,
             bool open_at_first) {
    const bool begun = begin_table(ui, column, std::string(id).c_str(), 1);
    Rect bar = column.take(section_height, 4);
    ui.paint.fill(bar, mix(ui.theme.card, ui.theme.text, 0.07F), 6);
    bool open = false;
    if (begun) {
        ImGui::TableNextColumn();
        open = tree_node(ui, id, bar, title, title, open_at_first);
    }
    end_table(begun);

    draw_arrow(ui, bar.cut_left(22).centre(), open);
    cell_text(ui, bar, title, TextStyle{ui.theme.text, size::small_text}.bold());
    return open;
}

TreeTable::TreeTable(Ui& ui, Column& column, const char* id, float name_share)
    : ui_(ui), column_(column), begun_(begin_table(ui, column, id, 2)) {
    if (begun_) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, name_share);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1 - name_share);
    }
}

TreeTable::~TreeTable() {
    end_table(begun_);
}

Rect TreeTable::begin_row(float height, bool lit) {
    ImGui::TableNextRow(0, whole_pixels(ui_, height));
    ImGui::TableNextColumn();
    if (lit) {
        ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0,
                               packed_colour(ui_.theme.tint(ui_.theme.warning)));
    }
    const Rect cell = cell_rect(ui_, height);
    column_.y = cell.bottom();
    return cell;
}

Rect TreeTable::fill_row(const TreeRow& row, Rect name) {
    const Rect whole{name.x, name.y, column_.x + column_.width - name.x, name.height};
    ImGui::TableNextColumn();
    const Rect value = cell_rect(ui_, name.height);
    if (whole.overlap(ui_.paint.clip()).empty()) {
        return value;
    }
    const TextStyle style = row.lit ? TextStyle{ui_.theme.warning, size::small_text}.bold()
                                    : TextStyle{ui_.theme.text, size::small_text};
    name.cut_left(arrow_room);
    cell_text(ui_, name, row.name, row.lit ? style : TextStyle{ui_.theme.dim, size::small_text});
    const std::string change = std::string(row.was) + " → " + std::string(row.value);
    const bool shows_change = !row.was.empty() && ui_.paint.width_of(change, style) <= value.width;
    cell_text(ui_, value, shows_change ? change : row.value, style);
    if (!row.was.empty() && !shows_change) {
        ui_.explain(value, change);
    }
    ui_.report(row.id, whole, row.value);
    if (row.lit) {
        ui_.report("changed/" + std::string(row.id), whole, row.was);
    }
    return value;
}

void TreeTable::leaf(const TreeRow& row) {
    if (begun_) {
        fill_row(row, begin_row(tree_row_height, row.lit));
    }
}

void TreeTable::branch(const TreeRow& row, const std::function<void()>& parts) {
    if (!begun_) {
        return;
    }
    const Rect name = begin_row(tree_row_height, row.lit);
    const bool open = tree_node(ui_, row.id, name, row.name, row.value, row.open_at_first);
    draw_arrow(ui_, {name.x + arrow_room / 2, name.centre().y}, open);
    const std::string key(row.id);
    // A node ends with its column, but the whole row should open it.
    if (ui_.surface_target(key + "/value", fill_row(row, name)).clicked) {
        ImGui::GetStateStorage()->SetBool(ImGui::GetID(key.c_str()), !open);
        ui_.screen.unfinished = true;
    }
    if (open) {
        ImGui::TreePush(key.c_str());
        parts();
        ImGui::TreePop();
    }
}

Rect TreeTable::blank_row() {
    Rect row = begin_row(size::small_text, false);
    row.width = column_.x + column_.width - row.x;
    return row;
}

void TreeTable::histogram(const TreeRow& row, std::span<const float> values, float most,
                          Colour colour) {
    if (!begun_) {
        return;
    }
    const Rect label = begin_row(36, false);
    ui_.report(row.id, label, row.value);
    cell_text(ui_, label.row(0, 2), row.name, {ui_.theme.text, size::small_text});
    cell_text(ui_, label.row(1, 2), row.value, {ui_.theme.dim, size::tiny_text});
    ImGui::TableNextColumn();
    const Rect plot = ui_.paint.to_pixels(cell_rect(ui_, label.height - 4));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {2, 2});
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 1);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed_colour(ui_.theme.background));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed_colour(colour));
    // Disabled, or it would show a tooltip in ImGui's own font.
    ImGui::BeginDisabled();
    ImGui::PlotHistogram(("##" + std::string(row.id)).c_str(), values.data(),
                         static_cast<int>(values.size()), 0, nullptr, 0, most,
                         {plot.width, plot.height});
    ImGui::EndDisabled();
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(2);
}

}  // namespace noripan::ui
