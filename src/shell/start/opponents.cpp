#include "shell/start/opponents.hpp"

#include <fmt/format.h>

#include "shell/text/people.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ui {
namespace {

/// A face over a name. Returns the room that is left under them.
Rect face_and_name(Ui& ui, Rect rect, Portrait face, const std::string& name, bool chosen,
                   float foot) {
    rect = rect.inset(2, 6);
    const Rect left = rect.cut_bottom(foot);
    const Rect label = rect.cut_bottom(18, 2);
    const float side = std::min(rect.width - 6, rect.height);
    draw_portrait(ui.paint, rect.centred(side, side), face, chosen ? Feeling::glad : Feeling::calm);
    ui.paint.text(label, name,
                  TextStyle{ui.theme.text, rect.width < 60 ? size::tiny_text : size::small_text}
                      .bold()
                      .centred());
    return left;
}

void introduction(const ShellPass& pass, Column& column, const Character& character,
                  const Tally& score) {
    Ui& ui = pass.ui;
    Rect row = column.take(44, size::gap);
    ui.paint.fill(row, ui.theme.tint(ui.theme.accent), size::card_corner);
    row = row.inset(size::padding, 0);
    const std::string record =
        score == Tally{} ? ui.say(text::not_met) : text::describe(ui.language, score);
    const TextStyle dim{ui.theme.dim, size::small_text};
    const Rect place = row.cut_right(ui.paint.width_of(record, dim), size::padding);
    ui.paint.text(place, record, dim);
    ui.report("setup/score", place, record);
    const std::string words = "“" + ui.say(character.style) + "”";
    ui.report("setup/character", row, words);

    centred_paragraph(ui, row, words, {ui.theme.text, pass.text_size()});
}

}  // namespace

std::optional<int> choose_character(const ShellPass& pass, Column& column, const AnyGame* game,
                                    int level) {
    Ui& ui = pass.ui;
    const std::span characters = game->about.characters;
    const auto count = static_cast<int>(characters.size());
    const auto score_against = [&](int one) {
        const auto found = pass.state.people.against_computer.find({game, one});
        return found != pass.state.people.against_computer.end() ? found->second : Tally{};
    };
    const Rect row = column.take(pass.compact ? 86 : (count > 5 ? 112.0F : 140.0F), size::gap);
    std::optional<int> picked;
    for (int one = 0; one < count; ++one) {
        const Character& character = characters[one];
        const Rect rect = row.column(one, count, count > 5 ? 3 : size::gap);
        picked = tile(ui, character.id, rect, ui.say(character.name), one == level) ? one : picked;
        const Rect foot =
            face_and_name(ui, rect, character.face, ui.say(character.name), one == level, 14);
        ui.paint.text(foot, ui.say(text::level_number, one + 1),
                      TextStyle{ui.theme.dim, size::tiny_text}.centred());
        if (score_against(one).first_wins > 0) {
            const Rect star = Rect::around(rect.at(1, 0) + Point{-12, 12}, 20, 20);
            ui.paint.disc(star.centre(), 11, ui.theme.card);
            icon::star(ui.paint, star.inset(1), ui.theme.warning);
            ui.report(std::string(character.id) + "/beaten", star, ui.say(text::beaten));
        }
    }
    introduction(pass, column, characters[level], score_against(level));
    if (picked) {
        ui.speak(ui.say(characters[*picked].style));
    }
    return picked;
}

Friends::Friends(const GameState& state, const AnyGame* game)
    : game_(game),
      player_(person_in(state.game_settings, state.person)),
      rival_(person_at(state, game, opponent(own_side(game, state.game_settings)))),
      asks_name_(looks_blank(player_.name)) {}

void Friends::choose_rival(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    std::vector<Person> others = pass.state.people.all;
    std::erase_if(others, [&](const Person& one) { return one.id == pass.state.person; });
    if (others.empty()) {
        return;
    }
    others.push_back({.name = ui.say(text::guest)});
    constexpr int across = 6;
    Rect row;
    for (int place = 0; const Person& one : others) {
        row = place % across == 0 ? column.take(pass.compact ? 66 : 84, size::gap) : row;
        const Rect rect = row.column(place++ % across, across, 6);
        const std::string name =
            text::shown_name(ui.language, one.name, pass.state.people.number_of(one));
        if (tile(ui, one.id.empty() ? "setup/guest" : "setup/person/" + name, rect, name,
                 one.id == rival_.id)) {
            const GameSettings& settings = pass.state.game_settings;
            rival_ = one.id.empty() ? Person{.name = settings[guest_name(game_, settings)]} : one;
        }
        face_and_name(ui, rect, one.face, name, one.id == rival_.id, 0);
    }
}

std::string Friends::draw(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const People& people = pass.state.people;
    choose_rival(pass, column);
    const Rect row = column.take(pass.compact ? 48 : 72, size::gap);
    for (int place = 0; Person * one : {&player_, &rival_}) {
        Rect half = row.column(place++, 2, 2 * size::padding);
        draw_portrait(ui.paint, half.cut_left(half.height, 10), one->face);
        half = half.centred(half.width, size::control);
        if (one->id.empty() || (place == 1 && asks_name_)) {
            text_field(ui, fmt::format("players/{}", place), half,
                       ui.say(place == 1 ? text::own_name_prompt : text::guest_name_prompt),
                       one->name);
        } else {
            ui.paint.text(half, text::shown_name(ui.language, one->name, people.number_of(*one)),
                          TextStyle{ui.theme.text, size::heading_text}.bold());
        }
    }
    for (const HeadToHead& met : people.head_to_head) {
        if (met.game == game_ && met.rival.id == rival_.id &&
            met.rival.name == tidy_line(rival_.name)) {
            const Rect line = column.take(20, size::gap);
            const std::string record =
                ui.say(text::head_to_head) + ": " + text::describe(ui.language, met.score);
            ui.paint.text(line, record, TextStyle{ui.theme.dim}.centred());
            ui.report("setup/score", line, record);
        }
    }
    return asks_name_ && people.named(player_.name) != nullptr ? ui.say(text::name_is_taken) : "";
}

void Friends::confirm(const ShellPass& pass) const {
    if (asks_name_ && !looks_blank(player_.name)) {
        pass.actions.emplace_back(EditPerson{player_});
    }
    const Person* namesake = pass.state.people.named(rival_.name);
    const bool is_known = rival_.id.empty() && namesake != nullptr && namesake->id != player_.id;
    const PersonId& id = is_known ? namesake->id : rival_.id;
    pass.actions.emplace_back(rival_id(game_).to(id));
    if (id.empty()) {
        pass.actions.emplace_back(guest_name(game_, pass.state.game_settings).to(rival_.name));
    }
}

}  // namespace noripan::ui
