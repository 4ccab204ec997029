#include "games/omok/view/chance_plot.hpp"

#include <cmath>

#include "games/omok/text/game.hpp"
#include "games/omok/view/goban.hpp"

namespace noripan::omok {

std::optional<int> chance_plot(ui::Ui& ui, Rect area, const GameReview& review, int moves,
                               int shown) {
    const ui::Painter& paint = ui.paint;
    const float pitch = area.width / static_cast<float>(std::max(moves, 1));
    const auto point_at = [&](int move) {
        return Point{area.x + pitch * static_cast<float>(move),
                     area.bottom() - area.height * review.chances[move]};
    };
    paint.fill(area, rgb(0xe4e1d8));
    // In strips a unit wide, since slanted edges that meet leave a seam.
    for (int strip = 0; moves > 0 && static_cast<float>(strip) < area.width; ++strip) {
        const float place = static_cast<float>(strip) / pitch;
        const int move = std::min(static_cast<int>(place), moves - 1);
        const float top =
            std::lerp(point_at(move).y, point_at(move + 1).y, place - static_cast<float>(move));
        paint.fill({area.x + static_cast<float>(strip), top, 1, area.bottom() - top},
                   rgb(0x30343c));
    }
    paint.fill(area.centred(area.width, 1), rgb(0x8b8f98));
    if (shown <= moves) {
        paint.fill({point_at(shown).x - 1, area.y, 2, area.height}, ui.theme.accent);
    }
    for (const Mistake& mistake : review.mistakes) {
        if (mistake.move <= moves) {
            const float radius = mistake.turned ? 5 : 3;
            paint.disc(point_at(mistake.move), radius + 1.5F, Goban::colour_of(white));
            paint.disc(point_at(mistake.move), radius, mistake.turned ? Goban::red : rgb(0xe8850c));
        }
    }
    ui.report("omok/chances", area, std::to_string(moves));

    const ui::Interaction interaction =
        ui.read_only ? ui::Interaction{} : ui.surface_target("omok/chances", area);
    ui.offer_finger(area, ui::FingerUse::slide);
    if (!interaction.hovered && !interaction.held) {
        return std::nullopt;
    }
    const int move =
        std::clamp(static_cast<int>(std::lround((ui.pointer().x - area.x) / pitch)), 0, moves);
    const auto mistake = std::ranges::find(review.mistakes, move, &Mistake::move);
    ui.tooltip = {Rect::around({point_at(move).x, area.centre().y}, 1, area.height),
                  mistake != review.mistakes.end()
                      ? describe(ui.language, *mistake)
                      : fmt::format("{} · {:.0f}%", ui.say(text::move_count, move),
                                    100 * review.chances[move])};
    return interaction.held ? std::optional(move) : std::nullopt;
}

}  // namespace noripan::omok
