#pragma once

#include <array>

#include "base/phrase.hpp"

namespace noripan::text {

inline constexpr Label tournament{"Tournament", "대회"};
inline constexpr Label tournament_note{
    "A league, a knockout or a Swiss. Play on phones, at this screen or on real boards.",
    "리그, 토너먼트, 스위스 방식. 휴대폰으로도, 이 화면에서도, 진짜 판으로도 해요."};
inline constexpr Label new_tournament{"New tournament", "새 대회"};
inline constexpr Label to_tournament{"To the tournament", "대회 화면으로"};

// ---- Setting one up

/// By System.
inline constexpr std::array<Label, 3> system_notes{
    Label{"Everyone meets everyone", "모두가 한 번씩 만나요"},
    Label{"The winner goes on", "이긴 사람이 올라가요"},
    Label{"Nobody is out. Best for a class", "탈락이 없어서 학급에 좋아요"}};
inline constexpr Counted so_many_rounds{"{} round", {"{} rounds", "{}판"}};
inline constexpr Label tournament_rules{"Rules…", "규칙…"};
inline constexpr Label who_plays{"Who plays?", "누가 하나요?"};
inline constexpr Label people_here{"This computer", "이 컴퓨터"};
inline constexpr Label people_in_room{"This room", "이 방"};
inline constexpr Label people_typed{"Type names", "직접 입력"};
inline constexpr Label no_players_yet{
    "Add names below. A class that you have saved in the ladder is offered here.",
    "아래에 이름을 넣어 주세요. 사다리에 저장한 학급은 여기에 나와요."};
inline constexpr Label player_name{"A name, or several with commas", "이름 (여러 명은 쉼표로)"};
inline constexpr Label add_entrant{"Add", "추가"};
inline constexpr Label draw_and_start{"Draw the order, and start", "사다리 타고 시작"};
inline constexpr Label needs_duel{"Choose a game for two.", "둘이 하는 게임을 골라 주세요."};

// ---- Running it

inline constexpr Label games_tab{"Games", "대진"};
inline constexpr Label table_tab{"Table", "순위"};
inline constexpr Label bracket_tab{"Bracket", "대진표"};
inline constexpr Label players_tab{"Players", "참가자"};
inline constexpr Label next_round{"Next round", "다음 판"};
inline constexpr Counted start_boards{"Start {} game", {"Start {} games", "{}경기 시작"}};
inline constexpr Counted results_missing{
    "{} game has no result yet", {"{} games have no result yet", "결과가 없는 경기가 {}개 있어요"}};
inline constexpr Label play_on_phones{"Play on phones", "휴대폰으로 하기"};
inline constexpr Label show_code{"QR code", "QR 코드"};
inline constexpr Label click_winner{"Click the winner's name. The upper one moves first.",
                                    "이긴 사람의 이름을 누르세요. 위에 있는 사람이 먼저 둬요."};
inline constexpr Label earlier_round{"Earlier round", "앞 판"};
inline constexpr Label later_round{"Later round", "뒤 판"};
inline constexpr Label drawn_game{"Draw", "무승부"};
inline constexpr Label second_game{"Drawn: play again", "비겨서 한 번 더"};
inline constexpr Label play_here{"Play at this screen", "이 화면에서 두기"};
inline constexpr Label clear_result{"Clear the result", "결과 지우기"};
inline constexpr Label not_in_room{"Not in the room", "방에 없어요"};
inline constexpr Label not_entered{"In the room, but not playing. Click to add:",
                                   "방에 있지만 참가자가 아니에요. 누르면 추가돼요:"};
inline constexpr Label not_a_player{"Which player?", "명단에 없음"};
inline constexpr Phrase<int, std::string> rank_and_points{"No. {} · {} pt", "{}위 · {}점"};
inline constexpr Label latecomer_name{"A latecomer's name", "늦게 온 사람의 이름"};
inline constexpr Label rename_player{"Rename", "이름 고치기"};
inline constexpr Label copy_picture{"Copy picture", "그림으로 복사"};
inline constexpr Label copy_table{"Copy text", "글로 복사"};
inline constexpr Label table_copied{"Copied. Paste it into your chat.",
                                    "복사했어요. 대화방에 붙여 넣으세요."};
inline constexpr Label save_picture{"Save picture…", "그림 저장…"};
inline constexpr Label save_table{"Save CSV…", "CSV 저장…"};
inline constexpr Label save_games{"Save the games as SGF…", "기보 저장 (SGF)…"};
inline constexpr Label show_order{"The ladder that drew the order", "순서를 정한 사다리 보기"};
inline constexpr Label take_round_back{"Take the last round back", "마지막 판 취소"};
inline constexpr Label add_round{"One more round", "한 판 더 하기"};
inline constexpr Label my_game{"My game", "내 경기"};
inline constexpr Label next_time{"From the next round", "다음 판부터"};
inline constexpr Label close_tournament{"End it now", "여기서 끝내기"};
inline constexpr Label reopen_tournament{"Go on with it", "이어서 하기"};
inline constexpr Label delete_tournament{"Delete it", "대회 지우기"};

}  // namespace noripan::text
