#include "shell/bars/menu.hpp"

#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/popup.hpp"

namespace noripan::ui {
namespace {

constexpr float menu_width = 300;
constexpr float menu_rim = 6;

void shared_items(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    const bool replaying = is_replaying(pass.state);
    const bool over = table.match->outcome().over();
    const auto item = [&](std::string_view id, const Label& label, std::string_view key,
                          const Action& action) {
        if (menu_item(ui, column, id, ui.say(label), key)) {
            pass.actions.push_back(action);
        }
    };
    const float top = column.y;
    if (!replaying && !table.info.paused && table.match->played() < table.match->size()) {
        item("redo", text::redo, "Ctrl+Y", Redo{});
    }
    if (!replaying && over) {
        item("replay", text::replay, "", StartReplay{});
    }
    if (table.match->can_retry() && !pass.state.together.is_inside() && (over || replaying)) {
        item("retry", text::retry, "R", Retry{});
    }
    if (column.y > top) {
        menu_rule(ui, column);
    }
    item("save", text::save_game, "Ctrl+S", ChooseFile{FilePurpose::save_game, pass.today()});
    item("open", text::open_game, "Ctrl+O", ChooseFile{FilePurpose::open_game});
    item("copy", text::copy_game, "Ctrl+Shift+C", ExportGame{});
    if (menu_item(ui, column, "paste", ui.say(text::paste_game), "Ctrl+V")) {
        pass.actions.emplace_back(RequestIo{io::OpenText{ui.host.clipboard()}});
    }
    if (secrecy::given_away_by_export(pass.state)) {
        Column note{column.x + 10, column.y + 2, column.width - 20};
        paragraph(ui, note, ui.say(text::export_marks), {ui.theme.dim, size::small_text});
        column.y = note.y + 4;
    }
}

}  // namespace

Menu::Answer Menu::draw(const ShellPass& pass, Point corner, const Stage& stage, AnyView& view,
                        bool offers_panel) {
    Ui& ui = pass.ui;
    const Rect box{corner.x - menu_width, corner.y - height_, menu_width, height_};
    const std::size_t actions_before = pass.actions.size();
    Column column{box.x + menu_rim, box.y + menu_rim, box.width - 2 * menu_rim};
    bool opens_panel = false;
    const bool stays =
        popup(ui, ui.say(text::menu), box, Rect::between({}, ui.paint.clip().at(1, 1)), [&] {
            shared_items(pass, column);
            view.cards(Cards::menu, ui, stage, *shown_table(pass.state).match, column);
            if (offers_panel) {
                menu_rule(ui, column);
                opens_panel = menu_item(ui, column, "panel", ui.say(text::panel), "F9");
            }
        });
    const float height = column.y + menu_rim - box.y;
    ui.screen.unfinished |= std::abs(std::exchange(height_, height) - height) > 0.5F;
    if (opens_panel) {
        return Answer::opens_panel;
    }
    // A shortcut may lead to another page.
    const auto* key = ui.event_as<KeyPressed>();
    const bool moves_on = key != nullptr && (key->modifiers.ctrl || key->key >= Key::f1);
    return stays && !moves_on && pass.actions.size() == actions_before &&
                   stage.output->requests.empty()
               ? Answer::stays
               : Answer::closes;
}

}  // namespace noripan::ui
