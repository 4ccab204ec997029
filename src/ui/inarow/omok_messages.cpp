#include "ui/inarow/omok_messages.hpp"

#include "text/omok.hpp"

namespace noripan::inarow {

using namespace ui;

Message omok_message(const Ui& ui, const Scene<Omok>& scene) {
    using enum Message::Tone;
    const Language in = ui.language();
    const Position& position = scene.visible.position;
    if (position.over()) {
        const auto [status, winner] = Omok::outcome(scene.visible);
        return {status == Status::lost ? failure : success,
                winner ? omok_words::wins(in, colour_name(in, *winner)) : words::drawn(in)};
    }
    if (const Advice* advice = scene.hint()) {
        return {news, describe(in, *advice)};
    }
    if (scene.awaits_hint) {
        return {prompt, omok_words::thinking(in)};
    }
    if (scene.turn == Turn::computer && !scene.playback) {
        return {turn, words::computers_move(in)};
    }
    if (position.played().empty() && !scene.playback) {
        return {turn, omok_words::first_move(in)};
    }
    const bool is_yours = scene.setup.computer && !scene.playback;
    return {turn, (is_yours ? words::your_move : words::to_move)(
                      in, colour_name(in, position.to_move()))};
}

void omok_caption(Ui& ui, const Scene<Omok>& scene, Rect& area) {
    // Room for the longest text, so that the board does not jump when the text changes.
    constexpr float width_for_one_line = 520;
    const int lines = area.width < width_for_one_line ? 2 : 1;
    const Rect rect = area.cut_bottom(lines == 1 ? rule_line_height : 1.6F * rule_line_height);
    const Position& position = scene.visible.position;
    const int rule = static_cast<int>(scene.setup.rule);
    std::string text = ui.say(omok_words::rule_summaries[rule]);
    TextStyle style = TextStyle{ui.theme.dim, size::small_text}.centred();
    if (scene.revealed != nullptr && !position.over()) {
        const BestLine* line = scene.solution();
        text = line != nullptr ? describe(ui.language(), *line, position.to_move())
                               : ui.say(omok_words::thinking);
        style.colour = ui.theme.text;
        ui.report("omok/verdict", rect, line != nullptr ? text : "");
    } else if (scene.analysing && !position.over()) {
        text = ui.say(scene.analysis() != nullptr ? omok_words::survey_key : omok_words::thinking);
    }
    text = fmt::format("{} · {}", ui.say(omok_words::rules[rule]), text);
    const std::string_view first =
        lines == 1 ? text : ui.paint.wrap(text, rect.width, style).front();
    ui.paint.text(rect.row(0, lines), first, style);
    ui.paint.text(rect.row(1, lines), trim(std::string_view(text).substr(first.size())), style);
    ui.report("omok/rule", rect, rule_names[scene.setup.rule]);
}

}  // namespace noripan::inarow
