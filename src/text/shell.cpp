#include "text/shell.hpp"

namespace noripan::text {

std::string describe(Language in, const Notice& notice) {
    switch (notice.kind) {
    case Notice::Kind::no_hangul_font:
        return "No Hangul font was found, so Noripan is in English. For Korean, install one such "
               "as fonts-nanum.";
    case Notice::Kind::no_analysis: break;
    }
    return Label{"This game has no analysis overlay.", "이 게임에는 분석 오버레이가 없습니다."}(in);
}

}  // namespace noripan::text
