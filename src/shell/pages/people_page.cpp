#include "shell/pages/people_page.hpp"

#include <fmt/format.h>

#include "shell/text/people.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ui {
namespace {

constexpr std::string_view person_name_id = "people/name";

/// Draws a name and a note at the foot of a tile, and returns the square above them.
Rect caption_of_tile(Ui& ui, Rect rect, const std::string& name, const std::string& note) {
    rect = rect.inset(size::gap, size::padding);
    ui.paint.text(rect.cut_bottom(18), note,
                  TextStyle{ui.theme.accent, size::small_text}.centred());
    ui.paint.text(rect.cut_bottom(28, 6), name,
                  TextStyle{ui.theme.text, size::heading_text}.bold().centred());
    return rect.centred(rect.height, rect.height);
}

}  // namespace

void PeoplePage::everyone(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const std::vector<Person>& all = pass.state.people.all;
    const int count = static_cast<int>(all.size()) + 1;
    const int across = std::min(count, count > 8 ? 5 : (pass.compact ? 3 : 4));
    const float side = std::min(area.width / static_cast<float>(across) - card_gap,
                                pass.compact ? 190.0F : 280.0F);
    const float needed =
        std::ceil(static_cast<float>(count) / static_cast<float>(across)) * (side + card_gap);
    ui.paint.text(area.cut_top(24, size::gap), ui.say(text::people_note),
                  {ui.theme.dim, pass.text_size()});
    scroll_.column(ui, "scroll/page", area, [&](Column& column) {
        column.y += std::max((area.height - needed) * 0.4F, 4.0F);
        Rect row;
        for (int place = 0; place < count; ++place) {
            row =
                place % across == 0
                    ? column.take(side, card_gap)
                          .centred(static_cast<float>(across) * (side + card_gap) - card_gap, side)
                    : row;
            const Rect rect = row.column(place % across, across, card_gap);
            if (place + 1 == count) {
                if (tile(ui, "people/add", rect, ui.say(text::add_person))) {
                    edited_ = {.face = static_cast<Portrait>(place % people_portraits)};
                    ui.focus.move_to(person_name_id);
                }
                const Rect square = caption_of_tile(ui, rect, ui.say(text::add_person), "");
                ui.paint.ring(square.centre(), square.width / 2, ui.theme.dim, 2);
                icon::plus(ui.paint, square.inset(square.width / 4), ui.theme.dim);
                break;
            }
            const Person& person = all[place];
            const bool plays = person.id == pass.state.person;
            const std::string id = fmt::format("people/{}", place + 1);
            const std::string name = plays && looks_blank(person.name)
                                         ? ui.say(text::me)
                                         : text::shown_name(ui.language, person.name, place + 1);
            // Of two targets that overlap, the first gets the pointer.
            ui.paint.layered(
                [&] {
                    if (button(ui, id + "/edit",
                               Rect::around(rect.at(1, 0) + Point{-23, 23}, 32, 32),
                               ui.say(text::edit_person), {.icon = icon::pencil})) {
                        edited_ = person;
                        ui.focus.move_to(person_name_id);
                    }
                },
                [&] {
                    if (tile(ui, id, rect, name, plays)) {
                        pass.actions.emplace_back(SwitchPerson{person.id});
                    }
                    draw_portrait(
                        ui.paint,
                        caption_of_tile(ui, rect, name, plays ? ui.say(text::playing_now) : ""),
                        person.face, plays ? Feeling::glad : Feeling::calm);
                });
        }
    });
}

bool PeoplePage::form(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    Person& person = *edited_;
    const std::vector<Person>& all = pass.state.people.all;
    const Rect box = area.centred(480, 300);
    bool done = false;
    veil(ui, ui.paint.clip());
    const bool stays = popup(ui, ui.say(text::who_is_playing), box, {}, [&] {
        Rect inside = box.inset(20);
        Rect top = inside.cut_top(84, size::padding);
        draw_portrait(ui.paint, top.cut_left(84, size::padding), person.face, Feeling::glad);
        const std::string name = tidy_line(person.name);
        const Person* namesake = pass.state.people.named(name);
        const bool taken = namesake != nullptr && namesake->id != person.id;
        const bool entered = text_field(ui, person_name_id, top.centred(top.width, 40),
                                        ui.say(text::person_name), person.name, {.faulty = taken});
        const Rect faces = inside.cut_top(54, size::gap);
        for (int face = 0; face < people_portraits; ++face) {
            const Rect rect = faces.column(face, people_portraits, 2);
            if (tile(ui, fmt::format("people/face/{}", face + 1), rect,
                     ui.say(text::face_number, face + 1),
                     person.face == static_cast<Portrait>(face))) {
                person.face = static_cast<Portrait>(face);
            }
            draw_portrait(ui.paint, rect.centred(44, 44), static_cast<Portrait>(face));
        }
        const Rect row = inside.cut_bottom(42, size::gap);
        message(ui, inside, {Message::Tone::refusal, taken ? ui.say(text::name_is_taken) : ""});
        const bool can_save = !taken && (!looks_blank(name) || !person.id.empty());
        if (button(ui, "people/done", row.column(2, 3, size::gap), ui.say(text::person_done),
                   {.primary = true, .enabled = can_save}) ||
            (entered && can_save)) {
            pass.actions.emplace_back(EditPerson{{person.id, name, person.face}});
            done = true;
        }
        done |= button(ui, "people/cancel", row.column(1, 3, size::gap), ui.say(text::cancel));
        if (!person.id.empty() && all.size() > 1 &&
            button(ui, "people/delete", row.column(0, 3, size::gap), ui.say(text::delete_person))) {
            pass.actions.emplace_back(DeletePerson{person.id});
            done = true;
        }
    });
    return stays && !done;
}

void PeoplePage::draw(const ShellPass& pass, Rect area) {
    const bool editing = edited_.has_value();
    pass.ui.under(editing, [&] { everyone(pass, area); });
    if (editing && !form(pass, area)) {
        edited_.reset();
    }
}

}  // namespace noripan::ui
