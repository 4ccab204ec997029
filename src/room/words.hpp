#pragma once

#include <array>

#include "base/phrase.hpp"

namespace noripan::room::words {

// ---- At the door

inline constexpr Label wrong_code{
    "That code is not right. Look at the host's screen, and type it again.",
    "번호가 맞지 않아요. 방장의 화면을 보고 다시 적어 주세요."};
inline constexpr Label old_link{
    "This link no longer works. Scan the new one on the host's screen.",
    "이 주소는 이제 쓸 수 없어요. 방장 화면의 새 QR 코드를 찍어 주세요."};
inline constexpr Label too_many_tries{
    "Too many wrong codes were tried. Wait a few minutes, or scan the QR code.",
    "틀린 번호가 너무 많았어요. 몇 분 기다리거나 QR 코드를 찍어 주세요."};
inline constexpr Label locked{"The room is locked. Ask the host to open it.",
                              "방이 잠겨 있어요. 방장에게 열어 달라고 하세요."};
inline constexpr Phrase<int> full{"The room is full. It holds {} guests.",
                                  "방이 꽉 찼어요. {}명까지 들어올 수 있어요."};
inline constexpr Phrase<int> long_name{"A name can have at most {} letters.",
                                       "이름은 {}글자까지 쓸 수 있어요."};
inline constexpr Label seat_is_gone{"Your seat is gone. Join the room again.",
                                    "자리가 없어졌어요. 방에 다시 들어와 주세요."};
inline constexpr Label join_first{"Join first, with the link or the code.",
                                  "먼저 주소나 번호로 방에 들어와 주세요."};
inline constexpr Label other_version{
    "The host has another version of Noripan. Update both, or open the address in a browser.",
    "방장의 놀이판과 버전이 달라요. 둘 다 새 버전을 쓰거나, 브라우저로 주소를 열어 주세요."};
inline constexpr Label removed{"The host has removed you from the room.",
                               "방장이 방에서 내보냈어요."};
inline constexpr Label replaced{"Your seat is now in another tab or window.",
                                "내 자리가 다른 탭이나 창으로 옮겨 갔어요."};
inline constexpr Label closed{"The host has closed the room.", "방장이 방을 닫았어요."};
inline constexpr Label guest{"Guest", "손님"};

// ---- Inside

inline constexpr Phrase<std::string> not_a_move{"\"{}\" is not a move of this game.",
                                                "읽을 수 없는 수예요: \"{}\""};
inline constexpr Label not_now{"That cannot be done just now.", "지금은 할 수 없어요."};
inline constexpr Label host_only{"Only the host can do that.", "방장만 할 수 있어요."};
inline constexpr Label only_watching{"You are watching this game. You can play in the next.",
                                     "이번 판은 구경해요. 다음 판에 함께 할 수 있어요."};
inline constexpr Label not_your_turn{"It is not your turn yet.", "아직 내 차례가 아니에요."};
inline constexpr Label hold_on{"Wait a moment.", "잠깐 기다려요."};
inline constexpr Phrase<int> too_many_moves{"A game in a room can have at most {} moves.",
                                            "방에서 하는 게임은 {}수까지만 둘 수 있어요."};
inline constexpr Phrase<int> more_players{"This game needs at least {} players.",
                                          "이 게임은 {}명부터 할 수 있어요."};
inline constexpr Label one_player{"Wait until someone has come.", "누가 들어올 때까지 기다려요."};
inline constexpr Phrase<std::string> bad_setup{"\"{}\" is not a preset or a setup of this game.",
                                               "이 게임의 설정이 아니에요: \"{}\""};
inline constexpr Label not_for_a_room{"That cannot be played in a room.",
                                      "방에서는 할 수 없는 게임이에요."};
inline constexpr Phrase<std::string> gave_up{"{} has given up.", "{} 쪽에서 기권했어요."};
inline constexpr Label was_stopped{"The host has stopped the game.", "방장이 게임을 멈췄어요."};
inline constexpr Phrase<std::string> wants_rematch{"{} wants a rematch.", "{}: 한 판 더 할래요?"};
inline constexpr Label won{"Won", "승리"};
inline constexpr Label lost{"Lost", "패배"};
inline constexpr Label drew{"Draw", "무승부"};
inline constexpr Phrase<double> race_time{"{:.1f} s", "{:.1f}초"};

/// All that people can say to each other.
inline constexpr std::array<Label, 4> reactions{Label{"Nice!", "잘한다!"}, Label{"Wow!", "우와!"},
                                                Label{"Oops!", "아차!"},
                                                Label{"Good game", "재밌었어"}};

// ---- The way there

inline constexpr Phrase<std::string> bad_address{
    "\"{}\" is not a room's address. One looks like 192.168.0.5:7470.",
    "방 주소가 아니에요: \"{}\". 예: 192.168.0.5:7470"};
inline constexpr Label needs_browser{
    "Noripan's window cannot use an https address. Open it in a browser.",
    "놀이판 창에서는 https 주소를 쓸 수 없어요. 브라우저로 열어 주세요."};
inline constexpr Phrase<std::string> no_answer{
    "{} does not answer. Check that you are on the host's Wi-Fi. If you are, it may keep devices "
    "apart: try a phone's hotspot.",
    "{}에서 대답이 없어요. 방장과 같은 와이파이인지 확인하세요. 기기끼리 통하지 않는 와이파이라면 "
    "휴대폰 핫스폿을 써 보세요."};
inline constexpr Phrase<std::string> nobody_listens{
    "No room is open at {}. Check the address on the host's screen.",
    "{}에 열린 방이 없어요. 방장 화면의 주소를 확인하세요."};
inline constexpr Phrase<std::string> not_a_room{
    "What answers at {} is not a room of that name. Use the address on the host's screen.",
    "{}에서 대답한 것은 놀이판 방이 아니에요. 방장 화면의 주소를 그대로 적어 주세요."};
inline constexpr Phrase<std::string> port_in_use{
    "Another program or room is using {}. Close it, or choose another port.",
    "다른 프로그램이나 방이 {} 주소를 쓰고 있어요. 그것을 닫거나 다른 포트를 고르세요."};
inline constexpr Phrase<std::string, std::string> cannot_listen{
    "A room cannot be opened at {} ({}). Use one of this computer's own IP addresses.",
    "{}에 방을 열 수 없어요 ({}). 이 컴퓨터의 IP 주소를 써 주세요."};
inline constexpr Label not_kept{"The room cannot be saved, so it will not outlast a crash.",
                                "방을 저장할 수 없어요. 프로그램이 꺼지면 이어서 할 수 없어요."};

}  // namespace noripan::room::words
