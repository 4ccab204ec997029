#include "shell/tournament/posters.hpp"

#include <bit>

#include "shell/together/parts.hpp"
#include "toolkit/widgets/panels.hpp"
#include "tournament/reports.hpp"
#include "tournament/standings.hpp"
#include "tournament/words.hpp"

namespace noripan::ui {
namespace {

using tournament::nobody;
using tournament::Tournament;

constexpr float row_ems = 1.4F;
constexpr float place_ems = 1.5F;
constexpr float figure_ems = 2.2F;
constexpr float largest_letters = 44;

/// A name that is longer than nearly all others gets smaller letters, and not everyone with it.
float usual_name_ems(const Poster& poster, const Tournament& event) {
    std::vector<float> widths;
    for (const tournament::Entrant& player : event.players) {
        widths.push_back(poster.ems_of(player.name));
    }
    std::ranges::sort(widths);
    return std::clamp(widths[widths.size() * 9 / 10], 3.0F, 8.0F);
}

void write_rank(Poster& poster, const Tournament& event, const tournament::Rank& rank, int row,
                Rect area, float em) {
    const Theme& theme = poster.theme;
    const tournament::Entrant& player = event.players[rank.player];
    const std::string id = fmt::format("tournament/table/{}", row + 1);
    const bool has_medal = rank.points > 0 && rank.place <= std::ssize(medal_colours);
    poster.plates.push_back({area.inset(0, 1), theme.card, size::corner});
    const Rect place = area.cut_left(place_ems * em, 0.3F * em);
    if (has_medal) {
        poster.plates.push_back(
            {place.centred(1.2F * em, 1.2F * em), medal_colours[rank.place - 1], 0.6F * em});
    }
    poster.write(place, std::to_string(rank.place),
                 TextStyle{has_medal ? on_medal : theme.dim, 0.85F * em}.bold().centred(),
                 id + "/place");
    poster.write(area.cut_right(figure_ems * em), fmt::format("{:g}", rank.tiebreak),
                 TextStyle{theme.dim, 0.7F * em}.centred(), id + "/tiebreak");
    poster.write(area.cut_right(figure_ems * em), fmt::format("{:g}", rank.points),
                 TextStyle{theme.accent, em}.bold().centred(), id + "/points");
    const bool is_gone = player.presence == tournament::Presence::withdrawn;
    poster.write(area, player.name, TextStyle{is_gone ? theme.dim : theme.text, em}.bold(), id);
}

/// Who stands in a place of a bracket's column, of which the last has the champion alone.
int standing_in(const Tournament& event, std::size_t column, std::size_t slot) {
    if (column > 0) {
        return column <= event.rounds.size() ? event.winner_of(event.rounds[column - 1][slot])
                                             : nobody;
    }
    if (event.rounds.empty()) {
        return nobody;
    }
    return event.rounds[0][slot / 2].sides(0)[slot % 2];
}

/// From 16 players on, its halves face each other.
struct BracketLayout {
    Rect area;
    /// The first column that is shown, and the champion's.
    std::size_t first = 0;
    std::size_t last = 0;
    /// Long names are given room in one column, which is so many times as wide as the others.
    std::size_t wide = 0;
    float widening = 1;

    bool has_halves() const { return last - first >= 4; }
    int slots(std::size_t column) const { return 1 << (last - column); }
    int rows(std::size_t column) const { return slots(column) / (has_halves() ? 2 : 1); }

    Rect box(std::size_t column, int slot) const {
        const auto depth = static_cast<int>(last - first);
        const auto level = static_cast<int>(column - first);
        const float height =
            std::min(area.height / static_cast<float>(rows(first)) - 3, row_ems * largest_letters);
        const float gap = has_halves() ? 10 : 32;
        const float pitch =
            (area.width + gap) / (has_halves() ? 2 * (static_cast<float>(depth - 1) + widening)
                                               : static_cast<float>(depth) + widening);
        if (has_halves() && column == last) {
            const float width = 2 * pitch * (wide + 1 == last ? widening : 1) - 4 * gap;
            return Rect::around(area.centre() - Point{0, 1.8F * height}, width, 1.5F * height);
        }
        const float width = pitch * (column == wide ? widening : 1) - gap;
        const float from_edge =
            pitch * (static_cast<float>(level) + (column > wide ? widening - 1 : 0));
        const Rect cell{slot < rows(column) ? area.x + from_edge : area.right() - from_edge - width,
                        area.y, width, area.height};
        return cell.row(slot % rows(column), rows(column)).centred(width, height);
    }
};

void write_link(Poster& poster, Point from, Point to, float bend, Colour colour) {
    for (const Rect line :
         {Rect::between(from, {bend, from.y}), Rect::between({bend, from.y}, {bend, to.y}),
          Rect::between({bend, to.y}, to)}) {
        poster.plates.push_back({line.inset(-1), colour});
    }
}

}  // namespace

void write_table(Poster& poster, Language in, const Tournament& event, Rect area, bool whole) {
    std::vector ranks = tournament::standings(event);
    const Rect head = area.cut_top(whole ? 22 : 18);
    if (!whole) {
        ranks.resize(std::min(ranks.size(), static_cast<std::size_t>(area.height / 22)));
    }
    const auto count = static_cast<int>(ranks.size());
    const float ems = place_ems + usual_name_ems(poster, event) + 2 * figure_ems + 0.5F;
    int columns = 1;
    float em = 0;
    for (int across = 1; across <= (whole ? 6 : 1); ++across) {
        const int down = (count + across - 1) / across;
        const float fitting =
            std::min({area.height / static_cast<float>(down) / row_ems,
                      area.column(0, across, card_gap).width / ems, largest_letters});
        if (fitting > em) {
            em = fitting;
            columns = across;
        }
    }
    const int rows = (count + columns - 1) / columns;
    area =
        area.centred(std::min(area.width, 2 * ems * em * static_cast<float>(columns)), area.height);
    area.height = std::min(area.height, 1.8F * em * static_cast<float>(rows));
    for (int column = 0; column * rows < count; ++column) {
        Rect labels =
            Rect{area.x, head.y, area.width, head.height}.column(column, columns, card_gap);
        for (const Label& label : {tournament::words::tiebreak, tournament::words::points}) {
            poster.write(
                labels.cut_right(figure_ems * em).inset(-3, 0), label(in),
                TextStyle{poster.theme.dim, whole ? size::body_text : size::tiny_text}.centred());
        }
    }
    for (int row = 0; row < count; ++row) {
        write_rank(poster, event, ranks[row], row,
                   area.column(row / rows, columns, card_gap).row(row % rows, rows), em);
    }
}

void write_bracket(Poster& poster, const Tournament& event, Rect area, bool whole) {
    const Theme& theme = poster.theme;
    const auto last = static_cast<std::size_t>(std::bit_width(event.players.size() - 1));
    const std::size_t past = std::max<std::size_t>(event.rounds.size(), 1) - 1;
    const float ems = usual_name_ems(poster, event);
    const std::size_t most_rounds = ems > 4 ? 2 : 5;
    const std::size_t first = whole ? 0 : std::min(last - std::min(last, most_rounds), past);
    const bool needs_room = !whole && ems > 4 && last - first > most_rounds;
    const BracketLayout layout{area, first, last, past, needs_room ? ems / 1.5F : 1};
    std::vector<Poster::Plate> boxes;
    for (std::size_t column = layout.first; column <= last; ++column) {
        for (int slot = 0; slot < layout.slots(column); ++slot) {
            const int player = standing_in(event, column, slot);
            if (player == nobody && column == 0) {
                continue;
            }
            const Rect box = layout.box(column, slot);
            const bool is_decided =
                column < event.rounds.size() && !event.rounds[column][slot / 2].is_open();
            const bool goes_on = is_decided && player != nobody &&
                                 standing_in(event, column + 1, slot / 2) == player;
            if (column < last) {
                const Point next = layout.box(column + 1, slot / 2).centre();
                const bool is_final = layout.has_halves() && column + 1 == last;
                write_link(poster, box.centre(), next,
                           is_final ? next.x : (box.centre().x + next.x) / 2,
                           goes_on ? theme.accent : theme.piece);
            }
            const bool is_champion = column == last && player != nobody;
            boxes.push_back({box, is_champion ? medal_colours[0] : theme.card, size::corner});
            const Colour ink = is_decided && !goes_on ? theme.dim : theme.text;
            poster.write(
                box.inset(2, 0),
                player != nobody && (!needs_room || column == past) ? event.players[player].name
                                                                    : "",
                TextStyle{is_champion ? on_medal : ink, box.height / 1.3F}.bold().centred(),
                fmt::format("tournament/bracket/{}/{}", column, slot));
        }
    }
    std::ranges::copy(boxes, std::back_inserter(poster.plates));
}

Canvas picture_of(const Ui& ui, const Tournament& event) {
    Poster poster{ui.paint, ui.theme};
    const bool is_wide =
        event.system == tournament::System::knockout && usual_name_ems(poster, event) > 5;
    const GridSize pixels = event.players.size() > 32 ? GridSize{is_wide ? 3200 : 2400, 2000}
                                                      : GridSize{is_wide ? 2600 : 1600, 1100};
    Rect area =
        Rect{0, 0, static_cast<float>(pixels.width), static_cast<float>(pixels.height)}.inset(40,
                                                                                              28);
    Rect top = area.cut_top(70, size::gap);
    poster.write(top.cut_right(600),
                 tournament::progress_of(ui.language, event) + " · " +
                     to_text(local_day(ui.host.calendar_time())),
                 TextStyle{ui.theme.dim, 30}.flush_right());
    poster.write(top, tournament::title_of(ui.language, event),
                 TextStyle{ui.theme.text, 50}.bold());
    poster.write(area.cut_bottom(32, size::gap), tournament::small_print(ui.language, event),
                 {ui.theme.dim, 22});
    if (event.system == tournament::System::knockout) {
        write_bracket(poster, event, area, true);
    } else {
        write_table(poster, ui.language, event, area);
    }
    Canvas canvas(ui.paint, pixels, ui.theme.background);
    poster.print(canvas);
    return canvas;
}

}  // namespace noripan::ui
