#include <algorithm>

#include <fmt/ranges.h>

#include "shell/inspector/facts.hpp"
#include "shell/inspector/sections.hpp"
#include "shell/text/inspector.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/tree.hpp"

namespace noripan::ui {
namespace {

constexpr int actions_per_page = 5;

/// It plays the game again up to the action, so it is not for every frame.
ActionInWords action_in_words(Language in, const Table& table, const LoggedAction& action) {
    const auto facts_then = [&](const Snapshot& then) {
        Facts facts = facts_of(table, *then.position(*table.match), then);
        // Every move changes that, so it tells nothing.
        std::erase_if(facts, [](const Fact& fact) { return fact.name == "moves"; });
        return facts;
    };
    ActionInWords words{action.number, text::deeds[static_cast<int>(action.deed)](in),
                        text::describe(in, action.cause)};
    Label otherwise = text::by_program;
    if (const Variation moves = action.after.moves(*table.match); action.deed == Deed::move) {
        words.deed = table.game()->describe_move(in, moves.move(moves.size() - 1));
        otherwise = text::movers[static_cast<int>(moves.step(moves.size() - 1).by)];
    }
    words.cause = words.cause.empty() ? otherwise(in) : words.cause;
    if (action.refusal || action.deed == Deed::new_game) {
        words.change = action.refusal ? action.refusal(in) : text::changed_all(in);
    } else {
        const std::vector changes =
            changes_between(facts_then(action.before), facts_then(action.after));
        words.change = changes.empty() ? text::changed_nothing(in)
                                       : fmt::format("{}", fmt::join(changes, " · "));
    }
    return words;
}

bool action_row(Ui& ui, Column& column, int age, const ActionInWords& action, bool chosen) {
    const TextStyle deed = TextStyle{ui.theme.text, size::small_text}.bold();
    const TextStyle cause{ui.theme.dim, size::small_text};
    const TextStyle change{ui.theme.text, size::small_text};
    const float width = column.width - 12;
    const std::size_t lines = ui.paint.wrap(action.deed, width, deed).size() +
                              ui.paint.wrap(action.cause, width, cause).size() +
                              ui.paint.wrap(action.change, width, change).size();
    const Rect row = column.take(static_cast<float>(lines) * change.line_height() + 8, 1);
    const std::string id = fmt::format("actions/{}", age + 1);
    const bool pressed = list_row(ui, id, row, action.deed, chosen);
    if (chosen) {
        ui.paint.outline(row, ui.theme.accent, 6);
    }
    Column inside{row.x + 6, row.y + 4, width};
    paragraph(ui, inside, action.deed, deed);
    paragraph(ui, inside, action.cause, cause);
    paragraph(ui, inside, action.change, change);
    ui.report(id + "/cause", row, action.cause);
    ui.report(id + "/change", row, action.change);
    ui.paint.fill({row.x + 6, row.bottom(), width, 1}, ui.theme.line);
    return pressed;
}

}  // namespace

void ActionsSection::turn_to(Ui& ui, int page) {
    if (page != page_) {
        page_ = page;
        rows_.clear();
        ui.screen.unfinished = true;
    }
}

void ActionsSection::draw(const ShellPass& pass, Column& column, Viewpoint& viewpoint) {
    Ui& ui = pass.ui;
    if (!section(ui, column, "section/actions", ui.say(text::actions), false)) {
        return;
    }
    const Table& table = shown_table(pass.state);
    const ActionLog& log = secrecy::log_for(pass.state, table);
    const Snapshot now = snapshot_of(pass.state, table);
    if (const std::tuple source(table.revision, log.last_number(), ui.language);
        std::exchange(source_, source) != source) {
        rows_.clear();
    }
    const int count = log.count(now);
    const int last_page = std::max(count - 1, 0) / actions_per_page;
    turn_to(ui, std::min(page_, last_page));
    if (count == 0) {
        paragraph(ui, column, ui.say(text::no_actions), {ui.theme.dim, size::small_text});
    } else if (last_page > 0) {
        const Rect row = column.take(26, 4);
        const auto turner = [&](int place, std::string_view id, const Label& label, bool enabled) {
            return button(ui, id, row.column(place, 3, 4), ui.say(label),
                          {.enabled = enabled, .text_size = size::small_text});
        };
        const bool newer = turner(0, "actions/newer", text::newer_actions, page_ > 0);
        const bool older = turner(2, "actions/older", text::older_actions, page_ < last_page);
        turn_to(ui, page_ + (older ? 1 : 0) - (newer ? 1 : 0));
        ui.paint.text(row.column(1, 3), fmt::format("{} / {}", page_ + 1, last_page + 1),
                      TextStyle{ui.theme.dim, size::small_text}.centred());
    }
    const int first = page_ * actions_per_page;
    for (int age = first; age < std::min(first + actions_per_page, count); ++age) {
        if (age - first == std::ssize(rows_)) {
            rows_.push_back(action_in_words(ui.language, table, log.at(age, now)));
        }
        const ActionInWords& action = rows_[age - first];
        if (const bool chosen = viewpoint.action == action.number;
            action_row(ui, column, age, action, chosen)) {
            viewpoint = chosen && !viewpoint.step ? Viewpoint{} : Viewpoint{action.number};
        }
    }
    column.y += size::gap;
}

}  // namespace noripan::ui
