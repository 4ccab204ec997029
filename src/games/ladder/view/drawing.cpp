#include "games/ladder/view/drawing.hpp"

#include <algorithm>
#include <utility>

#include "games/ladder/formats/picture.hpp"
#include "games/ladder/text/game.hpp"
#include "games/ladder/view/speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {
namespace {

/// Round joints show only on thick lines, and a large ladder has too many to afford them.
void polyline(const ui::Painter& paint, std::span<const Point> points, Colour colour, float width) {
    if (constexpr float thick = 3.5F; width >= thick) {
        paint.stroke(points, colour, width);
        return;
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
        paint.line(points[i - 1], points[i], colour, width);
    }
}

}  // namespace

Rect Drawing::label(int rail, Rect row) const {
    const Rect tier = row.row(rail % frame_.tiers, frame_.tiers, 3);
    return Rect::around({point({rail, 0}).x, tier.centre().y}, frame_.label_width, tier.height);
}

float Drawing::height_at(float rows) const {
    const auto all = static_cast<float>(gaps_.height);
    if (!frame_.own_row_height) {
        return frame_.body.at(0, rows / all).y;
    }
    const float own = std::min<float>(rows, own_rows);
    const float rest = frame_.body.height - own_rows * *frame_.own_row_height;
    return frame_.body.y + own * *frame_.own_row_height + rest * (rows - own) / (all - own_rows);
}

Rect Drawing::gap(Cell cell) const {
    const auto row = static_cast<float>(cell.y);
    return Rect::between({point({cell.x, 0}).x, height_at(row)},
                         {point({cell.x + 1, 0}).x, height_at(row + 1)})
        .inset(frame_.pen, 1);
}

Point Drawing::point(Joint joint) const {
    const float x =
        frame_.body.at(static_cast<float>(joint.rail) / static_cast<float>(gaps_.width), 0).x;
    if (joint.depth < 0 || joint.depth >= gaps_.height * points_per_row) {
        return {x, joint.depth < 0 ? frame_.body.y - lead : frame_.body.bottom() + lead};
    }
    return {x, height_at((static_cast<float>(joint.depth) + 0.5F) / points_per_row)};
}

std::array<Point, 2> Drawing::rung(Rung rung, Cell cell) const {
    const auto [left, right] = ends_of(rung, cell);
    return {point(left), point(right)};
}

std::vector<Point> Drawing::trail(const Path& path, float part) const {
    std::vector<Point> points(path.corners.size());
    std::ranges::transform(path.corners, points.begin(), [&](Joint joint) { return point(joint); });
    // Two players cross each rung, one each way, and keeping to a side lets both show. After the
    // start, corners come in pairs: the two ends of a rung.
    for (std::size_t i = 1; i + 2 < points.size(); i += 2) {
        const float aside = (points[i + 1].x > points[i].x ? -frame_.pen : frame_.pen) / 2;
        points[i].y += aside;
        points[i + 1].y += aside;
    }
    if (path.upwards) {
        std::ranges::reverse(points);
    }
    float left = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        left += (points[i] - points[i - 1]).length() * part;
    }
    for (std::size_t i = 1; part < 1 && i < points.size(); ++i) {
        const float step = (points[i] - points[i - 1]).length();
        if (left < step) {
            points[i] = points[i - 1] + (points[i] - points[i - 1]) * (left / step);
            points.resize(i + 1);
        }
        left -= step;
    }
    return points;
}

void Drawing::draw_rails(const ui::Painter& paint, Colour colour) const {
    for (int rail = 0; rail <= gaps_.width; ++rail) {
        polyline(paint, std::array{point({rail, -1}), point({rail, gaps_.height * points_per_row})},
                 colour, frame_.pen);
    }
}

void Drawing::draw_rung(const ui::Painter& paint, Rung kind, Cell cell, Colour colour) const {
    if (kind != Rung::none) {
        polyline(paint, rung(kind, cell), colour, frame_.pen);
    }
}

void Drawing::draw_path(const ui::Painter& paint, const Path& path, Colour colour, float part,
                        float weight) const {
    const std::vector<Point> points = trail(path, part);
    polyline(paint, points, colour, frame_.pen * weight);
    if (part < 1 && paint.clip().contains(points.back())) {
        paint.disc(points.back(), frame_.pen * weight * 1.8F, colour);
    }
}

void Drawing::draw_front(const ui::Painter& paint, const ui::Theme& theme,
                         std::span<const Path* const> paths, float part) const {
    // Drawn from the top down, so that one frame differs from the last only near the front.
    constexpr float band_height = 16;
    struct Runner {
        std::vector<Point> points;
        Colour colour;
        std::size_t next = 1;
    };
    std::vector<Runner> runners;
    for (const Path* path : paths) {
        runners.push_back({trail({path->corners}, 1), player_colour(theme, path->start())});
    }
    const Rect whole = frame_.body.inset(0, -lead);
    const float front = whole.at(0, part).y;
    for (int band = 1; whole.y + band_height * static_cast<float>(band - 1) < front; ++band) {
        const float reach = std::min(whole.y + band_height * static_cast<float>(band), front);
        for (auto& [points, colour, next] : runners) {
            for (; next < points.size() && points[next].y <= reach; ++next) {
                paint.line(points[next - 1], points[next], colour, frame_.pen);
            }
            // A rail is drawn a band at a time, and a rung only whole.
            if (next < points.size() && points[next].x == points[next - 1].x) {
                const Point from = std::exchange(points[next - 1], {points[next].x, reach});
                paint.line(from, points[next - 1], colour, frame_.pen);
            }
        }
    }
}

void Drawing::draw_preview(const ui::Painter& paint, const Path& path, Colour colour) const {
    polyline(paint, trail(path, 1), colour, std::min(frame_.pen / 2, 2.0F));
}

void on_paper(ui::Ui& ui, Rect area, const std::function<void(Rect)>& draw) {
    ui::Theme paper = ui.theme;
    if (paper.choice != ui::ThemeChoice::contrast) {
        paper = ui::theme_of(ui::ThemeChoice::light);
        paper.background = rgb(0xFFFBEF);
        paper.piece = rgb(0x8D8778);
    }
    ui.paint.fill(area.moved({0, 3}), faded(rgb(0x000000), 0.14F), 4);
    ui.paint.fill(area, paper.background, 4);
    ui.paint.outline(area, paper.line, 4);
    const float margin = area.height > 360 ? 18 : 6;
    if (margin > 10) {
        // The holes of a page from a notebook.
        for (float y = area.y + 34; y < area.bottom() - 20; y += 44) {
            ui.paint.disc({area.x + 14, y}, 5, ui.theme.background);
            ui.paint.ring({area.x + 14, y}, 5, paper.line, 1);
        }
        ui.paint.fill({area.x + 28, area.y + 1, 1, area.height - 2}, faded(paper.bad, 0.3F));
        area.cut_left(margin);
    }
    ui.with_theme(paper, [&] { draw(area.inset(margin, margin * 0.7F)); });
}

Frame classic_frame(Rect area, int rails) {
    const bool roomy = area.height > 360;
    const float slot = area.width / static_cast<float>(rails);
    Frame frame{.label_width = std::min(slot - 10, 92.0F), .pen = roomy ? 5.0F : 4.0F};
    frame.names = area.cut_top(roomy ? 42 : 30, Drawing::lead + 4);
    frame.results = area.cut_bottom(roomy ? 42 : 30, Drawing::lead + 4);
    frame.body = area.inset(slot / 2, 0);
    return frame;
}

void draw_classic_name(ui::Ui& ui, Rect pill, int rail, ui::Interaction interaction) {
    const float lit = interaction.held ? 0.4F : 0.2F;
    ui.paint.fill(pill,
                  mix(player_colour(ui.theme, rail), ui.theme.text, interaction.hovered ? lit : 0),
                  pill.height / 2);
    ui.paint.text(pill, classic_name(rail),
                  ui::TextStyle{ui.theme.on_colour, ui::size::heading_text}.bold().centred());
}

Colour wood(const ui::Theme& theme) {
    return mix(theme.piece, theme.dim, 0.2F);
}

Colour player_colour(const ui::Theme& theme, int start) {
    // Past the theme's own colours, each round blends them with their neighbours a little further.
    const auto count = static_cast<int>(theme.series.size());
    const int round = start / count;
    const float blend = static_cast<float>(round * 5 % 13) / 13;
    return mix(theme.series[start % count], theme.series[(start + 3) % count], blend);
}

Rung next_rung(Rung rung) {
    return static_cast<Rung>((static_cast<int>(rung) + 1) % rung_kinds);
}

std::optional<Rung> gap_control(ui::Ui& ui, const Drawing& drawing, ui::BoardCursor& cursor,
                                Cell gap, Rung now, Rung next) {
    const std::string id = "ladder/gap/" + to_text(gap);
    const Rect rect = drawing.gap(gap);
    const ui::Interaction interaction = ui.pointer_target(
        id, rect, ui.listening ? name_of_gap(ui, gap, now) : "",
        {.role = ui::WidgetRole::cell, .text = std::string(trim(rung_pictures[now]))});
    cursor.serve_reader(ui, id, gap + Cell{0, 1});
    if (now != Rung::none && !ui.read_only) {
        ui.offer_finger(rect, ui::FingerUse::mark);
    }
    if (interaction.hovered) {
        ui.paint.fill(rect, under_pointer(ui, ui.theme.background, interaction), ui::size::corner);
    }
    if (now == Rung::none) {
        ui.paint.disc(rect.centre(), interaction.hovered ? 4 : 2, ui.theme.piece);
    }
    const auto* press = ui.event_as<ButtonChanged>();
    if (interaction.hovered && press != nullptr && press->down && press->button == Button::right &&
        now != Rung::none) {
        return Rung::none;
    }
    return interaction.clicked ? std::optional(next) : std::nullopt;
}

void draw_picture(const ui::Painter& paint, std::string_view picture, Rect area, Colour colour) {
    const auto rows = static_cast<int>(std::ranges::count(picture, '\n'));
    for (int y = 0; y < rows; ++y) {
        const std::string_view line = take_until(picture, '\n');
        for (int x = 0; x < std::ssize(line); ++x) {
            const Rect box = area.row(y, rows).column(x, static_cast<int>(line.size()));
            const auto sign = [&](Point from) {
                paint.stroke({box.at(from.x, from.y), box.at(1 - from.x, 1 - from.y)}, colour,
                             1.3F);
            };
            switch (line[x]) {
            case '|': sign({0.5F, 0.1F}); break;
            case '-': sign({0.2F, 0.5F}); break;
            case '\\': sign({0.2F, 0.18F}); break;
            case '/': sign({0.8F, 0.18F}); break;
            default: break;
            }
        }
    }
}

}  // namespace noripan::ladder
