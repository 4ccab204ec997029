#pragma once

#include <string>

#include "base/phrase.hpp"

namespace noripan::text {

inline constexpr Label together{"Together", "같이 하기"};
inline constexpr Label open_room{"Open a room", "방 만들기"};
inline constexpr Label open_room_note{
    "Friends on your Wi-Fi join with a phone or a computer. They need no app.",
    "같은 와이파이에 있는 친구들이 휴대폰이나 컴퓨터로 들어와요. 앱은 없어도 돼요."};
inline constexpr Label join_room{"Join a room", "방 들어가기"};
inline constexpr Label join_room_note{
    "A friend has opened a room. All you need is its six-digit code.",
    "친구가 만든 방에 들어가요. 여섯 자리 번호만 있으면 돼요."};
inline constexpr Label reopen_room{"Reopen the room", "하던 방 다시 열기"};
inline constexpr Label reopen_room_note{
    "It was never closed. Everyone gets their seat and their game back.",
    "닫지 않은 방이 있어요. 모두 자기 자리와 하던 판으로 돌아와요."};
inline constexpr Label far_friend{"On another device", "다른 기기의 친구"};
inline constexpr Label far_friend_note{
    "A room opens with a QR code. Your friend joins with a phone, or with Noripan.",
    "QR 코드가 있는 방이 열려요. 친구는 휴대폰이나 놀이판으로 들어와요."};
inline constexpr Label host{"Host", "방장"};
inline constexpr Label our_room{"Our room", "우리 놀이판"};
inline constexpr Phrase<std::string> room_of{"{}'s room", "{}의 놀이판"};

inline constexpr Label rooms_nearby{"Rooms nearby", "가까이 있는 방"};
inline constexpr Label looking_for_rooms{
    "Looking… If no room shows, type the address from the host's screen.",
    "찾는 중이에요. 방이 안 보이면 방장 화면의 주소를 적어 주세요."};
inline constexpr Label room_address{"Address", "주소"};
inline constexpr Label room_code{"Code", "방 번호"};
inline constexpr Label come_in{"Join", "들어가기"};
inline constexpr Label connecting{"Connecting…", "들어가는 중…"};
inline constexpr Label reconnecting{
    "Reconnecting… Your seat is kept. If this lasts, check your Wi-Fi, and "
    "that the host is still there.",
    "연결이 끊겨서 다시 잇는 중이에요. 자리는 그대로 있어요. 오래 걸리면 와이파이와 방장의 "
    "컴퓨터를 확인하세요."};

inline constexpr Label scan_to_join{"Scan with a camera to join", "카메라로 찍어서 들어와요"};
inline constexpr Label or_type{"or type this into a browser", "또는 주소창에"};
inline constexpr Label copy_link{"Copy the link", "링크 복사"};
inline constexpr Label link_copied{"Copied", "복사했어요"};
inline constexpr Label other_address{"Another address", "다른 주소"};
inline constexpr Label no_network{
    "This computer is on no network, so nobody else can come. Connect it, and open the room again.",
    "이 컴퓨터가 네트워크에 연결되어 있지 않아 다른 기기에서 들어올 수 없어요. 연결한 뒤 방을 다시 "
    "만드세요."};
inline constexpr Label nobody_yet{"Waiting for friends…", "친구들을 기다려요…"};
inline constexpr Label nobody_comes{
    "Can nobody get in? Everyone must be on this Wi-Fi, and the firewall must allow Noripan. Some "
    "school networks keep devices apart: try a phone's hotspot.",
    "아무도 못 들어오나요? 모두 같은 와이파이여야 하고, 방화벽이 놀이판을 허용해야 해요. 기기끼리 "
    "통하지 않는 학교 와이파이라면 휴대폰 핫스폿을 써 보세요."};
inline constexpr Counted have_come{"{} has come", {"{} have come", "{}명 들어왔어요"}};
inline constexpr Counted in_the_room{"{} person is here",
                                     {"{} people are here", "{}명이 함께 있어요"}};
inline constexpr Label click_a_name{"Click a name to change it or remove them",
                                    "이름을 누르면 바꾸거나 내보내요"};
inline constexpr Label lock_room{"Lock", "방 잠그기"};
inline constexpr Label close_room{"Close the room", "방 닫기"};
inline constexpr Label leave_room{"Leave", "나가기"};
inline constexpr Label i_play{"I play too", "나도 할래요"};
inline constexpr Label practice_room{"Allow hints", "힌트 허용"};
inline constexpr Label practice_mark{"Practice", "연습"};
inline constexpr Phrase<std::string> host_will_start{"The host will start: {}",
                                                     "방장이 곧 시작해요: {}"};
inline constexpr Label is_away{"Away", "자리 비움"};
inline constexpr Label is_bot{"Bot", "봇"};
inline constexpr Label same_device{"Same address", "같은 주소"};
inline constexpr Label plays_next{"Plays", "선수"};
inline constexpr Label you_mark{"You", "나"};
inline constexpr Label pick_to_play{"Let them play", "선수로 정하기"};
inline constexpr Label remove_guest{"Remove", "내보내기"};
inline constexpr Label room_title{"The room's name", "방 이름"};
inline constexpr Label use_setup{"Use this", "이걸로 하기"};
inline constexpr Phrase<std::string> which_pupil{"Who is this, of {}?", "{}의 누구인가요?"};
inline constexpr Label another_list{"Another list", "다른 명단"};

inline constexpr Label end_round{"End here", "여기서 끝내기"};
inline constexpr Label reveal_draw{"Reveal now", "지금 공개"};
inline constexpr Label to_lobby{"Other games", "다른 게임"};
inline constexpr Label play_again{"Again", "한 판 더"};
inline constexpr Label sending_move{"Sending your move…", "수를 보내는 중…"};
inline constexpr Label give_up_duel{"Give up", "기권"};
inline constexpr Phrase<std::string, std::string> spoken_room{"The room is at {}. Its code is {}.",
                                                              "방 주소는 {}, 번호는 {}예요."};
inline constexpr Label held_by_mine{"A mine! Wait a few seconds.", "지뢰예요! 몇 초 기다려요."};
inline constexpr Label ten_seconds_left{"Ten seconds left", "10초 남았어요"};
inline constexpr Label get_ready{"Get ready!", "준비하세요!"};
inline constexpr Phrase<int> place_number{"#{}", "{}등"};
inline constexpr Phrase<int, int> so_many_done{"{} of {} done", "{1}명 중 {0}명 끝"};
inline constexpr Phrase<int> held_for{"Ouch! Wait {} s", "펑! {}초 기다려요"};
inline constexpr Phrase<int> held_short{"Waits {} s", "{}초 쉬어요"};
inline constexpr Label watching{"Watching", "구경 중"};
inline constexpr Label wait_for_others{
    "Your game is over. The answer comes when everyone has finished.",
    "내 판은 끝났어요. 모두 끝나면 답을 볼 수 있어요."};
inline constexpr Label ask_takeback{"Take back", "무르기"};
inline constexpr Label takeback_asked{"Asked…", "물어보는 중…"};
inline constexpr Phrase<std::string> takeback_question{"{} asks to take a move back.",
                                                       "{}: 한 수만 물러 줄래요?"};
inline constexpr Label allow{"Allow", "물러 주기"};
inline constexpr Label rematch{"Rematch", "한 판 더"};
inline constexpr Label rematch_accept{"Accept rematch", "좋아요, 한 판 더"};
inline constexpr Phrase<std::string> own_result{"Your result: {}", "내 결과: {}"};

}  // namespace noripan::text
