#include "games/omok/view/messages.hpp"

#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "games/omok/view/overlays.hpp"

namespace noripan::omok {

using namespace ui;

constexpr float width_for_one_line = 620;

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    using enum Message::Tone;
    const Language in = ui.language;
    const State& state = scene.visible;
    const std::string colour = colour_name(in, state.position.to_move());
    const std::string& player = scene.seats[number_of(Game::to_move(state))].name;
    if (scene.nudge() != nullptr) {
        return {news, scene.nudge_text};
    }
    if (const Advice* advice = hint_in(scene)) {
        return {news, describe(in, *advice)};
    }
    // For a colour or a draw, the chances are the advice.
    if (scene.hint() != nullptr && !scene.hint()->lines.empty()) {
        return {news, describe(in, scene.hint()->lines.front(), state.position.to_move())};
    }
    if (scene.awaits_hint) {
        return {prompt, words::thinking(in)};
    }
    if (scene.playback) {
        return {turn, duel_words::to_move(in, colour)};
    }
    if (scene.turn == Turn::computer) {
        return {turn, duel_words::computers_move(in, player)};
    }
    if (state.draw_offered) {
        return {news, words::draw_question(in, player)};
    }
    if (state.opening.duty() != Duty::play) {
        const std::string whom = scene.viewer ? "" : player + ": ";
        return {news, whom + opening_prompt(in, state)};
    }
    if (state.draw_declined) {
        return {news, words::draw_declined(in)};
    }
    if (state.position.played().empty()) {
        return {turn, words::first_move(in)};
    }
    const bool after_pass = !state.plies.empty() && !state.plies.back();
    const std::string other = colour_name(in, opponent(state.position.to_move()));
    return {turn, (after_pass ? words::passed(in, other) + ' ' : "") +
                      (scene.viewer ? duel_words::your_move : duel_words::to_move)(in, colour)};
}

Announcement announcement_of(Language in, const Scene<Game>& scene, Rect place) {
    Announcement said{place, duel_words::drawn(in)};
    if (const auto winner = scene.outcome.winner) {
        said.headline = scene.seats[number_of(*winner)].victory;
        said.headline =
            said.headline.empty()
                ? words::wins(in, colour_name(in, scene.visible.opening.colour_of(*winner)))
                : said.headline;
    }
    said.figure = text::move_count(in, static_cast<int>(scene.visible.plies.size()));
    const Mistake* turn = scene.review() != nullptr ? scene.review()->turning_point() : nullptr;
    if (scene.visible.early_end) {
        said.detail = describe(in, *scene.visible.early_end);
    } else if (turn != nullptr &&
               (scene.outcome.status == Status::lost || !scene.setup.seats.computer)) {
        said.detail = describe(in, *turn);
    }
    said.to_share = "⚫⚪ " + describe(in, scene.setup);
    return said;
}

std::string opening_name(Language in, const State& state) {
    const bool applies = state.rules.rule == Rule::renju &&
                         state.rules.size == board_sizes.front() && state.start == StartPosition{};
    const auto opening = applies ? named_opening(state.plies) : std::nullopt;
    return opening ? name_of(in, *opening) : "";
}

float caption_height(float width) {
    return width < width_for_one_line ? 34 : 22;
}

void caption(Ui& ui, const Scene<Game>& scene, Rect rect) {
    const int lines = rect.width < width_for_one_line ? 2 : 1;
    const State& state = scene.visible;
    const int rule = static_cast<int>(state.rules.rule);
    std::string text = ui.say(words::rule_summaries[rule]);
    TextStyle style = TextStyle{ui.theme.dim, size::small_text}.centred();
    constexpr std::size_t opening_moves = 6;
    if (scene.revealed != nullptr && !state.over()) {
        const BestLine* line = best_line_in(scene);
        text = line != nullptr ? describe(ui.language, *line, state.position.to_move())
                               : ui.say(words::thinking);
        style.colour = ui.theme.text;
        ui.report("omok/verdict", rect, line != nullptr ? text : "");
        if (ui.asks(Ask::state)) {
            ui.speak(text);
        }
    } else if (scene.analysing && !state.over()) {
        text = ui.say(survey_in(scene) != nullptr ? words::survey_key : words::thinking);
    } else if (const std::string name = opening_name(ui.language, state);
               !name.empty() && state.plies.size() <= opening_moves) {
        text = name;
        ui.report("omok/opening", rect, name);
    }
    text = fmt::format("{} · {}", ui.say(words::rules[rule]), text);
    const std::string_view first =
        lines == 1 ? text : ui.paint.wrap(text, rect.width, style).front();
    ui.paint.text(rect.row(0, lines), first, style);
    ui.paint.text(rect.row(1, lines), trim(std::string_view(text).substr(first.size())), style);
    ui.report("omok/rule", rect, rule_names[scene.setup.rules.rule]);
}

}  // namespace noripan::omok
