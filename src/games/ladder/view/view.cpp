#include "games/ladder/view/view.hpp"

#include "games/ladder/text/game.hpp"
#include "games/ladder/view/drawing.hpp"
#include "toolkit/widgets/legend.hpp"

namespace noripan::ladder {

using namespace ui;

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const auto line = [&](Point from, Point to) {
        paint.stroke({square.at(from.x, from.y), square.at(to.x, to.y)}, colour, icon::pen(square));
    };
    for (const float rail : {0.1F, 0.5F, 0.9F}) {
        line({rail, 0.04F}, {rail, 0.96F});
    }
    line({0.1F, 0.28F}, {0.5F, 0.28F});
    line({0.5F, 0.44F}, {0.9F, 0.6F});
    line({0.1F, 0.76F}, {0.5F, 0.76F});
}

bool View::shows_form(const Scene<Game>& scene) const {
    return scene.setup.group && (editing_ || scene.setup.group->names.empty());
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    if (scene.revealing && !fills_window()) {
        const auto path = [](Ui& on, Rect square) {
            on.paint.stroke({square.at(0.2F, 0.1F), square.at(0.2F, 0.5F), square.at(0.8F, 0.5F),
                             square.at(0.8F, 0.9F)},
                            player_colour(on.theme, 0), 3);
        };
        legend_strip(ui, area, {{path, ui.say(words::paths_key)}});
    }
    if (scene.analysing && !fills_window()) {
        // A small window has room for the chances or the ladder, not both.
        constexpr float chances_height = 250;
        const bool both_fit = area.height > 600;
        const ClassicChances none;
        chances_.draw(ui, scene.latest_analysis() != nullptr ? *scene.latest_analysis() : none,
                      both_fit ? area.cut_top(chances_height, size::gap) : area);
        if (!both_fit) {
            return;
        }
    }
    if (!scene.setup.group) {
        classic_.board(ui, scene, area);
        return;
    }
    if (!ui.read_only && form_.take_pasted_text(ui, scene)) {
        editing_ = true;
        draw_.stop_presenting();
    }
    if (shows_form(scene)) {
        editing_ &= !form_.board(ui, scene, area);
    } else if (!scene.visible.names.empty() && draw_.board(ui, scene, area)) {
        form_.show(ui, scene);
        editing_ = true;
    } else if (scene.visible.names.empty() && scene.looking_back) {
        message(ui, area.centred(area.width, size::message),
                {Message::Tone::turn, ui.say(words::not_dealt_yet)});
    }
    ui.screen.unfinished |= std::exchange(showed_form_, shows_form(scene)) != shows_form(scene);
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (!scene.setup.group) {
        classic_.cards(ui, scene, column);
    } else if (shows_form(scene)) {
        form_.cards(ui, scene, column);
    } else {
        draw_.cards(ui, scene, column);
    }
}

}  // namespace noripan::ladder
