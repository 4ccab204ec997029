#include "games/mines/view/options.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/mines/text/course.hpp"
#include "games/mines/text/game.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::mines {

using namespace ui;

/// False while a field holds no number.
bool Options::custom_board(Ui& ui, Board& board, Rect row) {
    constexpr std::array<std::string_view, 3> ids{"width", "height", "mines"};
    constexpr std::array labels{words::width, words::height, words::mine_count};
    const std::array numbers{&board.size.width, &board.size.height, &board.mines};
    if (!typed_) {
        typed_ = {std::to_string(*numbers[0]), std::to_string(*numbers[1]),
                  std::to_string(*numbers[2])};
    }
    bool readable = true;
    for (int i = 0; i < 3; ++i) {
        const std::string label = ui.say(labels[i]);
        std::string& typed = (*typed_)[i];
        const auto number = [&] { return parse_count(without_spaces(fold_look_alikes(typed))); };
        Rect slot = row.column(i, 3, size::padding);
        ui.paint.text(slot.cut_left(ui.paint.width_of(label, {}), size::gap), label,
                      {ui.theme.text});
        text_field(ui, fmt::format("mines/custom/{}", ids[i]), slot, label, typed,
                   {.faulty = !number()});
        *numbers[i] = number().value_or(*numbers[i]);
        readable &= number().has_value();
    }
    return readable;
}

std::string Options::draw(Ui& ui, Setup& draft, bool custom, Column& column) {
    draft = draft.race ? draft : Game::renewed(draft);
    const bool readable =
        !custom || custom_board(ui, draft.board, column.take(size::control, card_gap));
    std::string complaint = readable ? "" : ui.say(words::whole_numbers, max_side);
    if (draft.race) {
        return complaint;
    }
    Rect row = column.take(30, size::gap);
    draft.no_guess = draft.no_guess != toggle(ui, "mines/no-guess", row.cut_left(170),
                                              ui.say(words::no_guess), draft.no_guess);
    const int level = draft.no_guess && draft.level ? static_cast<int>(*draft.level) : 0;
    ui.paint.text(row, ui.say(level > 0 ? course.levels[level - 1] : words::no_guess_note),
                  {ui.theme.dim, size::small_text});
    row = column.take(32);
    if (draft.no_guess) {
        std::vector<Choice> offered{{"any", ui.say(words::any_level)}};
        for (const std::string_view number : {"1", "2", "3", "4", "5"}) {
            offered.push_back(
                {number, ui.say(text::level_number, static_cast<int>(offered.size()))});
        }
        const int chosen = segmented(ui, "mines/level", row, offered, level).value_or(level);
        draft.level = chosen > 0 ? std::optional(static_cast<Reasoning>(chosen)) : std::nullopt;
    } else {
        draft.level.reset();
        const int rule = static_cast<int>(draft.first_click);
        draft.first_click = static_cast<FirstClick>(
            segmented(ui, "mines/first-click", row,
                      choices(ui, first_click_names.words, words::first_click_rules), rule)
                .value_or(rule));
    }
    return complaint;
}

}  // namespace noripan::mines
