#include "toolkit/widgets/board_speech.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/phrase.hpp"

namespace noripan::ui {
namespace {

/// By rows, with the cell itself in the middle.
constexpr std::array<Label, 9> directions{Label{"above left", "왼쪽 위"},
                                          Label{"above", "위"},
                                          Label{"above right", "오른쪽 위"},
                                          Label{"left", "왼쪽"},
                                          Label{"", ""},
                                          Label{"right", "오른쪽"},
                                          Label{"below left", "왼쪽 아래"},
                                          Label{"below", "아래"},
                                          Label{"below right", "오른쪽 아래"}};
constexpr Phrase<std::size_t> the_others{"the other {}", "나머지 {}칸"};
constexpr Phrase<std::size_t> all_of_them{"all {}", "{}칸 모두"};
constexpr Phrase<int, std::string> numbered_row{"Row {}: {}", "{}행: {}"};
/// By `Highlight::Kind`.
constexpr std::array marks{Label{"marked", "표시됨"}, Label{"marked", "표시됨"},
                           Label{"marked green", "초록 표시"}, Label{"marked red", "빨간 표시"},
                           Label{"on the path", "지나간 길"}};
constexpr Phrase<std::string, int> run_of{"{} {} times", "{} 연속 {}칸"};

/// Neighbours that hold the same are named together: "1: above, left. closed: the other 6".
std::string neighbours_in_words(const Ui& ui, GridSize board, Cell cell, const ContentOf& content) {
    using Kind = std::pair<std::string, std::vector<std::string>>;
    std::vector<Kind> kinds;
    for (const Cell near : Neighbours(board, cell)) {
        const std::string held = content(near);
        const auto known = std::ranges::find(kinds, held, &Kind::first);
        (known != kinds.end() ? *known : kinds.emplace_back(held, Kind::second_type()))
            .second.push_back(ui.say(directions[3 * (near.y - cell.y + 1) + near.x - cell.x + 1]));
    }
    std::ranges::stable_sort(kinds, {}, [](const Kind& kind) { return kind.second.size(); });
    std::vector<std::string> parts;
    for (const auto& [held, places] : kinds) {
        const bool is_the_rest = parts.size() + 1 == kinds.size() && places.size() > 3;
        parts.push_back(held + ": " +
                        (is_the_rest
                             ? ui.say(parts.empty() ? all_of_them : the_others, places.size())
                             : spoken_list(places)));
    }
    return spoken_list(parts, ". ");
}

/// From the left, with runs counted: "1, 2, closed 7 times".
std::string row_in_words(const Ui& ui, GridSize board, int row, const ContentOf& content) {
    std::vector<std::string> parts;
    for (int x = 0; x < board.width;) {
        const std::string held = content({x, row});
        int run = 1;
        while (x + run < board.width && content({x + run, row}) == held) {
            ++run;
        }
        run = run > 3 ? run : 1;
        parts.push_back(run > 1 ? ui.say(run_of, held, run) : held);
        x += run;
    }
    return spoken_list(parts);
}

}  // namespace

void spoken_board(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                  const std::function<void()>& body) {
    ui.group(id, rect, name, WidgetRole::group, [&] { ui.silently(body); });
}

std::string spoken_list(const std::vector<std::string>& parts, std::string_view between) {
    std::string list;
    for (const std::string& part : parts) {
        list += list.empty() || part.empty() ? part : std::string(between) + part;
    }
    return list;
}

void answer_about_cells(Ui& ui, GridSize board, Cell cursor, const ContentOf& content) {
    constexpr int most_rows = 16;
    if (ui.asks(Ask::neighbours)) {
        ui.speak(neighbours_in_words(ui, board, cursor, content));
    } else if (ui.asks(Ask::line)) {
        ui.speak(row_in_words(ui, board, cursor.y, content));
    } else if (ui.asks(Ask::board)) {
        // Of a taller board, those around the cursor.
        const int top = std::max(std::min(cursor.y - most_rows / 2, board.height - most_rows), 0);
        for (int row = top; row < std::min(top + most_rows, board.height); ++row) {
            ui.speak(ui.say(numbered_row, row + 1, row_in_words(ui, board, row, content)));
        }
    }
}

void tell_marks(Ui& ui, std::span<const Highlight> highlights, const ContentOf& place_of) {
    constexpr std::size_t most = 6;
    std::vector<std::string> parts;
    for (const Highlight& mark :
         highlights.last(ui.listening ? std::min(highlights.size(), most) : 0)) {
        parts.push_back(mark_in_words(ui, {&mark, 1}, mark.cell) + ": " + place_of(mark.cell));
    }
    ui.tell("marks", spoken_list(parts, ". "), News::Kind::footnote);
}

std::string mark_in_words(const Ui& ui, std::span<const Highlight> highlights, Cell cell) {
    const auto found = std::ranges::find(highlights, cell, &Highlight::cell);
    return found == highlights.end()
               ? ""
               : spoken_list({ui.say(marks[static_cast<int>(found->kind)]), found->label}, " ");
}

}  // namespace noripan::ui
