#include "games/ladder/view/show/stage.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "games/ladder/view/curtain.hpp"
#include "games/ladder/view/drawing.hpp"
#include "toolkit/widgets/poster.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

struct StageLayout {
    Frame frame;
    float text_size = 0;
};

/// The largest letters whose tiers leave the rungs half of the height. Nothing scrolls.
StageLayout fit(const Poster& poster, const Group& group, Rect area) {
    constexpr float label_gap = 3;
    float ems = 2;
    for (const auto* labels : {&group.names, &group.results}) {
        for (const std::string& label : *labels) {
            ems = std::clamp(poster.ems_of(label), ems, 7.0F);
        }
    }
    const auto gaps = static_cast<float>(group.names.size() - 1);
    StageLayout layout;
    Frame& frame = layout.frame;
    float pitch = 0;
    float labels_height = 0;
    for (const float text_size :
         {56.0F, 44.0F, 36.0F, 28.0F, 24.0F, 20.0F, 16.0F, 13.0F, size::tiny_text}) {
        layout.text_size = text_size;
        frame.label_width = (ems + 0.5F) * text_size;
        pitch = std::clamp((area.width - frame.label_width) / gaps, 1.0F,
                           1.5F * frame.label_width + 120);
        const float tiers = std::ceil((frame.label_width + label_gap) / pitch);
        frame.tiers = static_cast<int>(tiers);
        labels_height = tiers * (text_size * 1.25F + label_gap);
        if (labels_height <= area.height * (text_size > 28 ? 0.18F : 0.27F)) {
            break;
        }
    }
    labels_height = std::min(labels_height, area.height / 3);
    frame.names = area.cut_top(labels_height, Drawing::lead);
    frame.results = area.cut_bottom(labels_height, Drawing::lead);
    frame.body = area.centred(pitch * gaps, area.height);
    frame.pen = std::clamp(pitch / 16, 1.0F, 6.0F);
    return layout;
}

void draw_paths(Ui& ui, const Drawing& drawing, const Visible& draw, const Reveal& reveal) {
    std::vector<const Path*> running;
    for (std::size_t i = 0; i < draw.paths.size(); ++i) {
        const Path& path = draw.paths[i];
        if (i >= reveal.first_path) {
            running.push_back(&path);
        } else {
            const float fading = reveal.first_path < draw.paths.size() ? 0.65F : 0;
            drawing.draw_path(
                ui.paint, path,
                mix(player_colour(ui.theme, path.start()), ui.theme.background, fading), 1);
        }
    }
    if (running.size() != 1) {
        drawing.draw_front(ui.paint, ui.theme, running, ease_out(reveal.run));
        return;
    }
    const Path& path = *running.front();
    const Colour colour = player_colour(ui.theme, path.start());
    drawing.draw_path(ui.paint, path, colour, ease_out(reveal.run), 2);
    if (reveal.run < 1) {
        const Point head = drawing.trail(path, ease_out(reveal.run)).back();
        const float radius = 8 + 2.5F * drawing.frame().pen;
        ui.paint.disc(head, radius + 3, ui.theme.text);
        ui.paint.disc(head, radius, colour);
        ui.report("ladder/token", Rect::around(head, 2 * radius, 2 * radius),
                  draw.names[path.start()]);
    }
}

void write_labels(Poster& poster, const Drawing& drawing, const Visible& draw, const Reveal& reveal,
                  float text_size) {
    const Theme& theme = poster.theme;
    const auto label = [&](Rect box, const std::string& text, std::optional<Colour> colour,
                           std::string id) {
        poster.plates.push_back(
            {box, colour.value_or(theme.control), std::min(size::corner, box.height / 2)});
        poster.write(box.inset(2, 0), text,
                     TextStyle{colour ? theme.on_colour : theme.text, text_size}.bold().centred(),
                     std::move(id));
    };
    const auto arrived_end =
        reveal.run < 1 ? draw.paths.begin() + static_cast<std::ptrdiff_t>(reveal.first_path)
                       : draw.paths.end();
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        const bool set_off = std::ranges::count(draw.paths, rail, &Path::start) > 0;
        label(drawing.name(rail), draw.names[rail],
              set_off ? std::optional(player_colour(theme, rail)) : std::nullopt,
              fmt::format("ladder/name/{}", rail));
        const auto path = std::ranges::find(draw.paths.begin(), arrived_end, rail, &Path::end);
        const bool arrived = path != arrived_end;
        label(drawing.result(rail), arrived ? draw.results[rail] : "?",
              arrived ? std::optional(player_colour(theme, path->start())) : std::nullopt,
              fmt::format("ladder/result/{}", rail));
    }
}

void write_arrival(Poster& poster, const ShownDraw& draw, const Path& path, Rect area) {
    const std::string text = words::pair(draw.language, draw.visible.names[path.start()],
                                         draw.visible.results[path.end()]);
    const float ems = poster.ems_of(text) + 1.2F;
    const float text_size = std::min(area.height / 7, area.width / ems);
    const Rect card = area.centred(ems * text_size, 1.8F * text_size);
    poster.plates.push_back({card.inset(-6), poster.theme.background, size::card_corner + 6});
    poster.plates.push_back({card, player_colour(poster.theme, path.start()), size::card_corner});
    poster.write(card, text, TextStyle{poster.theme.on_colour, text_size}.bold().centred(),
                 "ladder/arrival");
}

}  // namespace

void draw_stage(Ui& ui, const ShownDraw& draw, const Reveal& reveal, Rect area) {
    const Visible& visible = draw.visible;
    Poster labels{ui.paint, ui.theme};
    const auto [frame, text_size] = fit(labels, draw.group, area);
    const Drawing drawing(visible.ladder.size(), frame);
    const Colour rails = mix(ui.theme.dim, ui.theme.background, 0.35F);
    for (int rail = 0; rail < std::ssize(visible.names); ++rail) {
        ui.paint.line(drawing.name(rail).centre(), drawing.result(rail).centre(), rails, frame.pen);
    }
    for (const Cell gap : visible.ladder.cells()) {
        drawing.draw_rung(ui.paint, visible.ladder[gap], gap, rails);
    }
    if (reveal.curtain == 1) {
        draw_paths(ui, drawing, visible, reveal);
    }
    write_labels(labels, drawing, visible, reveal, text_size);
    labels.show(ui);
    draw_curtain(ui, {area.x, frame.body.y, area.width, frame.body.height},
                 ease_out(reveal.curtain));
    if (reveal.run == 1 && reveal.first_path + 1 == visible.paths.size()) {
        Poster arrival{ui.paint, ui.theme};
        write_arrival(arrival, draw, visible.paths.back(), area);
        arrival.show(ui);
    }
}

}  // namespace noripan::ladder
