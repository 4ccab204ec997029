#include "shell/text/notices.hpp"

#include "base/unicode.hpp"
#include "console/file_errors.hpp"
#include "os/files.hpp"
#include "shell/text/games.hpp"

namespace noripan::text {
namespace {

using Text = std::string;

Text shown(const std::string& path) {
    constexpr std::size_t longest = 200;
    return excerpt(path, longest);
}

Text cause_of(Language in, const GameFileError& error) {
    using Reason = GameFileError::Reason;
    using Quoting = Phrase<Text>;
    switch (error.reason) {
    case Reason::too_large:
        return Phrase<int>{"A file or a pasted text can be at most {} MiB.",
                           "파일이나 붙여 넣는 글은 {} MiB를 넘을 수 없어요."}(in, max_input_mib);
    case Reason::too_many_moves:
        return Phrase<int>{"This game can have at most {} moves.",
                           "이 게임은 {}수를 넘을 수 없어요."}(in, error.limit);
    case Reason::not_a_game_file:
        return Label{
            "This is not a Noripan game, which begins with \"noripan-game 1\", nor "
            "another file that Noripan reads.",
            "놀이판이 읽을 수 있는 파일이 아니에요. 놀이판 게임은 \"noripan-game 1\"로 시작해요."}(
            in);
    case Reason::not_utf8:
        return Label{"The file is not in UTF-8. Save it again in that encoding.",
                     "UTF-8 파일이 아니에요. UTF-8로 다시 저장해 주세요."}(in);
    case Reason::newer_version:
        return Quoting{"\"{}\" needs a newer version of Noripan.",
                       "더 새로운 버전의 놀이판이 필요해요: \"{}\""}(in, error.text);
    case Reason::unexpected_line:
        return Quoting{"\"{}\" does not belong here.", "여기에 올 수 없는 내용이에요: \"{}\""}(
            in, error.text);
    case Reason::unknown_game:
        return Quoting{"\"{}\" does not name one of the games.", "알 수 없는 게임이에요: \"{}\""}(
            in, error.text);
    case Reason::bad_setup:
        return Quoting{"\"{}\" is not a setup of this game.", "이 게임의 설정이 아니에요: \"{}\""}(
            in, error.text);
    case Reason::bad_value:
        return Quoting{"\"{}\" has an impossible value.", "값이 잘못되었어요: \"{}\""}(in,
                                                                                       error.text);
    case Reason::bad_move:
        return Quoting{"\"{}\" is not a time and a move.", "시간과 수로 읽을 수 없어요: \"{}\""}(
            in, error.text);
    case Reason::move_after_end:
        return Quoting{"\"{}\" comes after the end of the game.",
                       "게임이 끝난 뒤의 수예요: \"{}\""}(in, error.text);
    case Reason::against_the_rules:
        return Phrase<Text, Text>{"\"{}\" is against the rules. {}", "규칙에 어긋나요: \"{}\". {}"}(
            in, error.text,
            std::visit([&](const auto& one) { return describe(in, one.refusal); }, error.refused));
    case Reason::unwritable_format:
        return Phrase<Text>{
            "This game cannot be saved as .{}. Choose another type, such as .noripan.",
            "이 게임은 .{} 형식으로 저장할 수 없어요. .noripan 같은 다른 형식을 골라 주세요."}(
            in, error.text);
    case Reason::other_format:
        return std::visit(
            [&]<class G>(const Faulted<G>& one) {
                if constexpr (G::has.formats) {
                    return describe(in, one.fault);
                }
                return Text();
            },
            error.faulted);
    case Reason::cut_off: break;
    }
    return Label{"The game is cut off: its last line must be \"end\".",
                 "내용이 중간에 끊겼어요. 마지막 줄이 \"end\"여야 해요."}(in);
}

struct Wording {
    Language in;

    Text operator()(notice::NoHangulFont /*notice*/) const {
        return "No Hangul font was found, so Noripan is in English. For Korean, install one such "
               "as fonts-nanum.";
    }
    Text operator()(notice::NoAnalysis /*notice*/) const {
        return Label{"This game has no analysis overlay.",
                     "이 게임에는 분석 오버레이가 없어요."}(in);
    }
    Text operator()(notice::NoHint /*notice*/) const {
        return Label{"This game has no hints.", "이 게임에는 힌트가 없어요."}(in);
    }
    Text operator()(const notice::SetAside& aside) const {
        return Phrase<Text>{"Your saved data was damaged. What could still be read is here, and "
                            "the damaged file is "
                            "kept as {}",
                            "저장된 데이터가 손상되어 읽을 수 있는 것만 옮겨 왔어요. 손상된 파일은 "
                            "따로 보관했어요: {}"}(in, shown(aside.path));
    }
    Text operator()(const notice::CannotRead& failed) const {
        return cannot_read(in, failed.path, failed.error);
    }
    Text operator()(const notice::CannotWrite& failed) const {
        return cannot_write(in, failed.path, failed.error);
    }
    Text operator()(const notice::OutputIsInput& refused) const {
        return Phrase<Text>{"Cannot write {}: it is also an input, which would be lost.",
                            "쓸 수 없어요 ({}): 읽고 있는 파일이어서 덮어쓰면 내용이 사라져요."}(
            in, shown(refused.path));
    }
    Text operator()(const notice::CannotOpen& failed) const {
        if (failed.error.reason == GameFileError::Reason::too_large) {
            return cause_of(in, failed.error);
        }
        return Phrase<Text>{"The game cannot be opened. {}", "게임을 열 수 없어요. {}"}(
            in, describe(in, failed.error));
    }
    Text operator()(const notice::CannotExport& failed) const { return cause_of(in, failed.error); }

    Text operator()(const notice::CannotRestore& failed) const {
        return Phrase<Text>{"A game from last time cannot be restored. {}",
                            "지난번에 하던 게임을 불러올 수 없어요. {}"}(
            in, cause_of(in, failed.error));
    }
    Text operator()(notice::RecordsUnavailable /*notice*/) const {
        return Label{"The records cannot be reached just now.",
                     "지금은 기록에 접근할 수 없어요."}(in);
    }
    Text operator()(notice::NoReplay /*notice*/) const {
        return Label{"It holds a board, but no moves to watch.",
                     "판만 있고 플레이한 기록은 없어요."}(in);
    }

    Text operator()(notice::TooManyFiles many) const {
        return Phrase<int>{"That folder holds over {} files. Choose a smaller one.",
                           "파일이 {}개를 넘어요. 더 작은 폴더를 골라 주세요."}(in, many.limit);
    }

    Text operator()(notice::DrawNotCounted /*notice*/) const {
        return Label{
            "This draw could not be counted, so a redraw may not be marked as one.",
            "이번 사다리의 횟수를 저장하지 못해서, 다시 뽑아도 표시되지 않을 수 있어요."}(in);
    }
    Text operator()(notice::NothingToPaste /*notice*/) const {
        return Label{"No text came from the clipboard. Try copying it again.",
                     "클립보드에서 받은 글이 없어요. 다시 복사해 보세요."}(in);
    }
    Text operator()(const notice::GroupNameTaken& taken) const {
        return Phrase<Text>{
            "Not saved: another window has just saved a group as \"{}\". Replace it, or choose "
            "another name.",
            "저장하지 않았어요. 다른 창에서 같은 이름으로 저장했어요: \"{}\". 바꾸거나 다른 이름을 "
            "써 주세요."}(in, shown(taken.name));
    }
    Text operator()(notice::TooManyMoves full) const {
        return Phrase<int>{"This game has reached its limit of {} moves. Start a new one.",
                           "이 게임은 {}수까지만 둘 수 있어요. 새 게임을 시작해 주세요."}(
            in, full.limit);
    }
    Text operator()(const notice::IoFailed& failed) const {
        return Phrase<Text>{"That could not be done ({}).", "작업을 마치지 못했어요 ({})."}(
            in, shown(failed.cause));
    }
    Text operator()(const notice::ComputerFailed& failed) const {
        const Text cause = failed.cause.empty()
                               ? Label{"its move broke the rules", "규칙에 어긋난 수"}(in)
                               : shown(failed.cause);
        return (failed.move_taken_back
                    ? Phrase<Text>{"The computer could not answer ({}), so your move was taken "
                                   "back. The game now counts as assisted.",
                                   "컴퓨터가 응수하지 못해서 ({}) 방금 둔 수를 물렀어요. 이 판은 "
                                   "기록에서 빠져요."}
                    : Phrase<Text>{"The computer could not finish ({}).",
                                   "컴퓨터가 계산을 마치지 못했어요 ({})."})(in, cause);
    }
    Text operator()(const notice::Saved& saved) const {
        return Phrase<Text>{"Saved as {}", "저장했어요: {}"}(in, shown(saved.path));
    }
    Text operator()(notice::Copied /*notice*/) const {
        return Label{"The game is on the clipboard.", "게임을 클립보드에 복사했어요."}(in);
    }
};

}  // namespace

std::string describe(Language in, const Notice& notice) {
    return std::visit(Wording{in}, notice);
}

std::string describe(Language in, const StoreTrouble& trouble) {
    switch (trouble.kind) {
    case StoreTrouble::Kind::newer_version:
        return Label{"The saved data is from a newer version of Noripan, and is left untouched.",
                     "더 새로운 버전의 놀이판이 저장한 데이터여서 그대로 둬요."}(in);
    case StoreTrouble::Kind::damaged:
        return Label{"The saved data is damaged.", "저장된 데이터가 손상되었어요."}(in);
    case StoreTrouble::Kind::cannot_write: break;
    }
    return Phrase<Text>{"The data folder cannot be used ({}).", "데이터 폴더를 쓸 수 없어요 ({})."}(
        in, trouble.detail);
}

std::string describe(Language in, const GameFileError& error) {
    const Text cause = cause_of(in, error);
    return error.line == 0
               ? cause
               : Phrase<int, Text>{"Line {}: {}", "{}번째 줄: {}"}(in, error.line, cause);
}

}  // namespace noripan::text
