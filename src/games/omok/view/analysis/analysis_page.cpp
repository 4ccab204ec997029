#include "games/omok/view/analysis/analysis_page.hpp"

#include "base/unicode.hpp"
#include "games/omok/text/analysis.hpp"
#include "games/omok/text/explorer.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/view/analysis/engine_lines.hpp"
#include "games/omok/view/analysis/steps_bar.hpp"
#include "games/omok/view/chance_plot.hpp"
#include "games/omok/view/messages.hpp"
#include "games/omok/view/overlays.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

/// A card's face, and the room inside it.
Rect inside_card(const Ui& ui, Rect area) {
    surface(ui, area);
    return area.inset(10, 6);
}

/// The rule, the opening, and what the record says of itself.
std::string record_caption(Language in, const State& state) {
    const AnalysisBoard& board = *state.analysis;
    const auto count = static_cast<int>(board.records().games.size());
    std::string text = words::rules[static_cast<int>(state.rules.rule)](in);
    for (const std::string& part :
         {opening_name(in, state), count > 1 ? words::game_of(in, board.index() + 1, count) : "",
          title_of(in, board.record())}) {
        text += part.empty() ? "" : " · " + part;
    }
    return text;
}

Setting<bool> shows_explorer() {
    return {"omok/explorer"};
}

void plot_card(Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review, bool roomy) {
    Rect plot = inside_card(ui, area);
    if (roomy || review.review == nullptr) {
        Rect heading = roomy ? plot.cut_top(20, 5) : plot;
        const Mistake* turn = review.review != nullptr ? review.review->turning_point() : nullptr;
        const std::string label = ui.say(words::where_it_turned);
        if (turn != nullptr && turn->move <= review.moves &&
            button(ui, "omok/turning-point",
                   heading.cut_right(button_width(ui, label, size::tiny_text), 4), label,
                   {.text_size = size::tiny_text})) {
            // Just before it, where another move can be tried.
            go_to_move(scene, turn->move - 1);
        }
        if (const TextStyle style{ui.theme.dim, roomy ? size::small_text : size::tiny_text};
            turn == nullptr || ui.paint.width_of(ui.say(words::chances), style) < heading.width) {
            ui.paint.text(heading, ui.say(words::chances), style);
        }
    }
    if (review.review != nullptr) {
        const int shown = static_cast<int>(scene.visible.plies.size());
        if (const auto move = chance_plot(ui, plot, *review.review, review.moves, shown)) {
            go_to_move(scene, *move);
        }
    }
}

}  // namespace

void AnalysisPage::draw(Ui& ui, const Scene<Game>& scene, Rect area, bool row_1_on_top) {
    constexpr float narrowest_side = 212;
    constexpr float smallest_board_side = 240;
    const State& state = scene.visible;
    const LineReview review(scene);
    if (area.width >= narrowest_side + smallest_board_side) {
        const float board_side = area.height - size::message;
        const float width = std::clamp(area.width - board_side - 12, narrowest_side, 440.0F);
        area = area.centred(std::min(area.width, board_side + 12 + width), area.height);
        side(ui, scene, area.cut_right(width, 12), review);
    } else {
        // Beside the panel in a small window there is room only for the board.
        mode_ = Mode::exploring;
        steps_bar(ui, scene, area.cut_bottom(28));
        ui.paint.text(area.cut_top(20), ui.say(words::needs_room),
                      TextStyle{ui.theme.dim, size::small_text}.centred());
    }
    area = area.centred(area.width, std::min(area.height, area.width + size::message));
    status_line(ui, scene, area.cut_bottom(size::message), review);

    const Goban goban(area, state.rules.size, row_1_on_top, ui.paint.scale());
    if (ui.focus.on_board() && !board_.cursor_shown()) {
        follow_step_keys(ui, scene);
    }
    follow_wheel(ui, scene, goban.frame());
    const bool is_placing = mode_ == Mode::placing;
    const auto chosen = board_.draw(ui, scene, goban,
                                    {.numbered = !is_placing,
                                     .takes_arrows = false,
                                     .placing = is_placing ? std::optional(placing_) : std::nullopt,
                                     .places_stones = mode_ != Mode::marking,
                                     .draw_marks = [&] {
                                         if (!is_placing) {
                                             draw_next_moves(ui, scene, goban);
                                         }
                                         draw_markers(ui, state, goban);
                                     }});
    if (chosen && is_placing) {
        place(scene, *chosen);
    } else if (chosen && mode_ == Mode::marking) {
        pen_.use(scene, *chosen);
    } else if (chosen) {
        scene.play(*chosen);
    }
}

void AnalysisPage::side(Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review) {
    const bool roomy = area.height > 500;
    const float gap = roomy ? size::gap : 5;
    mode_buttons(ui, scene, area.cut_top(30, gap));
    const Rect top = inside_card(ui, area.cut_top(roomy ? 116 : 104, gap));
    switch (mode_) {
    case Mode::exploring: engine_lines(ui, scene, top); break;
    case Mode::placing: placing_card(ui, scene, top); break;
    case Mode::marking: pen_.card(ui, scene, top); break;
    case Mode::handing_over: hand_over_card(ui, scene, top); break;
    }
    steps_bar(ui, scene, area.cut_bottom(28, gap));

    // In a small window the explorer needs the plot's room.
    const bool explores = scene.settings[shows_explorer()];
    // While the engine rests, no plot is on its way.
    const bool has_plot = review.review != nullptr || engine_thinks.is_on(scene.settings);
    if (has_plot && (roomy || !explores)) {
        plot_card(ui, scene, area.cut_bottom(roomy ? 92 : 40, gap), review, roomy);
    }
    Rect list = inside_card(ui, area);
    constexpr std::array<std::string_view, 2> tabs{"moves", "explorer"};
    if (const auto tab = segmented(ui, "omok/list", list.cut_top(roomy ? 28 : 24, 4),
                                   choices(ui, tabs, words::list_tabs), explores ? 1 : 0)) {
        scene.set(shows_explorer(), *tab == 1);
    }
    if (explores) {
        explorer_.draw(ui, scene, {list.x - 4, list.y, list.width, list.height});
    } else {
        moves_card(ui, scene, list, review, roomy);
    }
}

void AnalysisPage::moves_card(Ui& ui, const Scene<Game>& scene, Rect area, const LineReview& review,
                              bool roomy) {
    const Rect comment = area.cut_bottom(roomy ? 72 : 36, 4);
    const AnalysisBoard& shown = *scene.visible.analysis;
    for (const auto& [name, value] : shown.tree().properties(shown.node())) {
        if (name == "N" && area.height > 60) {
            const Rect row = area.cut_bottom(20, 2);
            ui.paint.text(row, excerpt(value, 60),
                          TextStyle{ui.theme.text, size::small_text}.bold());
            ui.report("omok/move-name", row, value);
        }
    }
    moves_.draw(ui, scene, {area.x - 4, area.y, area.width, area.height}, review);
    comment_field(ui, scene, comment);
}

void AnalysisPage::mode_buttons(Ui& ui, const Scene<Game>& scene, Rect row) {
    const auto flip = [&](Mode mode) { mode_ = mode_ == mode ? Mode::exploring : mode; };
    if (mode_ != Mode::exploring && ui.pressed(Key::escape)) {
        mode_ = Mode::exploring;
    }
    const bool is_placing = mode_ == Mode::placing;
    if (button(ui, "omok/mark", row.cut_left(30, 4), ui.say(words::marks),
               {.selected = mode_ == Mode::marking, .icon = icon::pencil})) {
        flip(Mode::marking);
    }
    const float text_size = row.width < 210 ? size::tiny_text : size::small_text;
    if (button(ui, "omok/place", row.column(0, 2, 4),
               ui.say(is_placing ? words::done : words::place_stones),
               {.selected = is_placing, .text_size = text_size})) {
        flip(Mode::placing);
    }
    if (button(ui, "omok/play-from-here", row.column(1, 2, 4), ui.say(words::play_from_here),
               {.selected = mode_ == Mode::handing_over,
                .enabled = !scene.visible.over(),
                .text_size = text_size})) {
        flip(Mode::handing_over);
    }
}

void AnalysisPage::placing_card(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Position& position = scene.visible.position;
    if (const auto side =
            segmented(ui, "omok/placing", area.row(0, 3, 4),
                      choices(ui, stone_names.words, words::stones), number_of(placing_))) {
        placing_ = static_cast<Side>(*side);
    }
    if (const auto side = segmented(ui, "omok/mover", area.row(1, 3, 4),
                                    choices(ui, stone_names.words, words::movers),
                                    number_of(position.to_move()))) {
        scene.play(StartPosition::of(position.marks(), static_cast<Side>(*side)));
    }
    if (button(ui, "omok/clear", area.row(2, 3, 4), ui.say(words::clear_board),
               {.enabled = !position.played().empty(), .text_size = size::small_text})) {
        scene.play(StartPosition{});
    }
}

void AnalysisPage::place(const Scene<Game>& scene, Cell point) const {
    Marks marks = scene.visible.position.marks();
    marks[point] = marks[point] ? std::nullopt : std::optional(placing_);
    scene.play(StartPosition::of(marks, scene.visible.position.to_move()));
}

void AnalysisPage::hand_over_card(Ui& ui, const Scene<Game>& scene, Rect area) {
    int level = static_cast<int>(level_);
    Rect line = area.cut_top(22, 2);
    draw_portrait(ui.paint, line.cut_left(22, 6), about.characters[level].face);
    ui.paint.text(line, ui.say(about.characters[level].name), {ui.theme.text, size::small_text});
    stepper(ui, "omok/level", area.row(0, 2, 6),
            ui.say(words::computers_level, level_number(level_)), level, 0,
            static_cast<int>(Level::master));
    level_ = static_cast<Level>(level);
    for (const Side own : {black, white}) {
        if (button(ui, fmt::format("omok/play-as/{}", stone_names[own]),
                   area.row(1, 2, 6).column(number_of(own), 2, 6),
                   ui.say(words::play_as[number_of(own)]),
                   {.primary = true,
                    .enabled = !scene.visible.over(),
                    .text_size = size::small_text})) {
            scene.start_from(for_playing_on(scene.visible, Game::Computer{level_, opponent(own)}));
            mode_ = Mode::exploring;
        }
    }
}

void AnalysisPage::comment_field(Ui& ui, const Scene<Game>& scene, Rect area) {
    const AnalysisBoard& board = *scene.visible.analysis;
    const std::string_view before = board.tree().comment(board.node());
    if (!is_editable(before)) {
        ui.paint.text(area, excerpt(before, 40), {ui.theme.dim});
        return;
    }
    std::string text(before);
    text_area(ui, "omok/comment", area, ui.say(words::comment), text, comment_scroll_);
    if (text != before) {
        scene.play(SetText{{}, text});
    }
}

void AnalysisPage::status_line(Ui& ui, const Scene<Game>& scene, Rect row,
                               const LineReview& review) const {
    const State& state = scene.visible;
    const AnalysisBoard& board = *state.analysis;
    const bool at_first = board.node() == MoveTree::root;
    Message said{Message::Tone::news};
    if (mode_ == Mode::placing) {
        const bool moves_stay = board.tree().move_count() > 0;
        said.text = ui.say(moves_stay ? words::placed_apart : words::placing_note);
    } else if (mode_ == Mode::marking) {
        said.text = ui.say(words::marking_note);
    } else if (const Advice* advice = hint_in(scene)) {
        said.text = describe(ui.language, *advice);
    } else if (const Mistake* next = review.mistake_at(static_cast<int>(state.plies.size()) + 1);
               next != nullptr && next->turned) {
        said.text = ui.say(words::before_the_turn, in_capitals(next->played));
    } else if (const Mistake* mistake = review.mistake_at(static_cast<int>(state.plies.size()))) {
        said.text = describe(ui.language, *mistake);
    } else if (!board.undecoded_text().empty()) {
        said.text = ui.say(words::undecoded);
    } else if (board.records().may_be_incomplete &&
               (at_first || !board.tree().first_child(board.node()))) {
        said.text = ui.say(words::may_be_incomplete);
    }
    said = said.with_refusal(scene.refusal_text);
    message(ui, row.inset(0, 0.5F).moved({0, 1}), said);
    if (said.text.empty()) {
        const std::string caption = record_caption(ui.language, state);
        ui.paint.text(row, caption, TextStyle{ui.theme.dim, size::small_text}.centred());
        ui.report("omok/record", row, caption);
    }
    ui.report("omok/rule", row, rule_names[state.rules.rule]);
}

void AnalysisPage::follow_wheel(const Ui& ui, const Scene<Game>& scene, Rect board) {
    const auto* wheel = ui.event_as<WheelTurned>();
    if (wheel != nullptr && board.contains(ui.pointer()) && !ui.read_only) {
        wheel_ -= wheel->amount.y;
        const int notches = static_cast<int>(wheel_);
        wheel_ -= static_cast<float>(notches);
        go_to_move(scene, std::ssize(scene.visible.plies) + notches);
    }
}

}  // namespace noripan::omok
