#include "state/costs.hpp"

#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "state/learning/learner.hpp"
#include "state/secrecy.hpp"
#include "table/driver.hpp"

namespace noripan {
namespace {

constexpr Label spends_attempt{
    "That is help, so your one attempt at this challenge will set no record.",
    "도움을 받으면 한 번뿐인 이 도전은 기록에 남지 않아요."};
constexpr Label spends_match{"That is help, so this match will not count between the two of you.",
                             "도움을 받으면 이 판은 두 사람의 전적에 들어가지 않아요."};
constexpr Label spends_draw{
    "That shows the hidden results to everyone here, and the draw will say so.",
    "숨겨 둔 결과가 모두에게 보이고, 미리 봤다는 표시가 남아요."};
constexpr Label gives_up_attempt{"Giving up ends your one attempt at this challenge.",
                                 "포기하면 한 번뿐인 이 도전이 끝나요."};
constexpr Label leaves_attempt{
    "You are in the middle of another challenge of this game. Starting this one gives that up.",
    "이 게임의 다른 도전을 하던 중이에요. 새로 시작하면 그 도전은 포기하게 돼요."};
constexpr Phrase<int> spends_points{"Seeing the move costs {} points of your rating.",
                                    "수를 보면 내 점수가 {}점 내려가요."};
constexpr Phrase<std::string> deletes_person{
    "This deletes {}, with all their records, lessons, groups and games, and the scores against "
    "them. It cannot be undone.",
    "{}의 기록과 상대 전적, 배운 내용, 모임, 하던 게임이 모두 지워져요. 되돌릴 수 없어요."};
constexpr Label this_person{"this person", "이 사람"};
constexpr Label loses_unsaved{
    "Nothing is being saved just now, so what you have played since will be lost.",
    "지금은 저장되지 않고 있어서, 그동안 한 게임이 사라져요."};

constexpr Label closes_room{"This closes the room for everyone in it.",
                            "방을 닫으면 들어와 있는 사람이 모두 나가게 돼요."};
constexpr Label leaves_game{"If you leave now, you give this game up.",
                            "지금 나가면 이번 판은 포기하게 돼요."};
constexpr Label gives_up_game{"Giving up ends this game for you.", "포기하면 이번 판은 끝나요."};
constexpr Label ends_round{"This ends the game for everyone, as it stands.",
                           "모두의 게임이 지금 이대로 끝나요."};
constexpr Label removes_guest{
    "They are sent away, and the room gets a new code. Everyone else stays.",
    "이 사람을 내보내고 방 번호를 새로 만들어요. 다른 사람은 그대로 있어요."};

inline constexpr Label stops_board{"Their game in the room is still on. This stops it.",
                                   "방에서 아직 두고 있는 경기예요. 이렇게 하면 그 경기가 멈춰요."};
inline constexpr Label ends_tournament{
    "This ends the tournament as it stands. The menu can take it up again.",
    "지금까지의 결과로 대회를 끝내요. 메뉴에서 다시 이어 갈 수 있어요."};
inline constexpr Label deletes_tournament{
    "This deletes the tournament, with its results and games. It cannot be undone.",
    "대회의 결과와 기보가 모두 지워져요. 되돌릴 수 없어요."};

Sentence cost_of_change(const GameState& state, const tournament::Change& change) {
    const tournament::Tournament* event = state.tournaments.shown();
    if (event == nullptr) {
        return {};
    }
    if (Sentence cost = tournament::cost_of(*event, change)) {
        return cost;
    }
    const room::RoomStatus& status = state.together.status;
    if (tournament::Tournament after = *event;
        status.tournament == event->id && !tournament::make_change(after, change) &&
        room::stale_boards(after, status) != room::stale_boards(*event, status)) {
        return stops_board;
    }
    const auto* close = std::get_if<tournament::SetClosed>(&change);
    return close != nullptr && close->closed ? ends_tournament : Sentence();
}

Sentence cost_of_leaving(const Together& together) {
    if (together.is_host) {
        return together.status.guests() > 0 ? closes_room : Sentence();
    }
    return together.status.is_under_way() && together.own_seat() > 0 && !together.table_has_ended
               ? leaves_game
               : Sentence();
}

Sentence cost_of_order(const room::RoomStatus& status, const room::Order& order) {
    if (order.kind == room::Order::Kind::remove || order.kind == room::Order::Kind::resign) {
        return order.kind == room::Order::Kind::remove ? removes_guest : gives_up_game;
    }
    return order.kind == room::Order::Kind::end && status.is_under_way() &&
                   status.format != room::Format::draw
               ? ends_round
               : Sentence();
}

bool still_counts(const Table& table) {
    return table.is_own() && !table.info.assisted && !table.info.first_outcome;
}

Sentence cost_of_help(const Table& table) {
    const Traits& traits = table.traits();
    if (!still_counts(table)) {
        return {};
    }
    if (table.role == Role::challenge) {
        return spends_attempt;
    }
    if (traits.players == Players::two_people && table.info.begun) {
        return spends_match;
    }
    const bool is_draw =
        traits.players == Players::no_contest && table.match->situation().holds_secret;
    return is_draw ? spends_draw : Sentence();
}

Sentence cost_of_being_shown(const GameState& state) {
    const Practice& practice = state.practice.value();
    const auto* puzzle = std::get_if<PuzzleTopic>(&practice.topic);
    if (puzzle == nullptr || practice.slipped || practice.solved) {
        return {};
    }
    if (!puzzle->id.pattern.empty()) {
        return {};
    }
    if (puzzle->daily) {
        return state.learning.daily_puzzles.contains(*puzzle->daily) ? Sentence() : spends_attempt;
    }
    const int lost =
        -rating_change(Learner(state, practice.game).rating(), {puzzle->id.level, false});
    return lost > 0 ? spends_points.with(lost) : Sentence();
}

Sentence cost_of_deleting(const Person* person) {
    return [name = person != nullptr ? excerpt(tidy_line(person->name), 30) : ""](Language in) {
        return deletes_person(in, looks_blank(name) ? this_person(in) : name);
    };
}

}  // namespace

Sentence cost_of(const GameState& state, const Action& action) {
    const Table& table = shown_table(state);
    const auto help_if = [&](bool helps) { return helps ? cost_of_help(table) : Sentence(); };
    return std::visit(
        Overloaded{
            [&](SetOverlays set) { return help_if(secrecy::are_help(table, set.overlays)); },
            [&](AskHint) {
                return state.page == Page::practice ? cost_of_being_shown(state)
                                                    : help_if(driver::can_hint(table));
            },
            [&](Undo) {
                return help_if(can_undo(table) && !table.info.paused &&
                               secrecy::undo_is_help(table));
            },
            [&](Retry) { return help_if(table.match->can_retry()); },
            [&](const ExportGame& game) {
                return help_if(!game.to && table.role == Role::challenge &&
                               secrecy::given_away_by_export(state));
            },
            [&](const ChooseFile& choose) {
                return help_if(choose.purpose == FilePurpose::save_game &&
                               table.role == Role::challenge &&
                               secrecy::given_away_by_export(state));
            },
            [&](const Play& play) {
                if (play.concedes && table.role == Role::guest) {
                    return Sentence(gives_up_game);
                }
                return play.concedes && table.role == Role::challenge && still_counts(table)
                           ? gives_up_attempt
                           : Sentence();
            },
            [&](const StartChallenge& start) {
                const auto is_left = [&](const Table& other) {
                    return other.role == Role::challenge && other.info.begun &&
                           still_counts(other) &&
                           other.info.seed != daily_seed(start.day, start.game->id, start.name);
                };
                return find_table(state, start.game, is_left) != nullptr ? leaves_attempt
                                                                         : Sentence();
            },
            [&](const DeletePerson& unwanted) {
                return cost_of_deleting(state.people.find(unwanted.person));
            },
            [&](const SwitchPerson& chosen) {
                return state.store_health.trouble && chosen.person != state.person ? loses_unsaved
                                                                                   : Sentence();
            },
            [&](const ChangeTournament& change) { return cost_of_change(state, change.change); },
            [&](DeleteTournament) { return Sentence(deletes_tournament); },
            [&](LeaveRoom) { return cost_of_leaving(state.together); },
            [&](const room::Order& order) { return cost_of_order(state.together.status, order); },
            [](const auto&) { return Sentence(); }},
        action);
}

}  // namespace noripan
