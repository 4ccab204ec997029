#include "games/ladder/view/curtain.hpp"

#include <algorithm>
#include <cmath>

#include "games/ladder/text/draw.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr Colour velvet = rgb(0xB3262E);
constexpr Colour shadow = rgb(0x74141D);
constexpr Colour gold = rgb(0xE9B949);

void draw_half(const Painter& paint, Rect half, int folds) {
    const float hem = std::min(half.height / 24, 10.0F);
    paint.fill(half.cut_bottom(hem), gold);
    // Behind the folds, whose edges may fall between pixels.
    paint.fill(half, shadow);
    for (int fold = 0; fold < folds; ++fold) {
        Rect cloth = half.column(fold, folds);
        paint.gradient(cloth.cut_left(cloth.width * 0.6F), shadow, velvet, 0);
        paint.gradient(cloth, velvet, shadow, 0);
    }
}

}  // namespace

void draw_curtain(Ui& ui, Rect area, float parted) {
    if (parted >= 1) {
        return;
    }
    const int folds = std::clamp(static_cast<int>(area.width / 110), 3, 9);
    const float width = area.width / 2 * (1 - parted);
    draw_half(ui.paint, Rect{area}.cut_left(width), folds);
    draw_half(ui.paint, Rect{area}.cut_right(width), folds);
    if (parted > 0) {
        return;
    }
    const std::string promise = ui.say(words::already_decided);
    const float text_size =
        std::floor(std::clamp(std::min(area.width / 30, area.height / 6), size::small_text, 44.0F));
    const TextStyle style = TextStyle{rgb(0xFFF4D6), text_size}.bold().centred();
    const Rect sign = area.centred(
        std::min(ui.paint.width_of(promise, style) + 2 * text_size, area.width - size::gap),
        std::min(text_size * 2.4F, area.height - 4));
    ui.paint.fill(sign, rgb(0x4A0D13), size::corner);
    ui.paint.outline(sign, gold, size::corner, 2);
    ui.paint.text(sign.inset(6, 0), promise, style);
}

}  // namespace noripan::ladder
