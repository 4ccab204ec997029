#include <algorithm>
#include <string>
#include <variant>

#include "shell/inspector/facts.hpp"
#include "shell/inspector/sections.hpp"
#include "shell/text/inspector.hpp"
#include "toolkit/widgets/tree.hpp"

namespace noripan::ui {
namespace {

class FactTree {
public:
    FactTree(Ui& ui, Column& column, Cell place)
        : ui_(ui), table_(ui, column, "state", 0.5F), width_(column.width), place_(place) {}

    /// The first of these facts names the place.
    void pointed(FactsInChange facts) {
        std::string place = ui_.say(text::point_at_board);
        if (!facts.now.empty()) {
            place = facts.now.front().name + ' ' + value_text(facts.now.front());
            facts.now.erase(facts.now.begin());
        }
        table_.branch({.id = "inspector/pointed",
                       .name = ui_.say(text::pointed_at),
                       .value = place,
                       .open_at_first = true},
                      [&] { rows("inspector/pointed", facts.now, facts.before); });
    }

    void rows(const std::string& id, const Facts& facts, const Facts& before) {
        for (std::size_t index = 0; index < facts.size(); ++index) {
            row(id + '/' + facts[index].name, facts[index],
                counterpart(facts[index], index, before));
        }
    }

private:
    void row(const std::string& id, const Fact& fact, const Fact* before) {
        const std::string value = value_text(fact);
        const std::string old = before != nullptr ? value_text(*before) : value;
        const TreeRow row{id, fact.name, value, old == value ? std::string_view() : old,
                          before == nullptr || *before != fact};
        const Facts none;
        const Facts& parts_before = before != nullptr ? before->parts : none;
        if (fact.parts.empty()) {
            table_.leaf(row);
        } else if (fact.value == Fact::Value(Fact::Branch::rows)) {
            table_.branch(row, [&] { board(fact.parts, parts_before); });
        } else {
            table_.branch(row, [&] { rows(id, fact.parts, parts_before); });
        }
    }

    /// Sign by sign, since the font's widths differ.
    void board(const Facts& lines, const Facts& before) {
        constexpr float pitch = 11;
        constexpr float number_width = 30;
        constexpr int most_rows = 20;
        const auto signs_in = [](const Facts& facts, int y) {
            return y < std::ssize(facts) ? std::string_view(std::get<std::string>(facts[y].value))
                                         : "";
        };
        const GridSize whole{static_cast<int>(signs_in(lines, 0).size()),
                             static_cast<int>(lines.size())};
        const GridSize shown{
            std::min(whole.width, static_cast<int>((width_ - number_width - 14) / pitch)),
            std::min(whole.height, most_rows)};
        const Cell first{std::clamp(place_.x - shown.width / 2, 0, whole.width - shown.width),
                         std::clamp(place_.y - shown.height / 2, 0, whole.height - shown.height)};
        const TextStyle plain = TextStyle{ui_.theme.text, size::tiny_text}.centred();
        if (shown.width < whole.width) {
            ui_.paint.text(table_.blank_row(),
                           fmt::format("x = {} … {}", first.x, first.x + shown.width - 1),
                           {ui_.theme.dim, size::tiny_text});
        }
        for (int y = first.y; y < first.y + shown.height; ++y) {
            Rect line = table_.blank_row();
            ui_.paint.text(line.cut_left(number_width - 6, 6), std::to_string(y),
                           TextStyle{ui_.theme.dim, size::tiny_text}.flush_right());
            const std::string_view is = signs_in(lines, y);
            const std::string_view was = signs_in(before, y);
            for (int x = first.x; x < first.x + shown.width; ++x) {
                const Rect box = line.cut_left(pitch);
                const bool lit = x >= std::ssize(was) || was[x] != is[x];
                if (lit) {
                    ui_.paint.fill(box, ui_.theme.warning);
                }
                ui_.paint.text(
                    box.inset(-2, 0), is.substr(x, 1),
                    lit ? TextStyle{ui_.theme.on_colour, plain.size}.bold().centred() : plain);
            }
        }
    }

    Ui& ui_;
    TreeTable table_;
    float width_;
    Cell place_;
};

}  // namespace

void state_section(Ui& ui, Column& column, const FactsInChange& state, const FactsInChange& pointed,
                   Cell place) {
    if (section(ui, column, "section/state", ui.say(text::game_state), true)) {
        FactTree tree(ui, column, place);
        tree.pointed(pointed);
        tree.rows("inspector", state.now, state.before);
        column.y += size::gap;
    }
}

}  // namespace noripan::ui
