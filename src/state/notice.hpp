#pragma once

// What the window tells the player about itself rather than about a move, with the words for it.

#include <optional>
#include <string>

#include "base/unicode.hpp"
#include "console/file_errors.hpp"

namespace noripan {

/// Why nothing is being saved.
struct StoreTrouble {
    enum class Kind { cannot_write, newer_version, damaged };
    Kind kind = Kind::cannot_write;
    /// In the system's words.
    std::string detail;

    bool operator==(const StoreTrouble&) const = default;

    std::string operator()(Language in) const {
        // By kind.
        constexpr std::array<Phrase<std::string>, 3> words{
            {{"The data folder cannot be used ({}).", "데이터 폴더를 쓸 수 없어요 ({})."},
             {"The saved data is from a newer version of Noripan, and is left untouched.",
              "더 새로운 버전의 놀이판이 저장한 데이터여서 그대로 둬요."},
             {"The saved data is damaged.", "저장된 데이터가 손상되었어요."}}};
        return words[static_cast<int>(kind)](in, detail);
    }
};

struct StoreHealth {
    std::optional<StoreTrouble> trouble;
    /// Where a damaged database was last put.
    std::string set_aside_as;

    bool operator==(const StoreHealth&) const = default;
};

struct Notice {
    /// An error goes when the player moves on, and good news after a moment. A `lasting` notice is
    /// about the player's data or set-up, and stays until it is dismissed.
    enum class Kind { error, good_news, lasting };

    Sentence words;
    Kind kind = Kind::error;
    /// A path that was taken for a file's, and leads to a folder.
    std::string folder;
};

namespace notice {

using Detailed = Phrase<std::string>;

/// A path or a system's message, at a length that can be read.
inline Sentence naming(const Detailed& phrase, std::string_view name) {
    return phrase.with(excerpt(name, 200));
}

inline Sentence because(const Detailed& phrase, const Sentence& cause) {
    return [=](Language in) { return phrase(in, cause(in)); };
}

/// `describe` is text::cannot_read or text::cannot_write.
inline Notice of_file(decltype(&text::cannot_read) describe, const std::string& path,
                      std::error_code error) {
    return {[=](Language in) { return describe(in, path, error); }, Notice::Kind::error,
            error == std::errc::is_a_directory ? path : ""};
}

/// It is only ever shown in English.
inline constexpr Label no_hangul_font{"No Hangul font was found, so Noripan is in English. For "
                                      "Korean, install one such as fonts-nanum.",
                                      ""};
inline constexpr Label no_analysis{"This game has no analysis overlay.",
                                   "이 게임에는 분석 오버레이가 없어요."};
inline constexpr Label no_hint{"This game has no hints.", "이 게임에는 힌트가 없어요."};
inline constexpr Detailed set_aside{
    "Your saved data was damaged. What could still be read is here, and the damaged file is kept "
    "as {}",
    "저장된 데이터가 손상되어 읽을 수 있는 것만 옮겨 왔어요. 손상된 파일은 따로 보관했어요: {}"};
inline constexpr Detailed output_is_input{
    "Cannot write {}: it is also an input, which would be lost.",
    "쓸 수 없어요 ({}): 읽고 있는 파일이어서 덮어쓰면 내용이 사라져요."};
inline constexpr Detailed cannot_open{"The game cannot be opened. {}", "게임을 열 수 없어요. {}"};
inline constexpr Detailed cannot_restore{"A game from last time cannot be restored. {}",
                                         "지난번에 하던 게임을 불러올 수 없어요. {}"};
inline constexpr Label records_unavailable{"The records cannot be reached just now.",
                                           "지금은 기록에 접근할 수 없어요."};
inline constexpr Label person_is_playing{
    "They are playing in another window. Close that one first.",
    "다른 창에서 게임하고 있는 사람이에요. 그 창을 먼저 닫아 주세요."};
inline constexpr Label no_replay{"It holds a board, but no moves to watch.",
                                 "판만 있고 플레이한 기록은 없어요."};
inline constexpr Phrase<int> too_many_files{
    "That folder holds over {} files. Choose a smaller one.",
    "파일이 {}개를 넘어요. 더 작은 폴더를 골라 주세요."};
inline constexpr Label nothing_to_paste{"No text came from the clipboard. Try copying it again.",
                                        "클립보드에서 받은 글이 없어요. 다시 복사해 보세요."};
inline constexpr Phrase<int> too_many_moves{
    "This game has reached its limit of {} moves. Start a new one.",
    "이 게임은 {}수까지만 둘 수 있어요. 새 게임을 시작해 주세요."};
inline constexpr Detailed io_failed{"That could not be done ({}).", "작업을 마치지 못했어요 ({})."};
inline constexpr Detailed computer_failed{"The computer could not finish ({}).",
                                          "컴퓨터가 계산을 마치지 못했어요 ({})."};
inline constexpr Detailed move_taken_back{
    "The computer could not answer ({}), so your move was taken back. The game now counts as "
    "assisted.",
    "컴퓨터가 응수하지 못해서 ({}) 방금 둔 수를 물렀어요. 이 판은 기록에서 빠져요."};
inline constexpr Label broke_the_rules{"its move broke the rules", "규칙에 어긋난 수"};
inline constexpr Detailed reading{"Reading {}…", "읽는 중이에요: {}"};
inline constexpr Detailed saved{"Saved as {}", "저장했어요: {}"};
inline constexpr Label copied{"The game is on the clipboard.", "게임을 클립보드에 복사했어요."};

}  // namespace notice
}  // namespace noripan
