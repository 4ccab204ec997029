#include "games/ladder/view/draw_picture.hpp"

#include "games/ladder/view/draw_layout.hpp"
#include "toolkit/paint/canvas.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr float page_margin = 32;
constexpr float line_pitch = 30;
constexpr float letter_size = 20;
constexpr float min_page_width = 960;
constexpr float table_column_width = 440;

void paint_ladder(Canvas& canvas, const Theme& theme, const Drawing& drawing, const Group& group,
                  const Visible& draw) {
    const float pen = drawing.frame().pen;
    for (int rail = 0; rail < rail_count(draw.ladder); ++rail) {
        canvas.stroke(std::array{drawing.name(rail).centre(), drawing.result(rail).centre()},
                      wood(theme), pen);
    }
    for (const Cell gap : draw.ladder.cells()) {
        if (draw.ladder[gap] != Rung::none) {
            canvas.stroke(drawing.rung(draw.ladder[gap], gap), wood(theme), pen);
        }
    }
    const auto leads = [&](const Path& path) {
        return stands_out(group, draw.results[path.end()]);
    };
    const bool any_leads = std::ranges::any_of(draw.paths, leads);
    std::vector<Path> paths = draw.paths;
    std::ranges::stable_partition(paths, std::not_fn(leads));
    for (const Path& path : paths) {
        const float fading = any_leads && !leads(path) ? 0.6F : 0;
        canvas.stroke(drawing.trail(path, 1),
                      mix(player_colour(theme, path.start()), theme.card, fading), pen);
    }
    const auto label = [&](Rect box, const std::string& text, Colour colour, bool filled) {
        canvas.fill(box, colour, size::corner);
        canvas.fill(box.inset(2), filled ? colour : theme.card, size::corner - 2);
        canvas.text(box.inset(4, 0), text,
                    TextStyle{filled ? theme.on_colour : theme.text, letter_size}.bold().centred());
    };
    for (int rail = 0; rail < rail_count(draw.ladder); ++rail) {
        label(drawing.name(rail), draw.names[rail], player_colour(theme, rail), true);
        if (const auto path = std::ranges::find(paths, rail, &Path::end); path != paths.end()) {
            label(drawing.result(rail), draw.results[rail], player_colour(theme, path->start()),
                  leads(*path));
        } else {
            label(drawing.result(rail), "?", theme.line, false);
        }
    }
}

}  // namespace

Document as_picture(const Ui& ui, const ShownDraw& shown) {
    const Group& group = shown.group;
    const Visible& draw = shown.visible;
    const Theme& theme = theme_of(ui::ThemeChoice::light);
    const int rails = rail_count(draw.ladder);
    const int tiers = rails <= 8 ? 1 : (rails <= 16 ? 2 : 3);
    float label_width = 124;
    for (const std::string& name : draw.names) {
        const float wanted =
            ui.paint.width_of(name, TextStyle{{}, letter_size}.bold()) + 2 * size::gap;
        label_width = std::clamp(wanted, label_width, 220.0F);
    }
    const float width = std::max(
        (label_width + 5) / static_cast<float>(tiers) * static_cast<float>(rails - 1) + label_width,
        min_page_width);
    const float rungs_height = std::max(12 * static_cast<float>(draw.ladder.size().height), 380.0F);
    const float labels_height = 38 * static_cast<float>(tiers);
    const auto columns = static_cast<int>(width / table_column_width);
    const int table_rows = (rails + columns - 1) / columns;

    std::vector<std::string> notes = warnings_of(ui.language, group, shown.circumstances);
    const std::size_t warnings = notes.size();
    constexpr std::size_t max_notes = 200;
    std::ranges::move(conditions_of(ui.language, group), std::back_inserter(notes));
    std::ranges::move(changes_of(ui.language, group, draw), std::back_inserter(notes));
    notes.resize(std::min(notes.size(), max_notes));
    notes.push_back(ui.say(words::seal_line, spaced(draw.seal)));

    const float height = line_pitch * static_cast<float>(4 + notes.size() + table_rows) +
                         2 * labels_height + rungs_height + 2 * Drawing::lead;
    Rect page{page_margin, page_margin, width, height};
    Canvas canvas(
        ui.paint,
        {static_cast<int>(width + 2 * page_margin), static_cast<int>(height + 2 * page_margin)},
        theme.card);
    Rect heading = page.cut_top(line_pitch, line_pitch);
    canvas.text(heading.cut_right(400), subtitle_of(ui.language, group, shown.today),
                TextStyle{theme.dim, letter_size}.flush_right());
    canvas.text(heading, title_of(ui.language, group), TextStyle{theme.text, 30}.bold());

    Frame frame{.label_width = label_width, .tiers = tiers, .pen = 3};
    frame.names = page.cut_top(labels_height, Drawing::lead);
    frame.body = page.cut_top(rungs_height, Drawing::lead).inset(label_width / 2, 0);
    frame.results = page.cut_top(labels_height, line_pitch);
    paint_ladder(canvas, theme, Drawing(draw.ladder.size(), frame), group, draw);

    const Rect table = page.cut_top(line_pitch * static_cast<float>(table_rows), line_pitch);
    for (int place = 0; const int rail : in_order_of_results(group, draw)) {
        const std::string result = result_for(draw, rail);
        Rect row = table.column(place / table_rows, columns, page_margin)
                       .row(place % table_rows, table_rows);
        ++place;
        canvas.text(row.cut_left(row.width / 2, size::gap), draw.names[rail],
                    TextStyle{theme.text, letter_size}.flush_right());
        canvas.text(row, "→ " + (result.empty() ? "?" : result),
                    TextStyle{theme.text, letter_size}.bold());
    }
    for (std::size_t i = 0; i < notes.size(); ++i) {
        canvas.text(page.cut_top(line_pitch), notes[i],
                    {i < warnings ? theme.warning : theme.dim, letter_size});
    }
    return {shown.file_name("png"), std::move(canvas).into_png()};
}

}  // namespace noripan::ladder
