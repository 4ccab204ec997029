#include "games/ladder/view/seal_page.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/text/draw.hpp"
#include "games/ladder/view/shown_draw.hpp"
#include "table/game_file.hpp"
#include "table/typed_match.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

std::string badge_text(const Ui& ui, const Visible& draw) {
    constexpr std::size_t half = short_seal_digits / 2;
    // A room's host may have sent a shorter one.
    std::string digits = draw.seal.substr(0, short_seal_digits);
    return ui.say(words::seal_badge, digits.insert(std::min(half, digits.size()), " "));
}

Message verdict(const Ui& ui, std::string_view typed, const std::string& seal) {
    using Tone = Message::Tone;
    const std::string claimed = ascii_lower(without_spaces(fold_look_alikes(typed)));
    if (seal.empty()) {
        return {Tone::refusal, ui.say(words::not_a_draw)};
    }
    if (claimed.size() < short_seal_digits) {
        return {Tone::refusal, ui.say(words::seal_too_short)};
    }
    if (!seal.starts_with(claimed)) {
        return {Tone::failure, ui.say(words::file_differs)};
    }
    return claimed == seal ? Message{Tone::success, ui.say(words::file_matches)}
                           : Message{Tone::news, ui.say(words::file_matches_start,
                                                        static_cast<int>(claimed.size()))};
}

}  // namespace

float SealPage::badge_width(const Ui& ui) {
    return button_width(ui, ui.say(words::seal_badge, "dddd dddd"), size::small_text);
}

void SealPage::badge(Ui& ui, Rect rect, const Visible& draw) {
    ui.report("ladder/seal", rect, draw.seal);
    ui.explain(rect, ui.say(words::about_the_seal));
    if (button(ui, "ladder/about-seal", rect, badge_text(ui, draw),
               {.text_size = size::small_text})) {
        open_ = true;
        claimed_ = spaced(draw.seal);
        ui.screen.unfinished = true;
    }
}

void SealPage::draw(Ui& ui, const Scene<Game>& scene, Rect area) {
    if (const PastedText& file = scene.pasted_text;
        file.to_check && std::exchange(checked_file_, file.revision) != file.revision) {
        const auto table = read_stored_game(file.bytes);
        const Match<Game>* draw = table ? match_in<Game>(*table->match) : nullptr;
        checked_ = draw != nullptr ? Checked{draw->setup(), draw->visible()} : Checked{};
    }
    area = area.centred(std::min(area.width, 720.0F),
                        std::min(area.height, checked_ ? 640.0F : 400.0F));
    const Rect close = area.cut_bottom(size::control, size::gap).centred(160, size::control);
    area.width -= Scroll::bar_room;
    scroll_.column(ui, "scroll/seal", area, [&](Column& column) {
        card(ui, column, ui.say(words::about_the_seal), [&](Column& body) {
            const float top = body.y;
            paragraph(ui, body, spaced(scene.visible.seal), TextStyle{ui.theme.accent}.bold());
            ui.report("ladder/seal", {body.x, top, body.width, body.y - top}, scene.visible.seal);
            body.y += size::gap;
            paragraph(ui, body, ui.say(words::seal_is) + ' ' + ui.say(words::seal_proves),
                      {ui.theme.text});
        });
        card(ui, column, ui.say(words::check_saved),
             [&](Column& body) { verification(ui, scene, body); });
    });
    if (button(ui, "ladder/seal/close", close, ui.say(words::close_page), {.primary = true}) ||
        ui.pressed(Key::escape)) {
        open_ = false;
        ui.screen.unfinished = true;
    }
}

void SealPage::verification(Ui& ui, const Scene<Game>& scene, Column& column) {
    paragraph(ui, column, ui.say(words::seal_shown), {ui.theme.dim, size::small_text});
    column.y += 4;
    text_field(ui, "ladder/seal/claimed", column.take(size::control, size::gap),
               ui.say(words::seal), claimed_);
    const std::string open = ui.say(words::open_saved);
    if (button(ui, "ladder/seal/open",
               column.take(size::control, size::gap).cut_left(button_width(ui, open)), open)) {
        scene.ask(AskForFile{words::verify_saved_draw, true});
    }
    if (!checked_) {
        return;
    }
    const auto& [setup, saved] = *checked_;
    message(ui, column.take(size::message, size::gap), verdict(ui, claimed_, saved.seal));
    if (setup.group && !saved.seal.empty()) {
        // A matching seal says little unless one sees which draw it is of.
        const std::string results = as_message(ui.language, *setup.group, saved, {}, day_in(ui));
        for (std::string_view rest = results; !rest.empty();) {
            paragraph(ui, column, take_until(rest, '\n'), {ui.theme.dim, size::small_text});
        }
    }
}

}  // namespace noripan::ladder
