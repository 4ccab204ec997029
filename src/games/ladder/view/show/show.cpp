#include "games/ladder/view/show/show.hpp"

#include <algorithm>
#include <utility>

#include "games/ladder/view/show/result_board.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr Millis curtain_time{700};
constexpr Millis run_time{3000};
constexpr Millis copied_time{3000};

/// The leftmost who is still waiting. Once all who are picked are known, the rest go together.
Trace next_trace(const Group& group, const Visible& draw) {
    const auto picks = [&](const std::string& result) {
        return !result.empty() && stands_out(group, result);
    };
    const auto found = std::ranges::count_if(draw.results, picks);
    if (found > 0 && found == std::ranges::count_if(group.results, picks)) {
        return {};
    }
    int rail = 0;
    while (std::ranges::count(draw.paths, rail, &Path::start) > 0) {
        ++rail;
    }
    return {rail};
}

}  // namespace

Show::Show(const Visible& draw)
    : first_path_(draw.paths.size()),
      known_paths_(first_path_),
      shows_board_(draw.outcome.over()) {}

bool Show::draw(Ui& ui, const Scene<Game>& scene, SealPage& seal, Rect area) {
    const ShownDraw draw(ui, scene);
    const Reveal reveal = follow(ui, draw);
    area = area.inset(area.width / 80, area.height / 100);
    Rect row = area.cut_bottom(size::control, size::padding);
    Poster poster{ui.paint, ui.theme};
    write_heading(poster, draw, area);
    if (shows_board_) {
        write_results(poster, draw, area,
                      kind_of(draw.group) == DrawKind::order ? std::optional(turn_) : std::nullopt);
    } else {
        draw_stage(ui, draw, reveal, area);
    }
    poster.show(ui);

    seal.badge(ui, row.cut_left(SealPage::badge_width(ui), size::gap), draw.visible);
    if (ui.pressed(Key::page_down) ||
        (ui.focus.on_board() && (ui.pressed(Key::space) || ui.pressed(Key::right)))) {
        go_on(scene, reveal);
    } else if (ui.pressed(Key::page_up) || (ui.focus.on_board() && ui.pressed(Key::left))) {
        turn_ = std::max(turn_ - 1, 0);
    }
    if (copied_at_ && ui.now < *copied_at_ + copied_time) {
        ui.redraw_at(*copied_at_ + copied_time);
        const Rect place = Rect{area}
                               .cut_bottom(size::message + size::gap)
                               .centred(std::min(area.width, 420.0F), size::message);
        surface(ui, place);
        message(ui, place, {Message::Tone::news, ui.say(words::on_clipboard)});
    }
    return buttons(ui, scene, reveal, row);
}

Reveal Show::follow(Ui& ui, const ShownDraw& draw) {
    const std::vector<Path>& paths = draw.visible.paths;
    if (paths.size() != known_paths_) {
        parted_at_ = known_paths_ == 0 ? ui.now : Instant{};
        set_off_at_ = known_paths_ == 0 ? ui.now + curtain_time : ui.now;
        first_path_ = std::min(std::exchange(known_paths_, paths.size()), paths.size());
        awaits_arrival_ = first_path_ < paths.size();
    }
    const float curtain = draw.visible.covered() ? 0 : ui.progress(parted_at_, curtain_time);
    const Reveal reveal{first_path_, curtain, curtain < 1 ? 0 : ui.progress(set_off_at_, run_time)};
    if (reveal.run == 1 && std::exchange(awaits_arrival_, false)) {
        shows_board_ = paths.size() > first_path_ + 1;
        ui.play(shows_board_ || stands_out(draw.group, draw.visible.results[paths.back().end()])
                    ? Sound::fanfare
                    : Sound::win);
    }
    return reveal;
}

void Show::go_on(const Scene<Game>& scene, const Reveal& reveal) {
    const Visible& draw = scene.visible;
    if (!draw.covered() && reveal.run < 1) {
        parted_at_ = set_off_at_ = Instant{};
    } else if (!draw.outcome.over()) {
        scene.play(next_trace(*scene.setup.group, draw));
    } else if (std::exchange(shows_board_, true)) {
        turn_ = std::min(turn_ + 1, static_cast<int>(draw.names.size()) - 1);
    }
}

bool Show::buttons(Ui& ui, const Scene<Game>& scene, const Reveal& reveal, Rect row) {
    const float text_size = row.width < 700 ? size::small_text : size::body_text;
    const auto offer = [&](std::string_view id, const Label& label, bool primary = false) {
        const std::string text = ui.say(label);
        const bool pressed = button(ui, id, row.cut_right(button_width(ui, text, text_size), 6),
                                    text, {.primary = primary, .text_size = text_size});
        ui.screen.unfinished |= pressed;
        return pressed;
    };
    const bool leaves = offer("ladder/leave", words::leave_show) || ui.pressed(Key::escape);
    const Visible& draw = scene.visible;
    if (!shows_board_) {
        const bool ended = draw.outcome.over() && reveal.run == 1;
        const Label& next = ended ? words::show_board : words::next_person;
        if (offer("ladder/next", draw.covered() ? words::open_curtain : next, true)) {
            go_on(scene, reveal);
        }
        if (!draw.outcome.over() &&
            (offer("ladder/trace-all", words::reveal_rest) || ui.pressed(Key::end))) {
            scene.play(Trace{});
        }
        return !leaves;
    }
    if (offer("ladder/copy-picture", words::copy_picture, true) ||
        ui.pressed(Key{'c'}, {.ctrl = true})) {
        copy_picture(ui, scene);
    }
    if (offer("ladder/copy", words::copy_text)) {
        ui.host.set_clipboard(ShownDraw(ui, scene).as_chat_text());
        copied_at_ = ui.now;
    }
    if (offer("ladder/show-ladder", words::show_ladder)) {
        shows_board_ = false;
        first_path_ = known_paths_;
    }
    if (kind_of(*scene.setup.group) == DrawKind::order &&
        row.width > button_width(ui, ui.say(words::next_turn), text_size) &&
        offer("ladder/next", words::next_turn)) {
        go_on(scene, reveal);
    }
    return !leaves;
}

void Show::copy_picture(const Ui& ui, const Scene<Game>& scene) {
    const ShownDraw draw(ui, scene);
    Canvas picture = result_picture(ui, draw);
    if (ui.host.set_clipboard_picture(picture.image())) {
        copied_at_ = ui.now;
    } else {
        scene.save({draw.file_name("png"), std::move(picture).into_png()});
    }
}

}  // namespace noripan::ladder
