// The cards that compare: presets, setups, and the ten best games.

#include <fmt/ranges.h>

#include "shell/records/cards.hpp"
#include "shell/text/people.hpp"
#include "shell/text/records.hpp"
#include "toolkit/paint/portraits.hpp"

namespace noripan::ui {
namespace {

constexpr float table_row_height = 28;

/// A name at the left, then figures flush right.
void table_row(Ui& ui, Rect row, std::string_view name, const std::vector<std::string>& figures,
               bool ends_in_score, const TextStyle& style) {
    // A row has a name for listeners, with each figure after its heading.
    ui.silently([&] {
        row = row.inset(size::gap, 0);
        for (auto figure = figures.rbegin(); figure != figures.rend(); ++figure) {
            const bool is_score = ends_in_score && figure == figures.rbegin();
            ui.paint.text(row.cut_right(is_score ? 78 : 56), *figure, style.flush_right());
        }
        ui.paint.text(row, name, style);
    });
}

/// Says what a table's columns are, and fills them in.
struct SummaryColumns {
    Language in;
    bool wins = true;
    std::optional<Measure> measure;

    std::vector<std::string> headings() const {
        std::vector row{text::games_played(in)};
        if (wins) {
            row.insert(row.end(), {text::wins(in), text::win_rate(in), text::streak(in)});
        }
        if (measure) {
            row.push_back(text::best(in));
        }
        return row;
    }

    std::string best(const Summary& summary) const {
        return measure && summary.best_score
                   ? text::describe_score(in, *measure, *summary.best_score)
                   : "-";
    }

    /// Between two people, or with nothing to win, only the games are counted.
    std::vector<std::string> figures(const Summary& summary, Players players) const {
        std::vector row{std::to_string(summary.games)};
        if (is_personal(players)) {
            row.insert(row.end(), {std::to_string(summary.wins), text::percent(summary.win_rate()),
                                   std::to_string(summary.streak), best(summary)});
        }
        row.resize(headings().size());
        return row;
    }

    std::string spoken(std::string name, const PresetRecords& records) const {
        const std::vector values = figures(records.summary, records.players);
        for (std::size_t column = 0; const std::string& heading : headings()) {
            const std::string& value = values[column++];
            name += value.empty() || value == "-" ? "" : fmt::format(", {} {}", heading, value);
        }
        return name;
    }

    std::string for_map(const Summary& summary, Players players) const {
        const auto own = [&](int count) {
            return is_personal(players) ? std::to_string(count) : "-";
        };
        return fmt::format("{} | {} | {} | {}{}", summary.games, own(summary.wins),
                           own(summary.streak), own(summary.best_streak),
                           measure ? " | " + best(summary) : "");
    }
};

bool summary_row(Ui& ui, Column& body, const std::string& id, const std::string& name,
                 const SummaryColumns& columns, const PresetRecords& records, bool chosen) {
    const Rect row = body.take(table_row_height);
    const bool pressed = list_row(ui, id, row, columns.for_map(records.summary, records.players),
                                  chosen, columns.spoken(name, records));
    const TextStyle style{ui.theme.text};
    table_row(ui, row, name, columns.figures(records.summary, records.players),
              columns.measure.has_value(), chosen ? style.bold() : style);
    return pressed;
}

}  // namespace

void presets_card(const ShellPass& pass, const RecordsView& view, Column& column) {
    Ui& ui = pass.ui;
    const RecordsQuery& query = view.query;
    const SummaryColumns columns{
        ui.language, std::ranges::any_of(view.presets, is_personal, &PresetRecords::players),
        query.game->has.score};
    card(ui, column, "", [&](Column& body) {
        table_row(ui, body.take(22), "", columns.headings(), columns.measure.has_value(),
                  {ui.theme.dim, size::small_text});
        for (std::size_t i = 0; i < view.presets.size(); ++i) {
            const std::string_view preset = query.game->categories[i];
            const bool chosen = preset == query.preset;
            if (view.presets[i].summary.games > 0 &&
                summary_row(ui, body, fmt::format("records/preset/{}", preset),
                            ui.say(query.game->category_label(preset)), columns, view.presets[i],
                            chosen)) {
                load_records(pass, {query.game, preset, query.collection, {}, query.period});
            }
        }
        if (columns.wins && query.collection == Collection::own &&
            view.chosen_preset().summary.assisted > 0) {
            body.y += 6;
            paragraph(ui, body, ui.say(text::honest_only), {ui.theme.dim, size::small_text});
        }
    });
}

void setups_card(const ShellPass& pass, const RecordsView& view, Column& column) {
    Ui& ui = pass.ui;
    const RecordsQuery& query = view.query;
    const PresetRecords& preset = view.chosen_preset();
    if (preset.summary.best_score ||
        view.setups.size() < (preset.players == Players::one ? 2 : 1) ||
        describe_setup(ui.language, query.game, view.setups.begin()->first).empty()) {
        return;
    }
    const SummaryColumns columns{ui.language, is_personal(preset.players)};
    card(ui, column, ui.say(text::by_setup), [&](Column& body) {
        table_row(ui, body.take(22), "", columns.headings(), columns.measure.has_value(),
                  {ui.theme.dim, size::small_text});
        for (const auto& [setup, summary] : view.setups) {
            const bool chosen = query.setup == setup;
            if (summary_row(ui, body, "records/by/" + setup,
                            describe_setup(ui.language, query.game, setup), columns,
                            {summary, preset.players}, chosen)) {
                RecordsQuery narrowed = query;
                narrowed.setup = chosen ? std::nullopt : std::optional(setup);
                load_records(pass, narrowed);
            }
        }
    });
}

void head_to_head_card(const ShellPass& pass, const RecordsView& view, Column& column) {
    Ui& ui = pass.ui;
    std::vector<HeadToHead> rivals = pass.state.people.head_to_head;
    std::erase_if(rivals, [&](const HeadToHead& one) { return one.game != view.query.game; });
    if (rivals.empty() || view.query.collection != Collection::own) {
        return;
    }
    card(ui, column, ui.say(text::head_to_head), [&](Column& body) {
        for (const auto& [game, rival, score] : rivals) {
            Rect row = body.take(36, 4);
            const std::string name =
                text::shown_name(ui.language, rival.name, pass.state.people.number_of(rival));
            const std::string said = text::describe(ui.language, score);
            ui.report("records/rival/" + name, row, said);
            draw_portrait(ui.paint, row.cut_left(36, 10), rival.face);
            ui.paint.text(row, name, TextStyle{ui.theme.text}.bold());
            ui.paint.text(row, said, TextStyle{ui.theme.text}.flush_right());
        }
    });
}

void top_ten_card(const ShellPass& pass, const RecordsView& view, Column& column) {
    Ui& ui = pass.ui;
    const auto measure = view.query.game->has.score;
    const std::vector<RankedGame>& best = view.progress.top_ten;
    if (!measure || best.empty()) {
        return;
    }
    card(ui, column, ui.say(text::top_ten), [&](Column& body) {
        const int rows = std::min(static_cast<int>(best.size()), 5);
        const Rect area = body.take(table_row_height * static_cast<float>(rows));
        for (int place = 0; const RankedGame& game : best) {
            Rect row = area.row(place % rows, rows).column(place / rows, 2, 28);
            const std::string score = text::describe_score(ui.language, *measure, game.score);
            const std::string number = std::to_string(++place);
            if (list_row(ui, "records/top/" + number, row, score)) {
                pass.actions.emplace_back(
                    RequestIo{io::OpenRecord{game.id, view.query.collection}});
            }
            row = row.inset(4, 0);
            const Rect medal = row.cut_left(22, size::gap);
            if (place == 1) {
                ui.paint.disc(medal.centre(), 11, ui.theme.warning);
            }
            ui.paint.text(
                medal, number,
                TextStyle{place == 1 ? ui.theme.on_colour : ui.theme.dim, size::small_text}
                    .bold()
                    .centred());
            if (game.paused) {
                const Rect sign = row.cut_right(12, 4).centred(12, 12);
                icon::pause(ui.paint, sign, ui.theme.info);
                ui.explain(sign, ui.say(text::was_paused));
                ui.report("records/top/" + number + "/paused", sign, "");
            }
            ui.paint.text(row, score, TextStyle{ui.theme.text}.bold());
            ui.paint.text(row, to_text(local_day(game.date)),
                          TextStyle{ui.theme.dim, size::small_text}.flush_right());
        }
    });
}

}  // namespace noripan::ui
