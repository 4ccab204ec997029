// Why a move, a setup or a file is refused.
#include "base/unicode.hpp"
#include "games/omok/text/game.hpp"

namespace noripan::omok {
namespace {

Label label_of(Refusal refusal) {
    using enum Refusal;
    switch (refusal) {
    case bad_size:
        return {"An Omok board is 15x15, 19x19 or 20x20.",
                "오목판의 크기는 15x15, 19x19, 20x20 중 하나여야 해요."};
    case renju_size: return {"Renju is played on 15x15.", "렌주룰은 15x15 판에서만 둬요."};
    case bad_opening:
        return {"Swap2 is for freestyle and standard, and Taraguchi-10 for Renju.",
                "스왑2는 자유룰과 표준룰에서, 타라구치-10은 렌주룰에서 써요."};
    case bad_clock:
        return {"A clock needs some time, and has at most 24 hours and 100 periods.",
                "시계에는 시간이 있어야 하고, 24시간과 초읽기 100회를 넘을 수 없어요."};
    case game_over: return text::game_over;
    case line_over:
        return {"This line has ended. Go back to try another.",
                "이 수순은 끝났어요. 앞으로 돌아가 다른 수를 둬 보세요."};
    case outside: return text::off_the_board;
    case taken: return {"There is a stone there already.", "이미 돌이 놓인 자리예요."};
    case double_three:
        return {"Banned: it makes two open threes.", "삼삼 금수예요. 열린 3이 둘 생겨요."};
    case double_four: return {"Banned: it makes two fours.", "사사 금수예요. 4가 둘 생겨요."};
    case overline:
        return {"Banned: it makes six or more in a row.", "장목 금수예요. 여섯 개 이상 이어져요."};
    case not_now: return text::out_of_turn;
    case no_passing:
        return {"Only Renju allows a pass, after the opening and the first three moves.",
                "패스는 렌주룰에서, 오프닝과 처음 세 수가 끝난 뒤에만 할 수 있어요."};
    case outside_opening:
        return {"This stone must go inside the marked square.",
                "이 수는 표시된 네모 안에 둬야 해요."};
    case not_offered:
        return {"Choose one of the ten marked points.", "표시된 열 자리 중에서 골라 주세요."};
    case repeated_offer:
        return {"Its mirror image is offered already.", "이미 제시한 자리와 대칭인 자리예요."};
    case choose_colour:
        return {"First choose a colour, below the board.", "먼저 판 아래에서 색을 골라 주세요."};
    case draw_offered:
        return {"First answer the offer of a draw.", "먼저 무승부 제안에 답해 주세요."};
    case no_such_move: return {"The record has no such move.", "기보에 없는 수예요."};
    case tree_full: break;
    }
    return {"The record has no room for more.", "기보에 더 넣을 자리가 없어요."};
}

std::string illegal_move_in(Language in, const FileFault& fault) {
    if (fault.refusal == Refusal::game_over) {
        return Phrase<int, std::string>{"Move {} ({}) comes after the end of the game.",
                                        "{}번째 수({})는 대국이 끝난 뒤에 둔 수예요."}(
            in, fault.move, fault.text);
    }
    return Phrase<int, std::string, std::string>{"Move {} ({}) cannot be played. {}",
                                                 "{}번째 수({})는 둘 수 없어요. {}"}(
        in, fault.move, fault.text, describe(in, fault.refusal));
}

std::string limit_passed(Language in, FileFault::Cause cause) {
    using enum FileFault::Cause;
    switch (cause) {
    case too_many_moves:
        return Phrase<int>{"A file can hold at most {} moves.",
                           "파일 하나에서 {}수까지만 읽을 수 있어요."}(in, max_tree_moves);
    case too_deep:
        return Phrase<int>{"A line can be at most {} moves long.",
                           "수순 하나는 {}수를 넘을 수 없어요."}(in, max_tree_depth);
    case too_many_games:
        return Phrase<int>{"A file can hold at most {} games.",
                           "파일 하나에서 {}판까지만 읽을 수 있어요."}(in, max_records);
    case more_than_psq_holds:
        return Label{"A .psq file holds one line of stones, and no pass, comment or resignation. "
                     "Save it as .sgf.",
                     ".psq 파일에는 수순 하나만 담겨요. 패스, 해설, 기권까지 남기려면 .sgf로 "
                     "저장해 주세요."}(in);
    case more_than_renlib_holds:
        return Label{
            "A .lib file holds one record on 15x15, without placed stones. Save it as .sgf.",
            ".lib 파일에는 돌을 배치하지 않은 15x15 기보 하나만 담겨요. .sgf로 저장해 주세요."}(in);
    default:
        return Label{"Its moves and comments come to more than 14 MiB, too much to keep.",
                     "수순과 해설이 14MiB를 넘어서 보관할 수 없어요."}(in);
    }
}

std::string cause_in_words(Language in, const FileFault& fault) {
    using enum FileFault::Cause;
    using Quoting = Phrase<std::string>;
    using AtMove = Phrase<int, std::string>;
    switch (fault.cause) {
    case bad_header:
        return Quoting{"A .psq file starts like \"Piskvorky 15x15\", not \"{}\".",
                       ".psq 파일은 \"Piskvorky 15x15\"처럼 시작해야 해요: \"{}\""}(in, fault.text);
    case bad_setup: return describe(in, fault.refusal);
    case bad_move:
        return AtMove{"Move {} is not a point: \"{}\".", "{}번째 수를 읽을 수 없어요: \"{}\""}(
            in, fault.move, fault.text);
    case bad_result:
        return Quoting{"Black's points must be 1, 0.5 or 0, not \"{}\".",
                       "흑의 승점은 1, 0.5, 0 중 하나여야 해요: \"{}\""}(in, fault.text);
    case missing_moves:
        return AtMove{"The numbers are out of order at move {}: \"{}\".",
                      "{}번째 수에서 번호가 맞지 않아요: \"{}\""}(in, fault.move, fault.text);
    case illegal_move: return illegal_move_in(in, fault);
    case cut_off:
        return fault.move > 0
                   ? AtMove{"The {1} file is cut off at move {0}.",
                            "{1} 파일이 {0}번째 수에서 끊겼어요."}(in, fault.move, fault.text)
                   : Quoting{"The {} file is cut off.", "{} 파일이 중간에 끊겼어요."}(in,
                                                                                      fault.text);
    case malformed:
        return Quoting{"This does not follow the {} format.", "{} 형식에 맞지 않아요."}(in,
                                                                                        fault.text);
    case unsupported_format:
        return Quoting{"Noripan does not read {} files. Save the game as SGF.",
                       "{} 파일은 읽을 수 없어요. SGF로 저장해 주세요."}(in, fault.text);
    case caro:
        return Label{"This is a game of Caro, whose rule Noripan does not play.",
                     "카로(Caro) 대국이에요. 놀이판에는 없는 규칙이에요."}(in);
    case unknown_rule:
        return Quoting{"Noripan does not play the rule \"{}\".",
                       "놀이판에는 없는 규칙이에요: \"{}\""}(in, fault.text);
    case no_games: return Label{"The file has no games.", "파일에 대국이 없어요."}(in);
    case another_game:
        return fault.text.empty()
                   ? Label{"This is a game of Go, and not of Omok.",
                           "오목이 아니라 바둑 기보예요."}(in)
                   : Quoting{"This SGF file holds another game than Omok: GM[{}].",
                             "오목이 아닌 다른 게임의 SGF 파일이에요: GM[{}]"}(in, fault.text);
    case unsupported_size:
        return Quoting{"A record's board must be square, with 5 to 20 lines, not \"{}\".",
                       "기보의 판은 5줄에서 20줄까지의 정사각형이어야 해요: \"{}\""}(in,
                                                                                     fault.text);
    case stones_between_moves:
        return Label{"It sets up stones between moves, which Noripan does only before them.",
                     "수순 도중에 돌을 배치하는 기보는 읽을 수 없어요."}(in);
    default: return limit_passed(in, fault.cause);
    }
}

}  // namespace

std::string describe(Language in, Refusal refusal) {
    return label_of(refusal)(in);
}

std::string describe(Language in, const FileFault& fault) {
    std::string place;
    if (fault.game > 0) {
        place += Phrase<int>{"Game {}: ", "{}번째 대국: "}(in, fault.game);
    }
    if (fault.line > 0) {
        place += Phrase<int>{"Line {}: ", "{}번째 줄: "}(in, fault.line);
    }
    if (!fault.variation.empty()) {
        place += Phrase<std::string>{"After {}: ", "{} 다음: "}(in, excerpt(fault.variation, 80));
    }
    return place + cause_in_words(in, fault);
}

}  // namespace noripan::omok
