#include "games/omok/view/analysis/explorer_list.hpp"

#include "games/omok/text/explorer.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/view/overlays.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

struct ExplorerColumns {
    explicit ExplorerColumns(Rect row)
        : move(row.cut_left(30)),
          games(row.cut_left(row.width > 240 ? 54 : 44, 6)),
          engine(row.cut_right(row.width > 190 ? 46 : 38, 2)),
          results(row) {}

    Rect move;
    Rect games;
    Rect engine;
    Rect results;
};

void explorer_heading(Ui& ui, Rect row) {
    const ExplorerColumns columns(row);
    const TextStyle style{ui.theme.dim, size::tiny_text};
    const bool is_wide =
        ui.paint.width_of(ui.say(words::results_column), style) < columns.results.width;
    ui.paint.text(columns.games, ui.say(words::games_column), style.flush_right());
    ui.paint.text(columns.results,
                  ui.say(is_wide ? words::results_column : words::results_in_brief),
                  style.centred());
    ui.paint.text(columns.engine, ui.say(words::engine_column), style.flush_right());
}

/// Black's wins, the draws and White's wins, among the games whose result is known.
void results_bar(Ui& ui, Rect bar, const Results& results) {
    const auto [blacks, whites] = results.wins;
    const auto known = static_cast<float>(blacks + results.draws + whites);
    Rect rest = bar;
    for (const auto& [count, colour, ink] :
         {std::tuple(blacks, Goban::colour_of(black), Goban::colour_of(white)),
          {results.draws, rgb(0xa9adb5), Goban::colour_of(black)},
          {whites, Goban::colour_of(white), Goban::colour_of(black)}}) {
        if (count == 0) {
            continue;
        }
        const float share = static_cast<float>(count) / known;
        const Rect part = rest.cut_left(bar.width * share);
        ui.paint.fill(part, colour);
        const TextStyle style = TextStyle{ink, size::tiny_text}.centred();
        if (const std::string percent = fmt::format("{:.0f}%", 100 * share);
            ui.paint.width_of(percent, style) + 2 < part.width) {
            ui.paint.text(part, percent, style);
        }
    }
    ui.paint.outline(bar, ui.theme.dim, 0);
}

/// Empty unless the move is among those that the engine has rated.
std::string engine_chance(const Assessment* found, const BookMove& move) {
    if (found == nullptr) {
        return {};
    }
    const auto rated =
        std::ranges::find_first_of(found->survey.moves, move.points, {}, &Survey::RatedMove::point);
    return rated != found->survey.moves.end() ? fmt::format("{:.0f}%", 100 * rated->chance) : "";
}

void book_row(Ui& ui, const Scene<Game>& scene, Rect row, const BookMove& move,
              const std::string& chance) {
    const Cell point = move.points.front();
    const Results& results = move.results;
    std::string said =
        ui.say(words::move_results, in_capitals(point), ui.say(words::game_count, results.games),
               results.wins[0], results.wins[1], results.draws);
    if (!chance.empty()) {
        said += ' ' + ui.say(words::engine_gives,
                             colour_name(ui.language, scene.visible.position.to_move()), chance);
    }
    if (list_row(ui, "omok/explorer/move/" + point_name(point), row, said)) {
        scene.play(point);
    }
    ui.explain(row, said);
    const ExplorerColumns columns(row.inset(4, 0));
    const TextStyle style{ui.theme.text, size::small_text};
    ui.silently([&] {
        ui.paint.text(columns.move, in_capitals(point), style.bold());
        ui.paint.text(columns.games, std::to_string(results.games), style.flush_right());
        results_bar(ui, columns.results.inset(0, 4), results);
        ui.paint.text(columns.engine, chance.empty() ? "–" : chance, style.flush_right());
    });
}

void book_rows(Ui& ui, const Scene<Game>& scene, Column& column, const BookPage& page) {
    const Assessment* found = assessment_in(scene);
    explorer_heading(ui, column.take(18).inset(4, 0));
    for (const BookMove& move : page.moves) {
        book_row(ui, scene, column.take(24), move, engine_chance(found, move));
    }
}

/// The board's rule may be why nothing is found.
void other_rules(Ui& ui, const Scene<Game>& scene, Column& column, const BookPage& page) {
    for (const Rule rule : every_rule) {
        const int games = page.games[static_cast<int>(rule)];
        if (rule != scene.visible.rules.rule && games > 0 &&
            button(ui, fmt::format("omok/explorer/rule/{}", rule_names[rule]), column.take(28, 4),
                   ui.say(words::switch_rule, ui.say(words::rules[static_cast<int>(rule)]),
                          ui.say(words::game_count, games)),
                   {.stands_out = true, .text_size = size::small_text})) {
            scene.play(rule);
        }
    }
}

void imported_files(Ui& ui, const Scene<Game>& scene, Column& column, const ExplorerGames& games) {
    if (button(ui, "omok/explorer/import", column.take(28, 4), ui.say(words::import_games),
               {.text_size = size::small_text, .sign = icon::folder})) {
        scene.ask(AskForFile{.title = words::import_games, .imports_for = scene.game});
    }
    const TextStyle style{ui.theme.dim, size::small_text};
    for (int number = 1; const ImportedFile& file : games.files) {
        Rect row = column.take(26, 2);
        if (button(ui, fmt::format("omok/explorer/remove/{}", number++), row.cut_right(26, 6),
                   ui.say(words::remove_file, file.name), {.icon = icon::close})) {
            scene.ask(AskStore{scene.game, remove_from_explorer(file.digest)});
        }
        const std::string count = ui.say(words::game_count, file.games);
        ui.paint.text(row.cut_right(ui.paint.width_of(count, style) + 2, 4), count, style);
        ui.paint.text(row.inset(4, 0), file.name, style);
    }
}

}  // namespace

const BookPage& ExplorerList::page_for(const Scene<Game>& scene, const ExplorerGames& games) {
    const Question question{scene.position, source_, games.own, games.imported};
    if (std::exchange(question_, question) != question) {
        std::vector<const Book*> books;
        if (source_ != Source::imported) {
            books.push_back(games.own.get());
        }
        if (source_ != Source::own) {
            books.push_back(games.imported.get());
        }
        page_ = look_up(books, scene.visible.position, scene.visible.rules.rule);
        scroll_ = {};
    }
    return page_;
}

void ExplorerList::draw(Ui& ui, const Scene<Game>& scene, Rect area) {
    if (!std::exchange(has_asked_store_, true)) {
        scene.ask(AskStore{scene.game, open_explorer()});
    }
    const TextStyle note{ui.theme.dim, size::small_text};
    const auto* games = std::any_cast<ExplorerGames>(scene.kept);
    if (games == nullptr) {
        ui.paint.text(area.cut_top(24), ui.say(words::reading_games), note);
        return;
    }
    const bool has_both = !games->own->empty() && !games->imported->empty();
    source_ = has_both ? source_ : Source::all;
    const BookPage& page = page_for(scene, *games);
    scroll_.column(ui, "scroll/omok/explorer", area, [&](Column& column) {
        if (page.moves.empty()) {
            const bool has_none = games->own->empty() && games->imported->empty();
            Column inside{column.x + 4, column.y, column.width - 4};
            paragraph(ui, inside, ui.say(has_none ? words::no_games_yet : words::no_games_here),
                      note);
            column.y = inside.y + 4;
            other_rules(ui, scene, column, page);
        } else {
            book_rows(ui, scene, column, page);
        }
        column.y += size::gap;
        constexpr std::array<std::string_view, 3> names{"all", "mine", "imported"};
        if (const auto picked = has_both ? segmented(ui, "omok/explorer/source", column.take(28, 6),
                                                     choices(ui, names, words::game_sources),
                                                     static_cast<int>(source_))
                                         : std::nullopt) {
            source_ = static_cast<Source>(*picked);
            ui.screen.unfinished = true;
        }
        imported_files(ui, scene, column, *games);
        column.y += card_gap;
    });
}

}  // namespace noripan::omok
