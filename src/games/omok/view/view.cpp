#include "games/omok/view/view.hpp"

#include "games/omok/text/game.hpp"
#include "games/omok/view/chance_plot.hpp"
#include "games/omok/view/options.hpp"
#include "games/omok/view/overlays.hpp"
#include "games/omok/view/picture.hpp"
#include "games/omok/view/second_try.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void flip_switch(const Scene<Game>& scene, const GameSwitch& which) {
    scene.set(which.setting(), !which.is_on(scene.settings));
}

void analyse_game(const Scene<Game>& scene) {
    const State whole = whole_game(scene);
    GameRecord record = record_of(whole);
    for (const Side colour : {black, white}) {
        const SeatName& seat = scene.seats[number_of(whole.opening.player_of(colour))];
        record.set_detail(GameRecord::player_keys[number_of(colour)],
                          seat.victory.empty() ? "" : seat.name);
    }
    scene.start_from(for_analysis({{std::move(record)}}, scene.visible.plies.size()));
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const float radius = square.width * 0.21F;
    const float pen = icon::pen(square);
    paint.disc(square.at(0.26F, 0.74F), radius + pen / 2, colour);
    paint.disc(square.at(0.74F, 0.26F), radius + pen / 2, colour);
    paint.ring(square.at(0.24F, 0.24F), radius * 0.85F, colour, pen);
    paint.ring(square.at(0.76F, 0.76F), radius * 0.85F, colour, pen);
}

std::vector<Remark> View::remarks(Language in, const Game::Review& review) {
    std::vector<Remark> all;
    for (const Mistake& mistake : review.mistakes) {
        const std::string played = in_capitals(mistake.played);
        if (mistake.turned) {
            all.push_back({mistake.steps, Remark::Weight::fatal, words::losing_move(in, played)});
        } else {
            all.push_back({mistake.steps, Remark::Weight::mistake,
                           mistake.fatal ? words::no_way_back(in, played)
                                         : words::slip(in, played, in_capitals(mistake.better))});
        }
    }
    return all;
}

bool View::has_row_1_on_top(const Scene<Game>& scene) const {
    return scene.source.format == "psq" ? !psq_flipped_ : rows_from_top.is_on(scene.settings);
}

void View::flip(const Scene<Game>& scene) {
    if (scene.source.format == "psq") {
        psq_flipped_ = !psq_flipped_;
    } else {
        flip_switch(scene, rows_from_top);
    }
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    legend_strip(ui, area, legend_of(ui, scene));
    if (scene.visible.analysis) {
        analysis_.draw(ui, scene, area, has_row_1_on_top(scene));
    } else {
        match_.draw(ui, scene, area, has_row_1_on_top(scene), move_numbers.is_on(scene.settings));
    }
    ui.even_if_read_only([&] {
        if (!ui.edit.field().empty()) {
            return;
        }
        if (ui.pressed(Key{'n'})) {
            flip_switch(scene, move_numbers);
        }
        if (scene.visible.analysis && ui.pressed(Key{'e'})) {
            flip_switch(scene, engine_thinks);
        }
        if (ui.pressed(Key{'f'})) {
            flip(scene);
        }
        if (ui.pressed(Key{'c'}, {.ctrl = true})) {
            copy_moves(ui, scene);
        }
    });
}

void View::copy_moves(Ui& ui, const Scene<Game>& scene) {
    const State& state = scene.visible;
    // A list has no way to say that stones were set up.
    if (state.start != StartPosition{}) {
        const Game::Record whole = for_analysis({{record_of(state)}}, 0);
        ui.host.set_clipboard(Game::export_file(whole, "sgf").value());
    } else if (!state.plies.empty()) {
        ui.host.set_clipboard(move_list(state.plies));
    }
    moves_copied_ = state.position.played().empty() ? 0 : scene.position;
}

void View::copy_picture(Ui& ui, const Scene<Game>& scene) {
    Canvas picture = board_picture(ui.paint, scene.visible, has_row_1_on_top(scene));
    if (ui.host.set_clipboard_picture(picture.image())) {
        picture_copied_ = scene.position;
    } else {
        scene.save({"omok.png", std::move(picture).into_png()});
    }
}

void View::exercise(Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area) {
    constexpr float widest_spacing = 64;
    const Rules& rules = scene.setup.rules;
    const Rect caption = area.cut_bottom(20, 2);
    const float side =
        std::min({area.width, area.height, widest_spacing * static_cast<float>(rules.size + 1)});
    const Goban goban(area.centred(side, side), rules.size, has_row_1_on_top(scene),
                      ui.paint.scale());
    if (const auto point = exercise_board_.draw(
            ui, scene, goban, {.shows_bans = exercise.task.aim != Task::Aim::ban})) {
        scene.play(*point);
    }
    ui.paint.text({caption.x, goban.frame().bottom() + 2, caption.width, caption.height},
                  ui.say(words::rules[static_cast<int>(rules.rule)]),
                  TextStyle{ui.theme.dim, size::small_text}.centred());
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (scene.visible.analysis) {
        record_cards_.draw(ui, scene, column);
        rule_card(ui, scene, column);
    }
    board_card(ui, scene, column);
}

std::string View::options(Ui& ui, Game::Setup& draft, std::string_view /*preset*/, Column& column) {
    game_options(ui, draft, column);
    return {};
}

void View::start(const Scene<Game>& scene, const Game::Setup& draft) {
    if (draft.rules.kind == Rules::Kind::from_position && draft.seats.computer &&
        !scene.visible.over()) {
        scene.start_from(for_playing_on(scene.visible, *draft.seats.computer));
    } else {
        scene.start(draft);
    }
}

void View::menu(Ui& ui, const Scene<Game>& scene, Column& column) {
    const bool has_stones = !scene.visible.position.played().empty();
    const auto item = [&](std::string_view id, const Label& label, Revision done_at,
                          std::string_view key) {
        return menu_item(ui, column, id,
                         ui.say(done_at == scene.position ? words::moves_copied : label), key,
                         has_stones);
    };
    menu_rule(ui, column);
    if (item("omok/copy", words::copy_moves, moves_copied_, "Ctrl+C")) {
        copy_moves(ui, scene);
    }
    if (item("omok/copy-picture", words::copy_picture, picture_copied_, "")) {
        copy_picture(ui, scene);
    }
    if (!scene.visible.analysis &&
        menu_item(ui, column, "omok/analyse", ui.say(words::analyse_game), "",
                  has_stones || scene.playback)) {
        analyse_game(scene);
    }
}

void View::board_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::board), [&](Column& body) {
        if (!scene.visible.analysis &&
            toggle(ui, "omok/numbers", body.take(28, 6), ui.say(move_numbers.label),
                   move_numbers.is_on(scene.settings), "N")) {
            flip_switch(scene, move_numbers);
        }
        if (toggle(ui, "omok/flip", body.take(28), ui.say(rows_from_top.label),
                   has_row_1_on_top(scene), "F")) {
            flip(scene);
        }
    });
}

void View::result_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (const GameReview* review = scene.game_review;
        review != nullptr && !review->line.plies.empty()) {
        card(ui, column, ui.say(words::how_lost), [&](Column& body) {
            if (const Mistake* turn = review->turning_point()) {
                paragraph(ui, body, describe(ui.language, *turn),
                          {ui.theme.text, size::small_text});
            }
            if (const Mistake* turn = move_to_try_again(scene)) {
                body.take(4);
                try_again_button(ui, scene, "omok/review/try-again", body.take(30, size::gap),
                                 *turn);
            }
            paragraph(ui, body, ui.say(words::chances), {ui.theme.dim, size::tiny_text});
            body.take(6);
            chance_plot(ui, body.take(56), *review, static_cast<int>(review->line.plies.size()),
                        static_cast<int>(scene.visible.plies.size()));
        });
    }
    if (scene.playback) {
        board_card(ui, scene, column);
    }
}

}  // namespace noripan::omok
