#include "shell/tournament/boards.hpp"

#include "shell/text/records.hpp"
#include "shell/text/tournament.hpp"
#include "shell/together/parts.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/poster.hpp"
#include "tournament/reports.hpp"

namespace noripan::ui {
namespace {

using tournament::Verdict;

class BoardCard {
public:
    BoardCard(const ShellPass& pass, const tournament::Tournament& event, tournament::Spot spot,
              const std::vector<const room::Attendee*>& guests)
        : pass_(pass),
          ui_(pass.ui),
          event_(event),
          spot_(spot),
          pairing_(event.at(spot)),
          bout_(pairing_.bouts.back()),
          guests_(guests),
          id_(fmt::format("tournament/game/{}/", spot.pairing + 1)) {}

    void draw(Rect area) const {
        surface(ui_, area);
        area = area.inset(5);
        const float height =
            std::clamp(std::min(area.height * 0.17F, area.width * 0.24F), 26.0F, 50.0F);
        for (const int player : pairing_.sides(spot_.bout)) {
            name_button(area.cut_top(height, 3), player);
        }
        const room::RoomStatus& status = pass_.state.together.status;
        if (const room::Board* live =
                guests_.empty() || !pairing_.is_open() ? nullptr : status.board_of(bout_.id)) {
            event_.game->room->draw_thumbnail(ui_, live->thumbnail, area.inset(0, 1));
            ui_.report(id_ + "board", area, live->thumbnail);
            return;
        }
        buttons(area.cut_bottom(28, 2));
        outcome(area);
    }

private:
    Portrait face_of(int player) const {
        return !guests_.empty() && guests_[player] != nullptr ? guests_[player]->face
                                                              : event_.players[player].face;
    }

    void enter(Verdict verdict) const {
        pass_.actions.emplace_back(ChangeTournament{tournament::EnterResult{bout_.id, verdict}});
    }

    void name_button(Rect rect, int player) const {
        const bool is_first = player == pairing_.first;
        const int winner = event_.winner_of(pairing_);
        const std::string& name = event_.players[player].name;
        if (tile(ui_, id_ + (is_first ? "first" : "second"), rect, name, winner == player)) {
            enter(is_first ? Verdict::first : Verdict::second);
        }
        const bool is_missing = pairing_.is_open() && !guests_.empty() &&
                                (guests_[player] == nullptr || guests_[player]->is_away);
        if (is_missing) {
            ui_.explain(rect, ui_.say(text::not_in_room));
        }
        const Colour ink =
            winner != tournament::nobody && winner != player ? ui_.theme.dim : ui_.theme.text;
        Poster label{ui_.paint, ui_.theme};
        label.write(
            rect.inset(6, 0), name,
            TextStyle{is_missing ? ui_.theme.warning : ink, rect.height * 0.66F}.bold().centred());
        label.show(ui_);
    }

    void outcome(Rect area) const {
        const bool is_second_game = pairing_.is_open() && spot_.bout > 0;
        const std::string remark = is_second_game
                                       ? ui_.say(text::second_game)
                                       : tournament::remark_on(ui_.language, event_, pairing_);
        if (!remark.empty() && area.height >= 14) {
            ui_.paint.text(area.cut_bottom(16), remark,
                           TextStyle{ui_.theme.dim, size::small_text}.centred());
        }
        const int winner = event_.winner_of(pairing_);
        ui_.report(id_ + "winner", area,
                   winner != tournament::nobody ? event_.players[winner].name : "");
        if (area.height < 30) {
            return;
        }
        if (winner != tournament::nobody) {
            const float side = std::min(area.width, area.height) * 0.86F;
            draw_portrait(ui_.paint, area.centred(side, side), face_of(winner), Feeling::glad);
            return;
        }
        const float side = std::min(area.width / 2, area.height) * 0.8F;
        for (int place = 0; const int player : pairing_.sides(spot_.bout)) {
            draw_portrait(ui_.paint, area.column(place++, 2).centred(side, side), face_of(player));
        }
    }

    void buttons(Rect row) const {
        const auto offer = [&](std::string_view id, const Label& label, Icon icon) {
            return button(ui_, id_ + std::string(id), row.cut_right(row.height, 3), ui_.say(label),
                          {.icon = icon});
        };
        const bool is_last_round = spot_.round + 1 == event_.rounds.size();
        if (is_last_round && pairing_.bouts.front().verdict != Verdict::open &&
            offer("clear", text::clear_result, icon::close)) {
            enter(Verdict::open);
        }
        if (!bout_.file.empty() && !pairing_.is_open() &&
            offer("replay", text::replay, icon::go_back)) {
            if (const auto table = tournament::game_at(ui_.language, event_, spot_)) {
                pass_.actions.emplace_back(OpenGame{*table, true});
            }
        }
        if (pairing_.is_open() && !event_.is_closed && pass_.state.together.table == 0 &&
            (!guests_.empty() || !pass_.state.together.is_inside()) &&
            offer("play", text::play_here, icon::play)) {
            pass_.actions.emplace_back(PlayBoutHere{{bout_.id, pass_.today()}});
        }
        if (button(ui_, id_ + "draw", row, ui_.say(text::drawn_game),
                   {.selected = bout_.verdict == Verdict::draw, .text_size = size::small_text})) {
            enter(Verdict::draw);
        }
    }

    const ShellPass& pass_;
    Ui& ui_;
    const tournament::Tournament& event_;
    tournament::Spot spot_;
    const tournament::Pairing& pairing_;
    const tournament::Bout& bout_;
    /// By player. Empty unless it is being played in a room.
    const std::vector<const room::Attendee*>& guests_;
    std::string id_;
};

}  // namespace

void board_cards(const ShellPass& pass, const tournament::Tournament& event, std::size_t round,
                 Rect area, Scroll& scroll) {
    Ui& ui = pass.ui;
    const room::RoomStatus& status = pass.state.together.status;
    const std::vector guests = status.tournament == event.id ? room::guests_for(event, status)
                                                             : std::vector<const room::Attendee*>();
    std::vector<tournament::Spot> spots;
    std::string byes;
    for (std::size_t place = 0; const tournament::Pairing& pairing : event.rounds[round]) {
        if (!pairing.is_bye()) {
            spots.push_back({round, place, pairing.bouts.size() - 1});
        } else if (pairing.first != tournament::nobody) {
            byes +=
                (byes.empty() ? tournament::remark_on(ui.language, event, pairing) + ": " : ", ") +
                event.players[pairing.first].name;
        }
        ++place;
    }
    const bool is_on = round + 1 == event.rounds.size() && event.open_games() > 0 &&
                       event.system != tournament::System::knockout;
    for (int player = 0; is_on && player < std::ssize(event.players); ++player) {
        if (event.players[player].presence == tournament::Presence::here &&
            std::ranges::none_of(event.rounds.back(),
                                 [&](const auto& one) { return one.has(player); })) {
            byes += fmt::format("{}{}: {}", byes.empty() ? "" : " · ", ui.say(text::next_time),
                                event.players[player].name);
        }
    }
    if (!byes.empty()) {
        const TextStyle style = TextStyle{ui.theme.text, size::heading_text}.bold();
        byes = excerpt(byes, 300);
        const Rect place = area.cut_bottom(
            style.line_height() * static_cast<float>(ui.paint.wrap(byes, area.width, style).size()),
            4);
        centred_paragraph(ui, place, byes, style);
        ui.report("tournament/byes", place, byes);
    }
    const auto count = static_cast<int>(spots.size());
    constexpr Point least{112, 104};
    if (const Arrangement places(area, count, 0.75F, 420);
        places.cell(0).width >= least.x && places.cell(0).height >= least.y) {
        for (int place = 0; place < count; ++place) {
            BoardCard(pass, event, spots[place], guests).draw(places.cell(place));
        }
        return;
    }
    area.width -= Scroll::bar_room;
    const int across = std::max(static_cast<int>(area.width / (least.x + 6)), 1);
    const int down = std::max((count + across - 1) / across, 1);
    const float height = std::clamp(area.height / static_cast<float>(down) - 6,
                                    status.boards.empty() ? least.y : 160, 200.0F);
    scroll.column(ui, "scroll/page", area, [&](Column& column) {
        Rect row;
        for (int place = 0; place < count; ++place) {
            row = place % across == 0 ? column.take(height, 6) : row;
            BoardCard(pass, event, spots[place], guests)
                .draw(row.column(place % across, across, 6));
        }
    });
}

}  // namespace noripan::ui
