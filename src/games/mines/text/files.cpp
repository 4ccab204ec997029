#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"

namespace noripan::mines {
namespace {

std::string cause_of(Language in, const FileFault& fault) {
    using Cause = FileFault::Cause;
    using Detailed = Phrase<std::string>;
    switch (fault.cause) {
    case Cause::unsupported_format:
        return Label{
            "This format is not supported. A converter can turn the file into RAWVF.",
            "지원하지 않는 형식이에요. 변환 프로그램으로 RAWVF로 바꾸면 열 수 있어요."}(in);
    case Cause::unsupported_version:
        return Detailed{"Version {} is not supported.", "지원하지 않는 버전이에요({})."}(
            in, fault.detail);
    case Cause::unsupported_mode:
        return Detailed{"Its game mode ({}) is not supported.", "지원하지 않는 게임 모드예요({})."}(
            in, fault.detail);
    case Cause::cut_off: return Label{"The file is cut off.", "파일이 중간에 끊겼어요."}(in);
    case Cause::bad_length:
        return Label{"Its length does not match what it declares.",
                     "파일에 적힌 길이와 실제 내용이 맞지 않아요."}(in);
    case Cause::bad_size:
        return Phrase<std::string, int>{
            "The board ({}) needs sides from 1 to {}, and cells of some size.",
            "판({})의 가로와 세로는 1~{}이어야 하고, 칸 크기는 0일 수 없어요."}(in, fault.detail,
                                                                                max_side);
    case Cause::bad_mine:
        return Detailed{"The mine at {} is off the board or given twice.",
                        "지뢰({})가 판을 벗어났거나 두 번 적혀 있어요."}(in, fault.detail);
    case Cause::bad_mine_count:
        return Label{"The number of mines does not fit the board.",
                     "지뢰 수가 판과 맞지 않아요."}(in);
    case Cause::bad_event:
        return Detailed{"It holds an unknown event (code {}).",
                        "알 수 없는 이벤트가 있어요(코드 {})."}(in, fault.detail);
    case Cause::bad_line:
        return Phrase<int, std::string>{"Line {} cannot be read: \"{}\"",
                                        "{}번째 줄을 읽을 수 없어요: \"{}\""}(in, fault.line,
                                                                              fault.detail);
    case Cause::bad_text:
        return Label{"Its text is declared as UTF-8, but is not.",
                     "UTF-8이라고 적힌 글이 UTF-8이 아니에요."}(in);
    case Cause::too_many_clicks:
        return Detailed{"A recording can hold at most {} button events.",
                        "버튼 이벤트는 {}개까지만 읽을 수 있어요."}(in, fault.detail);
    case Cause::impossible: return describe(in, fault.contradiction);
    case Cause::no_mines_yet: break;
    }
    return Label{"This format needs to know the mines, and none are laid.",
                 "놓인 지뢰가 없어서 이 형식으로는 저장할 수 없어요."}(in);
}

}  // namespace

std::string describe(Language in, const FileFault& fault) {
    return (fault.format.empty() ? "" : std::string(fault.format) + ": ") + cause_of(in, fault);
}

}  // namespace noripan::mines
