#include "games/omok/view/analysis/record_cards.hpp"

#include "base/unicode.hpp"
#include "games/omok/text/analysis.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/view/analysis/tree_list.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/encoding_choice.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void code_page_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::text_language), [&](Column& body) {
        if (const auto picked = encoding_choice(ui, "omok/decode", body,
                                                scene.visible.analysis->undecoded_text())) {
            scene.play(DecodeTexts{*picked});
        }
    });
}

void details_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    const GameRecord& record = scene.visible.analysis->record();
    card(ui, column, ui.say(words::record), [&](Column& body) {
        for (const Side side : {black, white}) {
            const std::string_view before = record.player(side);
            if (!is_editable(before)) {
                ui.paint.text(body.take(30, 6), excerpt(before), {ui.theme.dim});
                continue;
            }
            std::string name(before);
            text_field(ui, fmt::format("omok/name/{}", stone_names[side]), body.take(30, 6),
                       colour_name(ui.language, side), name);
            if (name != before) {
                scene.play(SetText{std::string(GameRecord::player_keys[number_of(side)]), name});
            }
        }
        const std::array<Outcome, 4> results{
            {{}, {Status::won, black}, {Status::drawn}, {Status::won, white}}};
        const std::vector<Choice> names{{"none", "–"}, {"B", "1:0"}, {"draw", "½"}, {"W", "0:1"}};
        const auto now =
            static_cast<int>(std::ranges::find(results, record.result()) - results.begin());
        if (const auto chosen = segmented(ui, "omok/result", body.take(30), names, now)) {
            GameRecord edited;
            edited.set_result(results[*chosen]);
            scene.play(SetText{std::string(GameRecord::result_key),
                               std::string(edited.detail(GameRecord::result_key))});
        }
    });
}

}  // namespace

void RecordCards::games_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    constexpr int page_size = 8;
    const AnalysisBoard& board = *scene.visible.analysis;
    const std::vector<GameRecord>& games = board.records().games;
    const int count = static_cast<int>(games.size());
    const int last_page = (count - 1) / page_size;
    const int page = std::clamp(board.index() / page_size + pages_turned_, 0, last_page);
    card(ui, column, ui.say(words::game_of, board.index() + 1, count), [&](Column& body) {
        for (int index = page * page_size; index < std::min(count, (page + 1) * page_size);
             ++index) {
            const std::string title = title_of(ui.language, games[index]);
            const std::string text = fmt::format(
                "{}. {}", index + 1,
                title.empty() ? ui.say(text::move_count, games[index].tree.move_count()) : title);
            const Rect row = body.take(28, 2);
            if (list_row(ui, "omok/game/" + std::to_string(index + 1), row, text,
                         index == board.index())) {
                scene.play(ChooseRecord{index});
                pages_turned_ = 0;
            }
            ui.paint.text(row.inset(6, 0), text, {ui.theme.text, size::small_text});
            ui.explain(row, text);
        }
        if (last_page > 0) {
            const Rect row = body.take(28);
            if (button(ui, "omok/games/earlier", row.column(0, 2, 4), ui.say(words::earlier_games),
                       {.enabled = page > 0, .icon = icon::previous})) {
                --pages_turned_;
            }
            if (button(ui, "omok/games/later", row.column(1, 2, 4), ui.say(words::later_games),
                       {.enabled = page < last_page, .icon = icon::next})) {
                ++pages_turned_;
            }
        }
    });
}

void RecordCards::draw(Ui& ui, const Scene<Game>& scene, Column& column) {
    const AnalysisBoard& board = *scene.visible.analysis;
    if (!board.undecoded_text().empty()) {
        code_page_card(ui, scene, column);
    }
    if (board.records().games.size() > 1) {
        games_card(ui, scene, column);
    }
    details_card(ui, scene, column);
}

}  // namespace noripan::omok
