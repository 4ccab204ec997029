#include "games/ladder/view/show/result_board.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/ladder/rules/history.hpp"
#include "games/ladder/view/drawing.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;
using Shares = std::vector<PastDraw::Share>;

/// Of a line, as a multiple of its letters' size.
constexpr float line_ems = 1.35F;
/// One long name gets smaller letters, rather than everyone.
constexpr float widest_ems = 8;

/// Places in columns, and the size of the letters that they have room for.
struct Spread {
    int columns = 1;
    int rows = 1;
    float text_size = 0;

    Rect place(Rect area, int column, int row, float gap = 0) const {
        return area.column(column, columns, gap).row(row, rows, gap);
    }
};

/// The spread of `count` places that allows the largest letters, which `text_size_in` tells.
template <class TextSizeIn>
Spread best_spread(int count, Rect area, float gap, const TextSizeIn& text_size_in) {
    Spread best;
    for (int columns = 1; columns <= count; ++columns) {
        Spread spread{columns, (count + columns - 1) / columns};
        spread.text_size = text_size_in(spread.place(area, 0, 0, gap));
        best = spread.text_size > best.text_size ? spread : best;
    }
    return best;
}

/// For places of one line each.
Spread spread_of_lines(int count, float ems, Rect area) {
    return best_spread(count, area, 0, [&](Rect place) {
        return std::min(place.width / ems, place.height / line_ems);
    });
}

float name_ems(const Poster& poster, const Shares& shares) {
    float widest = 2;
    for (const PastDraw::Share& share : shares) {
        for (const std::string& name : share.names) {
            widest = std::max(widest, poster.ems_of(name));
        }
    }
    return std::min(widest, widest_ems) + 0.6F;
}

void write_names(Poster& poster, const PastDraw::Share& share, int number, Rect area,
                 Spread spread) {
    for (int place = 0; place < std::ssize(share.names); ++place) {
        poster.write(spread.place(area, place % spread.columns, place / spread.columns).inset(4, 0),
                     share.names[place],
                     TextStyle{poster.theme.text, spread.text_size}.bold().centred(),
                     fmt::format("ladder/board/{}/{}", number, place));
    }
}

void write_picked(Poster& poster, const PastDraw::Share& share, Rect area) {
    poster.plates.push_back({area, poster.theme.card, 2 * size::card_corner});
    const float label_size = area.height / 9;
    area = area.inset(area.width / 16, area.height / 10);
    poster.write(area.cut_top(label_size * line_ems), share.result,
                 TextStyle{poster.theme.accent, label_size}.bold().centred(), "ladder/board/0");
    Spread spread =
        spread_of_lines(static_cast<int>(share.names.size()), name_ems(poster, {share}), area);
    spread.text_size = std::min(spread.text_size, 3 * label_size);
    write_names(poster, share, 0, area, spread);
}

void write_cards(Poster& poster, const Shares& shares, Rect area) {
    const auto most = static_cast<int>(std::ranges::max(shares, {}, [](const auto& share) {
                                           return share.names.size();
                                       }).names.size());
    const float ems = name_ems(poster, shares);
    const float gap = std::min(area.height / 40, 20.0F);
    // The header is one more line, and half a line is left around the names.
    const auto names_in = [&](Rect card) {
        return best_spread(most, card, 0, [&](Rect place) {
            const float lines = card.height / place.height + 1.5F;
            return std::min({place.width / ems, card.height / lines / line_ems, area.height / 9});
        });
    };
    const Spread cards = best_spread(static_cast<int>(shares.size()), area, gap,
                                     [&](Rect card) { return names_in(card).text_size; });
    for (int number = 0; number < std::ssize(shares); ++number) {
        const int row = number / cards.columns;
        const int vacant = std::max((row + 1) * cards.columns - static_cast<int>(shares.size()), 0);
        Rect card = cards.place(area, number % cards.columns, row, gap);
        card.x += (card.width + gap) * static_cast<float>(vacant) / 2;
        const Spread names = names_in(card);
        const Colour colour = player_colour(poster.theme, number);
        const float corner = std::min(size::card_corner, names.text_size / 2);
        poster.plates.push_back({card, poster.theme.card, corner});
        const Rect header = card.cut_top(names.text_size * line_ems);
        poster.plates.push_back({header, colour, corner});
        poster.plates.push_back({Rect{header}.cut_bottom(corner), colour});
        poster.write(header.inset(corner, 0), shares[number].result,
                     TextStyle{poster.theme.on_colour,
                               std::max(names.text_size * 0.8F, std::min(names.text_size, 30.0F))}
                         .bold(),
                     fmt::format("ladder/board/{}", number));
        write_names(poster, shares[number], number, card.inset(0, names.text_size / 3), names);
    }
}

void write_list(Poster& poster, const Shares& shares, Rect area, std::optional<int> turn) {
    const Theme& theme = poster.theme;
    int count = 0;
    float result_ems = 1;
    for (const PastDraw::Share& share : shares) {
        count += static_cast<int>(share.names.size());
        result_ems = std::clamp(poster.ems_of(share.result), result_ems, widest_ems);
    }
    result_ems += 0.6F;
    const float ems = result_ems + name_ems(poster, shares);
    const float gap = std::min(area.height / 100, size::gap);
    const Spread rows = best_spread(count, area, gap, [&](Rect row) {
        return std::min({row.width / ems, row.height / line_ems, area.height / 9});
    });
    int place = 0;
    for (int number = 0; number < std::ssize(shares); ++number) {
        for (int member = 0; const std::string& name : shares[number].names) {
            Rect row = rows.place(area, place / rows.rows, place % rows.rows, gap);
            const bool is_up = turn == place;
            const Colour ink = turn > place ? theme.dim : theme.text;
            poster.plates.push_back({row, is_up ? theme.accent : theme.card, size::corner});
            poster.write(row.cut_left(result_ems * rows.text_size).inset(4, 0),
                         shares[number].result,
                         TextStyle{is_up ? theme.on_colour : theme.accent, rows.text_size}
                             .bold()
                             .flush_right(),
                         member == 0 ? fmt::format("ladder/board/{}", number) : "");
            row.cut_left(rows.text_size / 2);
            const TextStyle style = TextStyle{is_up ? theme.on_colour : ink, rows.text_size}.bold();
            poster.write(row, name, style, fmt::format("ladder/board/{}/{}", number, member++));
            if (is_up) {
                poster.write(row, "", style, "ladder/board/turn");
            }
            ++place;
        }
    }
}

}  // namespace

void write_heading(Poster& poster, const ShownDraw& draw, Rect& area) {
    const float title_size = std::clamp(area.height / 18, size::title_text, 64.0F);
    const float note_size = std::max(title_size * 0.45F, size::small_text);
    Rect row = area.cut_top(title_size * line_ems);
    const std::string subtitle = subtitle_of(draw.language, draw.group, draw.today);
    poster.write(row.cut_right(std::min(poster.ems_of(subtitle) * note_size + 2, row.width / 2),
                               size::padding),
                 subtitle, TextStyle{poster.theme.dim, note_size}.flush_right(), "ladder/subtitle");
    const bool announces = draw.group.occasion.title.empty() && !draw.visible.outcome.over();
    poster.write(row,
                 announces ? words::title_before_results(draw.language)
                           : title_of(draw.language, draw.group),
                 TextStyle{poster.theme.text, title_size}.bold(), "ladder/heading");

    const auto note = [&](const char* id, const std::vector<std::string>& parts,
                          const char* between, Colour colour) {
        if (!parts.empty()) {
            poster.write(area.cut_top(note_size * line_ems),
                         fmt::format("{}", fmt::join(parts, between)), {colour, note_size}, id);
        }
    };
    note("ladder/conditions", conditions_of(draw.language, draw.group), " · ", poster.theme.dim);
    note("ladder/warning", warnings_of(draw.language, draw.group, draw.circumstances), " ",
         poster.theme.warning);
    area.cut_top(title_size / 4);
}

void write_results(Poster& poster, const ShownDraw& draw, Rect area, std::optional<int> turn) {
    Shares shares = shares_of(draw.group, draw.visible);
    const auto is_usual = [&](const PastDraw::Share& share) {
        return !stands_out(draw.group, share.result);
    };
    const bool picks = !std::ranges::all_of(shares, is_usual);
    if (picks) {
        const auto usual = std::ranges::find_if(shares, is_usual);
        const std::string rest = usual->names.size() <= 5
                                     ? describe(*usual)
                                     : fmt::format("{} ×{}", usual->result, usual->names.size());
        const float text_size = area.height / 20;
        poster.write(area.cut_bottom(text_size * line_ems, size::gap), rest,
                     TextStyle{poster.theme.dim, text_size}.centred(), "ladder/board/rest");
        shares.erase(usual);
    }
    if (shares.size() == 1 && picks) {
        write_picked(poster, shares.front(), area);
    } else if (kind_of(draw.group) == DrawKind::teams ||
               2 * shares.size() <= draw.visible.names.size()) {
        write_cards(poster, shares, area);
    } else {
        write_list(poster, shares, area, turn);
    }
}

Canvas result_picture(const Ui& ui, const ShownDraw& draw) {
    constexpr GridSize pixels{1600, 1000};
    constexpr float note_size = 20;
    Poster poster{ui.paint, ui.theme};
    Rect area = Rect{0, 0, pixels.width, pixels.height}.inset(48, 32);
    write_heading(poster, draw, area);
    poster.write(area.cut_bottom(note_size * line_ems),
                 ui.say(words::seal_line, spaced(draw.visible.seal)), {ui.theme.dim, note_size});
    if (const auto changes = changes_of(ui.language, draw.group, draw.visible); !changes.empty()) {
        poster.write(area.cut_bottom(note_size * line_ems),
                     fmt::format("{} {}", ui.say(words::not_sealed), fmt::join(changes, "  ")),
                     {ui.theme.dim, note_size});
    }
    area.cut_bottom(note_size);
    write_results(poster, draw, area, std::nullopt);
    Canvas canvas(ui.paint, pixels, ui.theme.background);
    poster.print(canvas);
    return canvas;
}

}  // namespace noripan::ladder
