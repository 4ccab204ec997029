#pragma once

#include <string>

#include "base/phrase.hpp"
#include "base/unicode.hpp"
#include "contract/scene.hpp"

namespace noripan::text {

inline constexpr Label who_is_playing{"Who is playing?", "누가 할까요?"};
inline constexpr Label people_note{"Everyone has their own records, lessons and games.",
                                   "사람마다 기록과 배운 내용, 하던 게임이 따로 있어요."};
inline constexpr Label me{"Me", "나"};
inline constexpr Label playing_now{"Playing now", "지금 하는 사람"};
inline constexpr Label add_person{"Add someone", "사람 추가"};
inline constexpr Label edit_person{"Change the name or the face", "이름과 얼굴 바꾸기"};
inline constexpr Label person_name{"Name", "이름"};
inline constexpr Label name_is_taken{"Someone here has that name already.",
                                     "같은 이름이 벌써 있어요."};
inline constexpr Phrase<int> face_number{"Face {}", "얼굴 {}"};
inline constexpr Label person_done{"Done", "완료"};
inline constexpr Label delete_person{"Delete", "지우기"};
inline constexpr Label head_to_head{"Head to head", "상대 전적"};

inline constexpr Label choose_opponent{"Who will you play?", "누구와 할까요?"};
inline constexpr Label choose_game{"What will you play?", "어떤 판을 할까요?"};
inline constexpr Label the_computer{"The computer", "컴퓨터"};
inline constexpr Label someone_here{"Someone beside me", "옆 사람"};
inline constexpr Label own_name_prompt{"Your name", "내 이름"};
inline constexpr Label guest_name_prompt{"Their name", "친구 이름"};
inline constexpr Label guest{"A guest", "손님"};
inline constexpr Label beaten{"Beaten", "이김"};
inline constexpr Label not_met{"You have not met yet", "아직 겨뤄 보지 않았어요"};
inline constexpr Label start_game{"Start", "시작"};

/// The player's wins come first.
inline std::string describe(Language in, const Tally& score) {
    const auto [won, lost, tied] = score;
    return tied > 0 ? Phrase<int, int, int>{"Won {}, lost {}, drew {}", "{0}승 {2}무 {1}패"}(
                          in, won, lost, tied)
                    : Phrase<int, int>{"Won {}, lost {}", "{}승 {}패"}(in, won, lost);
}

inline constexpr Phrase<int> numbered_player{"Player {}", "{}번 선수"};

/// At a length that fits a plaque. Someone without a name goes by a number.
inline std::string shown_name(Language in, std::string_view name, int number) {
    constexpr std::size_t longest = 16;
    return looks_blank(name) ? numbered_player(in, number) : excerpt(tidy_line(name), longest);
}

}  // namespace noripan::text
