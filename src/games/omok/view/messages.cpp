#include "games/omok/view/messages.hpp"

#include "games/omok/text/game.hpp"

namespace noripan::omok {

using namespace ui;

constexpr float width_for_one_line = 620;

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    using enum Message::Tone;
    const Language in = ui.language;
    const Position& position = scene.visible.position;
    if (const Advice* advice = scene.hint()) {
        return {news, describe(in, *advice)};
    }
    if (scene.awaits_hint) {
        return {prompt, words::thinking(in)};
    }
    if (scene.turn == Turn::computer && !scene.playback) {
        return {turn, duel_words::computers_move(in)};
    }
    if (position.played().empty() && !scene.playback) {
        return {turn, words::first_move(in)};
    }
    const bool is_yours = scene.setup.seats.computer && !scene.playback;
    return {turn, (is_yours ? duel_words::your_move : duel_words::to_move)(
                      in, colour_name(in, position.to_move()))};
}

Announcement announcement_of(Language in, const Scene<Game>& scene, Rect place) {
    Announcement said{place, duel_words::drawn(in)};
    if (const auto winner = scene.outcome.winner) {
        said.headline = scene.seats[number_of(*winner)].victory;
        said.headline =
            said.headline.empty() ? words::wins(in, colour_name(in, *winner)) : said.headline;
    }
    said.figure = text::move_count(in, static_cast<int>(scene.visible.position.played().size()));
    if (const Game::Review* turn = scene.review();
        turn != nullptr && *turn &&
        (scene.outcome.status == Status::lost || !scene.setup.seats.computer)) {
        said.detail = describe(in, **turn);
    }
    said.to_share = "⚫⚪ " + describe(in, scene.setup);
    return said;
}

float caption_height(float width) {
    return width < width_for_one_line ? 34 : 22;
}

void caption(Ui& ui, const Scene<Game>& scene, Rect rect) {
    const int lines = rect.width < width_for_one_line ? 2 : 1;
    const Position& position = scene.visible.position;
    const int rule = static_cast<int>(scene.setup.rules.rule);
    std::string text = ui.say(words::rule_summaries[rule]);
    TextStyle style = TextStyle{ui.theme.dim, size::small_text}.centred();
    if (scene.revealed != nullptr && !position.over()) {
        const BestLine* line = scene.solution();
        text = line != nullptr ? describe(ui.language, *line, position.to_move())
                               : ui.say(words::thinking);
        style.colour = ui.theme.text;
        ui.report("omok/verdict", rect, line != nullptr ? text : "");
    } else if (scene.analysing && !position.over()) {
        text = ui.say(scene.analysis() != nullptr ? words::survey_key : words::thinking);
    }
    text = fmt::format("{} · {}", ui.say(words::rules[rule]), text);
    const std::string_view first =
        lines == 1 ? text : ui.paint.wrap(text, rect.width, style).front();
    ui.paint.text(rect.row(0, lines), first, style);
    ui.paint.text(rect.row(1, lines), trim(std::string_view(text).substr(first.size())), style);
    ui.report("omok/rule", rect, rule_names[scene.setup.rules.rule]);
}

}  // namespace noripan::omok
