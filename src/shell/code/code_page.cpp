#include "shell/code/code_page.hpp"

#include "shell/code/exercise_page.hpp"
#include "shell/text/code.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

bool has_bots(const AnyGame* game) {
    return game->kit != nullptr && game->kit->has_bots();
}

/// The game's own come first, and of those the ones that are still to do.
const coding::RuleExercise* first_exercise(const GameState& state, const AnyGame* game) {
    return std::ranges::min(coding::all_exercises(), {}, [&](const coding::RuleExercise* one) {
        return std::pair(coding::game_of(*one) != game, state.game_settings[has_passed(*one)]);
    });
}

void code_tabs(const ShellPass& pass, Rect& bar) {
    Ui& ui = pass.ui;
    const Workshop& shop = pass.state.workshop;
    const std::vector all = coding::all_exercises();
    const auto passed = std::ranges::count_if(
        all, [&](const auto* one) { return pass.state.game_settings[has_passed(*one)]; });
    const std::array labels{
        ui.say(text::my_bot),
        ui.say(text::write_the_rules, static_cast<int>(passed), static_cast<int>(all.size()))};
    const auto width_of = [&](const std::string& label) {
        return button_width(ui, label, pass.text_size()) + (pass.compact ? 0 : size::padding);
    };
    Rect track = bar.cut_left(width_of(labels[0]) + width_of(labels[1]) + 2 * tab_inset, size::gap);
    tab_track(ui, track);
    track = track.inset(tab_inset);
    const bool on_bot = shop.exercise == nullptr;
    if (tab(ui, "code/bot", track.cut_left(width_of(labels[0])), labels[0],
            {on_bot, "", pass.text_size()}) &&
        !on_bot) {
        pass.actions.emplace_back(ShowCode{
            has_bots(shop.game) ? shop.game : *std::ranges::find_if(all_games(), has_bots)});
    }
    if (tab(ui, "code/rules", track, labels[1], {!on_bot, "", pass.text_size()}) && on_bot) {
        pass.actions.emplace_back(ShowCode{shop.game, first_exercise(pass.state, shop.game)});
    }
}

void bot_invitation(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const AnyGame* game = pass.state.workshop.game;
    surface(ui, area);
    const Rect middle = area.centred(std::min(area.width - 40, 520.0F), 330);
    Column column{middle.x, middle.y, middle.width};
    badge_icon(ui, column.take(72, size::padding).centred(72, 72), game->icon, game->badge_colour);
    ui.paint.text(column.take(36, 4), ui.say(text::bot_invitation, ui.say(game->about.name)),
                  TextStyle{ui.theme.text, size::title_text}.bold().centred());
    if (pass.state.game_settings[program_file(game->id)].empty() || pass.state.workshop.fault) {
        if (!pass.state.workshop.fault) {
            paragraph(ui, column, ui.say(text::bot_invitation_note),
                      TextStyle{ui.theme.dim}.centred());
        }
        column.y += size::padding;
        file_offer(pass, column);
    } else {
        ui.paint.text(column.take(30), ui.say(text::running_code),
                      TextStyle{ui.theme.dim}.centred());
    }
}

}  // namespace

void code_card(const ShellPass& pass, Column& column, const AnyGame* game) {
    Ui& ui = pass.ui;
    if (game->kit == nullptr) {
        return;
    }
    Rect rect = column.take(pass.compact ? 44 : 76, card_gap);
    surface(ui, rect);
    if (list_row(ui, "learn/code", rect, ui.say(text::write_it_yourself))) {
        pass.actions.emplace_back(
            ShowCode{game, has_bots(game) ? nullptr : first_exercise(pass.state, game)});
    }
    rect = rect.inset(size::padding, size::gap);
    ui.paint.text(rect.cut_left(36, size::gap), "{ }",
                  TextStyle{ui.theme.accent, size::title_text}.bold().centred());
    ui.paint.text(rect.cut_top(pass.compact ? rect.height : 22), ui.say(text::write_it_yourself),
                  TextStyle{ui.theme.text}.bold());
    if (!pass.compact) {
        centred_paragraph(ui, rect, ui.say(text::code_note), {ui.theme.dim, size::small_text});
    }
}

void code_bar(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    bar = bar.centred(bar.width, size::control);
    const auto pressed = [&](std::string_view id, const Label& label) {
        return button(
            ui, id, bar.cut_right(button_width(ui, ui.say(label), pass.text_size()) + size::gap, 6),
            ui.say(label), {.text_size = pass.text_size()});
    };
    if (pressed("back", text::back)) {
        pass.actions.emplace_back(GoBack{});
    }
    if (!pass.compact) {
        const TextStyle title = TextStyle{ui.theme.text, size::title_text}.bold();
        ui.paint.text(bar.cut_left(ui.paint.width_of(ui.say(text::code), title) + 1, size::padding),
                      ui.say(text::code), title);
    }
    code_tabs(pass, bar);
    const std::string path = pass.state.game_settings[program_file(pass.state.workshop.name())];
    if (coding::script_of(path) &&
        pressed("code/edit", pass.compact ? text::edit_file : text::open_in_editor)) {
        pass.actions.emplace_back(EditProgram{});
    }
    if (!path.empty()) {
        ui.paint.text(bar.inset(4, 0), excerpt(file_name_of(path), 60),
                      TextStyle{ui.theme.dim, size::small_text}.flush_right());
        ui.report("code/file", bar, path);
        ui.explain(bar, path);
    }
}

void file_offer(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    if (const auto& fault = pass.state.workshop.fault) {
        fault_text(ui, column, (*fault)(ui.language));
        column.y += size::gap;
    }
    const Rect row = column.take(44, size::gap);
    for (const Script script : {Script::javascript, Script::python}) {
        const int place = static_cast<int>(script);
        if (button(ui, fmt::format("code/new/{}", script_names[script]),
                   row.column(place, 2, size::gap),
                   ui.say(text::start_in, std::string(text::script_titles[place])),
                   {.primary = place == 0, .text_size = pass.text_size()})) {
            pass.actions.emplace_back(WriteStarter{script});
        }
    }
    if (button(ui, "code/pick", column.take(30), ui.say(text::use_own_file),
               {.text_size = size::small_text})) {
        pass.actions.emplace_back(ChooseFile{FilePurpose::pick_program});
    }
}

void printed_text(Ui& ui, Column& column, std::string_view printed) {
    constexpr std::size_t most_lines = 24;
    std::vector<std::string> lines;
    while (!printed.empty()) {
        lines.push_back(excerpt(take_until(printed, '\n'), 120));
    }
    if (lines.empty()) {
        return;
    }
    ui.paint.text(column.take(24),
                  ui.say(text::bot_printed) + (lines.size() > most_lines ? " …" : ""),
                  {ui.theme.dim, size::small_text});
    ui.report("code/printed", {column.x, column.y, column.width, 18}, lines.back());
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), most_lines))) {
        paragraph(ui, column, line, {ui.theme.info, size::small_text});
    }
}

void fault_text(Ui& ui, Column& column, const std::string& words) {
    ui.report("code/fault", {column.x, column.y, column.width, 18}, words);
    paragraph(ui, column, words, TextStyle{ui.theme.bad}.bold());
}

void CodePage::draw(const ShellPass& pass, Rect area, GamePage& board) {
    if (is_replaying(pass.state)) {
        board.draw(pass, area);
        return;
    }
    code_bar(pass, area.cut_top(pass.compact ? 38 : 44, 6));
    if (pass.state.workshop.exercise != nullptr) {
        exercise_page(pass, area, scroll_);
    } else {
        bot_invitation(pass, area);
    }
}

}  // namespace noripan::ui
