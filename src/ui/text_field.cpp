#include "ui/text_field.hpp"

#include <cmath>

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "ui/controls.hpp"
#include "ui/imgui_versions.hpp"

namespace noripan::ui {
namespace {

ImVec4 to_style_colour(Colour c) {
    return ImColor(c.red, c.green, c.blue, c.alpha);
}

void edit(const Ui& ui, std::string_view id, Rect rect, std::string& text) {
    const Rect box = ui.paint.to_pixels(rect);
    const SizedFont font = ui.paint.font_for(text, {});
    push_font(font);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, to_style_colour({}));
    ImGui::PushStyleColor(ImGuiCol_NavHighlight, to_style_colour({}));
    ImGui::PushStyleColor(ImGuiCol_Text, to_style_colour(ui.theme.text));
    ImGui::PushStyleColor(caret_colour_slot(), to_style_colour(ui.theme.text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, to_style_colour(faded(ui.theme.accent, 0.3F)));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {std::round(size::gap * ui.paint.scale()),
                         std::round((box.height - font.line_height) / 2)});
    ImGui::SetCursorScreenPos({box.x, box.y});
    ImGui::SetNextItemWidth(box.width);
    ImGui::InputText(fmt::format("##{}", id).c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(5);
    ImGui::PopFont();
}

}  // namespace

bool text_field(Ui& ui, std::string_view id, Rect rect, std::string& text, bool faulty) {
    bool focused = ui.focus.visit(id);
    const bool entered = focused && ui.pressed(Key::enter);
    const Handling handling{.hovered = !focused && rect.contains(ui.pointer())};
    ui.paint.fill(rect, under_pointer(ui, ui.theme.card, handling), size::corner);
    const Colour rim = focused ? ui.theme.accent : ui.theme.line;
    ui.paint.outline(rect, faulty ? ui.theme.bad : rim, size::corner, focused || faulty ? 2 : 1);

    // ImGui keeps its own idea of which field is being edited; make it agree with Focus.
    if (focused && ui.focus.just_moved()) {
        ImGui::SetKeyboardFocusHere();
    }
    edit(ui, id, rect, text);
    if (ImGui::IsItemClicked()) {
        ui.focus.give(id);
        focused = true;
    } else if (!focused && ImGui::IsItemActive()) {
        ImGui::ClearActiveID();
    }

    if (entered) {
        // The board gets the keyboard back, but not this Enter.
        ui.event = nullptr;
        ui.focus.return_to_board();
    } else if (focused) {
        ui.editing_text = true;
        ui.focused_rect = rect;
        ui.screen.caret = ui.paint.to_pixels(rect);
    }
    ui.report(id, rect, text);
    return entered;
}

}  // namespace noripan::ui
