#include "games/omok/view/analysis/tree_list.hpp"

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/omok/text/analysis.hpp"
#include "games/omok/text/game.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::omok {
namespace {

using namespace ui;
using Node = MoveTree::Node;

/// Sets moves like words, from left to right and then down.
class MoveSetter {
public:
    MoveSetter(Ui& ui, const Scene<Game>& scene, Column& column)
        : ui_(ui), scene_(scene), board_(*scene.visible.analysis), column_(column) {}

    void set_line(const LineReview& review) {
        const MoveTree& tree = board_.tree();
        const int shown = static_cast<int>(scene_.visible.plies.size());
        comment(MoveTree::root);
        for (int number = 1; const Node node : tree.line_through(board_.node())) {
            const Mistake* mistake = review.mistake_at(number);
            const std::string mark =
                mistake == nullptr ? "" : std::string(mistake->turned ? 2 : 1, '?');
            const Rect place = move(node, number, "omok/move/" + std::to_string(number), mark);
            if (mistake != nullptr) {
                ui_.explain(place, describe(ui_.language, *mistake));
            }
            comment(node);
            variations(node, number, number == shown || number == shown + 1);
            ++number;
        }
        end_row();
    }

    /// Where the move that is shown has been set.
    Rect shown_place;

private:
    static constexpr float row_height = 24;
    static constexpr float indent = 12;

    void end_row() {
        column_.y += used_ > 0 ? row_height : 0;
        used_ = 0;
    }

    /// Empty if it does not fit on a row that may not be ended.
    Rect move(Node node, int number, const std::string& id, const std::string& mark = {},
              bool in_variation = false) {
        const std::string count = std::to_string(number) + '.';
        const std::string name = in_capitals(board_.tree().ply(node));
        const bool is_shown = node == board_.node();
        const TextStyle dim{is_shown ? ui_.theme.on_colour : ui_.theme.dim, size::small_text};
        const TextStyle plain{is_shown ? ui_.theme.on_colour : ui_.theme.text, size::small_text};
        const TextStyle style = in_variation ? plain : plain.bold();
        const float count_width = ui_.paint.width_of(count, dim) + 2;
        const float name_width = ui_.paint.width_of(name, style) + 1;
        const float width = count_width + name_width + ui_.paint.width_of(mark, style) + 9;
        if (used_ + width > column_.width) {
            if (in_variation) {
                return {};
            }
            end_row();
        }
        const Rect place{column_.x + used_, column_.y, width, row_height - 2};
        used_ += width;
        shown_place = is_shown ? place : shown_place;
        if (place.overlap(ui_.paint.clip()).empty()) {
            return place;
        }
        const Interaction interaction = ui_.pointer_target(
            id, place, count + name + mark,
            {.role = WidgetRole::tab, .on = is_shown, .text = ascii_lower(name) + mark});
        if (is_shown || interaction.hovered) {
            ui_.paint.fill(place, is_shown ? ui_.theme.accent : ui_.theme.control, 6);
        }
        Rect text = place.inset(4, 0);
        ui_.paint.text(text.cut_left(count_width), count, dim);
        ui_.paint.text(text.cut_left(name_width), name, style);
        ui_.paint.text(text, mark,
                       TextStyle{is_shown ? plain.colour : ui_.theme.bad, style.size}.bold());

        if (interaction.clicked) {
            go_to(scene_, node);
        }
        return place;
    }

    void comment(Node node) {
        constexpr std::size_t longest = 240;
        const std::string_view whole = board_.tree().comment(node);
        if (whole.empty()) {
            return;
        }
        end_row();
        std::string text(whole.substr(0, 4 * longest + 4));
        std::ranges::replace(text, '\n', ' ');
        Column inside{column_.x + 4, column_.y, column_.width - 4};
        paragraph(ui_, inside, excerpt(text, longest), {ui_.theme.dim, size::small_text});
        column_.y = inside.y + 2;
    }

    /// A row for each other move that could have been played instead.
    void variations(Node played, int number, bool all) {
        const MoveTree& tree = board_.tree();
        std::vector<Node> others = tree.children(tree.parent(played));
        std::erase(others, played);
        const int most = all ? static_cast<int>(others.size()) : 2;
        for (int index = 0; index < std::min<int>(most + 1, static_cast<int>(others.size()));
             ++index) {
            end_row();
            used_ = indent;
            ui_.paint.fill({column_.x + 5, column_.y, 2, row_height}, ui_.theme.line);
            if (index == most) {
                ui_.paint.text(
                    {column_.x + indent + 4, column_.y, column_.width - indent - 4, row_height - 2},
                    ui_.say(words::more_variations, static_cast<int>(others.size()) - most),
                    {ui_.theme.dim, size::small_text});
            }
            std::optional<Node> node = index < most ? std::optional(others[index]) : std::nullopt;
            for (int later = number; node; ++later) {
                const std::string id =
                    fmt::format("omok/variation/{}/{}/{}", number, index + 1, later);
                node = move(*node, later, id, {}, true).empty() ? std::nullopt
                                                                : tree.first_child(*node);
            }
        }
        if (!others.empty()) {
            end_row();
        }
    }

    Ui& ui_;
    const Scene<Game>& scene_;
    const AnalysisBoard& board_;
    Column& column_;
    /// Of the row that is being set.
    float used_ = 0;
};

}  // namespace

void go_to(const Scene<Game>& scene, MoveTree::Node node) {
    const AnalysisBoard& board = *scene.visible.analysis;
    if (node != board.node()) {
        scene.play(GoTo{board.tree().plies(board.tree().path_to(node))});
    }
}

bool is_editable(std::string_view text) {
    return text.size() <= 4 * longest_text && is_utf8(text);
}

void TreeList::draw(Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review) {
    scroll_.column(ui, "scroll/omok/moves", area, [&](Column& column) {
        const float top = column.y;
        MoveSetter setter(ui, scene, column);
        setter.set_line(review);
        if (scene.visible.analysis->tree().move_count() == 0) {
            paragraph(ui, column, ui.say(words::no_moves_yet), {ui.theme.dim, size::small_text});
        }
        column.take(card_gap);
        if (std::exchange(revealed_, scene.position) != scene.position) {
            const Rect shown = setter.shown_place;
            // With room for what comes next.
            scroll_.reveal({0, shown.empty() ? 0 : shown.y - top, 0, area.height / 2}, area);
            ui.screen.unfinished = true;
        }
    });
}

}  // namespace noripan::omok
