#include "shell/together/door_page.hpp"

#include "shell/text/people.hpp"
#include "shell/text/together.hpp"
#include "shell/text/tournament.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ui {
namespace {

bool door_tile(const ShellPass& pass, std::string_view id, Rect rect, const Label& name,
               const Label& note, std::span<const Portrait> faces) {
    Ui& ui = pass.ui;
    const bool pressed = tile(ui, id, rect, ui.say(name),
                              id == "together/reopen" ? std::optional(true) : std::nullopt);
    // A tile has the light page's own colour.
    ui.paint.outline(rect, ui.theme.line, size::card_corner, 2);
    const float side = std::min(rect.width * 0.26F, rect.height * 0.3F);
    const float note_height = pass.compact ? 110 : 70;
    rect = rect.centred(rect.width - 2 * pass.spacing(), side + 56 + note_height);
    const auto count = static_cast<float>(faces.size());
    Rect row = rect.cut_top(side, size::padding).centred(side * (0.8F * count + 0.2F), side);
    for (const Portrait face : faces) {
        draw_portrait(ui.paint, row.cut_left(side, -0.2F * side), face, Feeling::glad);
    }
    ui.paint.text(
        rect.cut_top(42), ui.say(name),
        TextStyle{ui.theme.text, pass.compact ? size::heading_text : 30}.bold().centred());
    Column column{rect.x, rect.y + 4, rect.width};
    paragraph(ui, column, ui.say(note), TextStyle{ui.theme.dim, pass.text_size()}.centred());
    return pressed;
}

void ways_in(const ShellPass& pass, Rect area) {
    const std::vector<int>& stranded = pass.state.stranded_rooms;
    const int count = stranded.empty() ? 3 : 4;
    constexpr std::array crowd{Portrait::fox, Portrait::rabbit, Portrait::frog, Portrait::tiger};
    const Portrait own = person_in(pass.state.game_settings, pass.state.person).face;
    if (!stranded.empty() &&
        door_tile(pass, "together/reopen", area.column(0, count, card_gap), text::reopen_room,
                  text::reopen_room_note, std::span(crowd).last(2))) {
        pass.actions.emplace_back(OpenRoom{.reopens = stranded.front()});
    }
    if (door_tile(pass, "together/open", area.column(count - 3, count, card_gap), text::open_room,
                  text::open_room_note, crowd)) {
        pass.actions.emplace_back(OpenRoom{});
    }
    if (door_tile(pass, "together/join", area.column(count - 2, count, card_gap), text::join_room,
                  text::join_room_note, std::array{own})) {
        pass.actions.emplace_back(LookForRooms{});
    }
    if (door_tile(pass, "together/tournament", area.column(count - 1, count, card_gap),
                  text::tournament, text::tournament_note,
                  std::array{Portrait::owl, Portrait::dragon})) {
        pass.actions.emplace_back(ShowTournament{});
    }
}

}  // namespace

void DoorPage::nearby_rooms(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const std::vector<room::NearbyRoom>& rooms = pass.state.together.nearby;
    surface(ui, area);
    area = area.inset(size::padding);
    ui.paint.text(area.cut_top(28, size::gap), ui.say(text::rooms_nearby),
                  TextStyle{ui.theme.text, size::heading_text}.bold());
    if (rooms.empty()) {
        centred_paragraph(ui, area, ui.say(text::looking_for_rooms),
                          TextStyle{ui.theme.dim}.centred());
    }
    scroll_.column(ui, "scroll/page", area, [&](Column& column) {
        for (int place = 0; const auto& [title, address] : rooms) {
            const std::string text = to_text(address);
            const bool clicked =
                named_tile(ui, fmt::format("together/room/{}", ++place), column.take(64, 6), title,
                           text, typed_->address == text);
            if (clicked || (rooms.size() == 1 && !has_chosen_ && typed_->address.empty())) {
                typed_->address = text;
                has_chosen_ = true;
            }
            if (clicked) {
                ui.focus.move_to("together/code");
            }
        }
    });
}

void DoorPage::form(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const bool is_entering = pass.state.together.step == Together::Step::entering;
    surface(ui, area);
    area = area.inset(size::padding).centred(std::min(area.width - 2 * size::padding, 380.0F), 280);
    bool entered = false;
    const auto field = [&](std::string_view id, const Label& label, std::string& text,
                           const std::string& sample) {
        ui.paint.text(area.cut_top(22), ui.say(label), {ui.theme.dim, size::small_text});
        entered |=
            text_field(ui, id, area.cut_top(42, 10), ui.say(label), text, {.sample = sample});
    };
    const std::string before = typed_->address;
    field("together/address", text::room_address, typed_->address, "192.168.0.5:7470");
    has_chosen_ |= typed_->address != before;
    field("together/code", text::room_code, typed_->code, "123 456");
    field("together/name", text::own_name_prompt, typed_->name, "");
    const bool is_ready =
        !is_entering && !looks_blank(typed_->address) &&
        (!looks_blank(typed_->code) || typed_->address.find('#') != std::string::npos);
    if (button(ui, "together/enter", area.cut_bottom(48),
               ui.say(is_entering ? text::connecting : text::come_in),
               {.primary = true, .enabled = is_ready, .text_size = size::heading_text}) ||
        (entered && is_ready)) {
        pass.actions.emplace_back(*typed_);
    }
}

void DoorPage::draw(const ShellPass& pass, Rect area) {
    const Together& together = pass.state.together;
    if (together.failure) {
        message(pass.ui, area.cut_top(56, size::gap),
                {Message::Tone::refusal, together.failure(pass.ui.language)});
    }
    if (together.step == Together::Step::outside || together.is_host) {
        typed_.reset();
        has_chosen_ = false;
        ways_in(pass, area);
        return;
    }
    if (!typed_) {
        typed_ = together.last_try;
        typed_->name = typed_->name.empty() ? pass.state.game_settings[own_name()] : typed_->name;
    }
    nearby_rooms(pass, area.column(0, 2, card_gap));
    form(pass, area.column(1, 2, card_gap));
}

}  // namespace noripan::ui
