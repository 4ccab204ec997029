#include "games/omok/view/match_page.hpp"

#include "base/unicode.hpp"
#include "games/inarow/view/duel_layout.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "games/omok/text/speech.hpp"
#include "games/omok/view/messages.hpp"
#include "games/omok/view/second_try.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::omok {
namespace {

using namespace ui;
using namespace std::chrono_literals;

/// In the caption's place.
Rect row_of_buttons(Rect caption) {
    return {caption.x, caption.y + 3, caption.width, std::max(caption.height - 4, 24.0F)};
}

void answer_buttons(Ui& ui, const Scene<Game>& scene, Rect row, std::span<const Answer> answers) {
    const int count = static_cast<int>(answers.size());
    row = row_of_buttons(
        row.centred(std::min(row.width, 150.0F * static_cast<float>(count)), row.height));
    for (int index = 0; const Answer& answer : answers) {
        if (button(ui, answer.id, row.column(index++, count, 6), ui.say(answer.label),
                   {.primary = answer.act == Act::take_black || answer.act == Act::take_white,
                    .text_size = size::small_text})) {
            scene.play(answer.act);
        }
    }
}

/// By the running score, after a game that has added to the lead. No win with help prompts it.
std::optional<Level> suggested_level(const Scene<Game>& scene) {
    const auto& computer = scene.setup.seats.computer;
    if (!computer || scene.playback || scene.setup.rules.kind == Rules::Kind::from_position) {
        return std::nullopt;
    }
    const int first_leads_by = scene.tally.first_wins - scene.tally.second_wins;
    const int lead = computer->side == Side::second ? first_leads_by : -first_leads_by;
    const bool confirms = lead > 0 ? scene.outcome.status == Status::won && !scene.assisted
                                   : scene.outcome.status == Status::lost;
    return confirms ? better_level(computer->level, lead) : std::nullopt;
}

void level_button(Ui& ui, const Scene<Game>& scene, Rect row, Level level) {
    const Game::Computer computer = scene.setup.seats.computer.value();
    const bool rises = level > computer.level;
    const std::string label = ui.say(rises ? words::try_harder_level : words::try_easier_level,
                                     ui.say(about.characters[static_cast<int>(level)].name));
    row = row.centred(button_width(ui, label, size::small_text) + size::gap, row.height);
    if (button(ui, "omok/suggested-level", row_of_buttons(row), label,
               {.primary = true, .text_size = size::small_text})) {
        scene.start({scene.setup.rules, {Game::Computer{level, computer.side}}});
    }
}

void offers_after_the_end(Ui& ui, const Scene<Game>& scene, Rect row, std::optional<Level> level,
                          const Mistake* turn) {
    constexpr float retry_width = 170;
    constexpr float both_width = 400;
    if (level && turn != nullptr && row.width >= both_width) {
        row = row.centred(both_width, row.height);
        try_again_button(ui, scene, "omok/try-again", row_of_buttons(row.cut_left(retry_width)),
                         *turn);
    }
    if (level) {
        level_button(ui, scene, row, *level);
    } else {
        try_again_button(ui, scene, "omok/try-again",
                         row_of_buttons(row.centred(retry_width, row.height)), *turn);
    }
}

Plaque plaque_of(Ui& ui, const Scene<Game>& scene, Side player) {
    const State& state = scene.visible;
    const Side colour = state.opening.colour_of(player);
    const auto& computer = scene.setup.seats.computer;
    Plaque plaque{stone_names[player], scene.seats[number_of(player)],
                  scene.setup.seats.is_computer(player)
                      ? ui.say(words::level, level_number(computer->level))
                      : colour_name(ui.language, colour),
                  Game::to_move(state) == player && !state.over(),
                  [&ui, colour](Rect square) { Goban::draw_sample(ui.paint, square, colour); }};
    if (state.rules.time) {
        const ClockReading clock = state.clocks.reading(player, scene.clock.elapsed(ui.now));
        plaque.clock = describe(clock);
        plaque.short_of_time = clock.left < 10s && (clock.in_periods || clock.periods == 0);
        if (plaque.short_of_time && plaque.to_move && !scene.playback &&
            scene.turn == Turn::person) {
            ui.tell("omok/clock", ui.say(spoken::short_of_time, plaque.seat.name));
        }
    }
    return plaque;
}

void redraw_each_second(Ui& ui, const Scene<Game>& scene) {
    if (!scene.clock.running() || scene.looking_back) {
        return;
    }
    const Clocks& clocks = scene.visible.clocks;
    const ClockReading clock = clocks.reading(clocks.running(), scene.clock.elapsed(ui.now));
    if (!clock.run_out) {
        ui.redraw_at(ui.now + (clock.left - 1ms) % 1s + 1ms);
    }
}

void match_marks(Ui& ui, const Scene<Game>& scene, const Goban& goban) {
    const State& state = scene.visible;
    if (const auto reach = state.opening.reach(state.position); reach && !state.over()) {
        const int middle = state.rules.size / 2;
        const float side = goban.spacing() * static_cast<float>(2 * *reach + 1);
        const Rect zone = Rect::around(goban.centre_of({middle, middle}), side, side);
        ui.paint.outline(zone, Goban::blue, goban.spacing() / 4, 2);
        ui.report("omok/zone", zone, std::to_string(2 * *reach + 1));
    }
    for (char letter = 'A'; const Cell offer : state.opening.offers()) {
        const std::string name(1, letter++);
        goban.draw_ghost(ui, offer, black, 0.55F);
        goban.draw_label(ui, offer, name, Goban::colour_of(white));
        ui.report("omok/offer/" + to_text(offer), goban.square_of(offer), name);
    }
    const Mistake* turn =
        scene.game_review != nullptr ? scene.game_review->turning_point() : nullptr;
    if (turn != nullptr && turn->played && turn->move <= std::ssize(state.plies)) {
        goban.draw_ring(ui, *turn->played, Goban::red);
        ui.report("omok/losing-move", goban.square_of(*turn->played), std::to_string(turn->move));
    }
}

}  // namespace

Message MatchPage::with_swap(const Ui& ui, const Scene<Game>& scene, const Message& said) {
    const auto& computer = scene.setup.seats.computer;
    if (!computer || scene.playback || scene.turn != Turn::person) {
        return said;
    }
    const Opening& opening = scene.visible.opening;
    const Side colour = opening.colour_of(opponent(computer->side));
    if (std::exchange(own_colour_, colour).value_or(colour) != colour && !may_choose_) {
        swapped_at_ = scene.position;
    }
    may_choose_ = opening.duty() == Duty::choose_colour;
    if (swapped_at_ != scene.position) {
        return said;
    }
    const std::string news = ui.say(words::swapped, scene.seats[number_of(computer->side)].name,
                                    colour_name(ui.language, colour));
    return {Message::Tone::news, said.tone == Message::Tone::news ? news + ' ' + said.text : news};
}

void MatchPage::draw(Ui& ui, const Scene<Game>& scene, Rect area, bool row_1_on_top,
                     bool numbered) {
    const State& state = scene.visible;
    redraw_each_second(ui, scene);
    if (!state.plies.empty() && !state.plies.back() && !state.over()) {
        ui.tell("omok/pass", ui.say(words::passed,
                                    colour_name(ui.language, opponent(state.position.to_move()))));
    }
    constexpr float room_for_questions = 34;
    const bool has_questions = state.rules.opening != OpeningRule::none;
    const DuelLayout layout(area, area.height,
                            has_questions ? room_for_questions : caption_height(area.width));
    std::vector<Answer> answers = scene.turn == Turn::person && !scene.playback
                                      ? questions_for(state)
                                      : std::vector<Answer>();
    if (state.over()) {
        scene.announce(announcement_of(ui.language, scene, layout.strip));
    } else if (scene.highlights.empty()) {
        Rect strip = layout.strip;
        if (answers.empty() && !state.plies.empty() && !ui.read_only) {
            strip.cut_left(size::control);
            // Its own click makes resigning take two.
            const bool raised = flag_raised_ == scene.position;
            if (button(ui, "omok/flag", strip.cut_right(size::control).centred(30, 30),
                       ui.say(words::give_up),
                       {.selected = raised,
                        .enabled = scene.turn == Turn::person,
                        .icon = icon::flag})) {
                flag_raised_ = raised ? std::nullopt : std::optional(scene.position);
            }
            answers = flag_raised_ == scene.position ? ways_out(state) : answers;
        }
        message(ui, strip,
                with_swap(ui, scene, own_message(ui, scene))
                    .with_refusal(complaint_.empty() ? scene.refusal_text : complaint_));
    }
    draw_plaques(ui, scene, Game::id, layout,
                 {plaque_of(ui, scene, Side::first), plaque_of(ui, scene, Side::second)});

    const auto level = suggested_level(scene);
    const Mistake* turn = scene.playback ? nullptr : move_to_try_again(scene);
    if (level || turn != nullptr) {
        offers_after_the_end(ui, scene, layout.caption, level, turn);
    } else if (answers.empty() && !typed_) {
        caption(ui, scene, layout.caption);
    } else if (!typed_) {
        answer_buttons(ui, scene, layout.caption, answers);
    }
    draw_board(ui, scene, layout, row_1_on_top, numbered);
}

std::optional<Cell> MatchPage::typed_move(Ui& ui, const Scene<Game>& scene, Rect row) {
    constexpr std::string_view id = "omok/typed-move";
    if (!typed_ && !scene.visible.over() && ui.pressed(Key{'m'})) {
        typed_.emplace();
        ui.focus.move_to(id);
    } else if (typed_ && !ui.focus.holds(id)) {
        typed_.reset();
        complaint_.clear();
        ui.screen.unfinished = true;
    }
    if (!typed_ ||
        !text_field(ui, id, row_of_buttons(row.centred(220, row.height)),
                    ui.say(spoken::typed_move), *typed_, {.faulty = !complaint_.empty()})) {
        return std::nullopt;
    }
    const GridSize size = scene.visible.position.marks().size();
    const auto point = parse_point(ascii_lower(without_spaces(fold_look_alikes(*typed_))));
    if (!typed_->empty() && (!point || !size.contains(*point))) {
        complaint_ = ui.say(spoken::no_such_point, excerpt(std::exchange(*typed_, {})),
                            in_capitals(Cell{size.width - 1, size.height - 1}));
        ui.focus.move_to(id);
        return std::nullopt;
    }
    return point;
}

void MatchPage::draw_board(Ui& ui, const Scene<Game>& scene, const DuelLayout& layout,
                           bool row_1_on_top, bool numbered) {
    const State& state = scene.visible;
    const Rect whole = magnifier_.update(ui, layout.board);
    const Goban goban(whole, state.rules.size, row_1_on_top, ui.paint.scale());
    std::optional<Cell> chosen = typed_move(ui, scene, layout.caption);
    if (chosen) {
        board_.show_cursor(goban, *chosen);
    }
    ui.paint.clipped(whole == layout.board ? ui.paint.clip() : layout.board, [&] {
        const auto pointed = board_.draw(
            ui, scene, goban,
            {.numbered = numbered, .draw_marks = [&] { match_marks(ui, scene, goban); }});
        chosen = chosen ? chosen : pointed;
    });
    ui.tell("omok/typing", ui.read_only ? "" : ui.say(spoken::typing_key), News::Kind::advice);
    if (chosen) {
        const bool offers = state.opening.duty() == Duty::offer_fifth;
        scene.play(offers ? Move(OfferFifth{*chosen}) : Move(*chosen));
    }
}

}  // namespace noripan::omok
