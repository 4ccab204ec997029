#include "games/ladder/text/form.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "games/ladder/formats/list_words.hpp"
#include "games/ladder/rules/ladder.hpp"

namespace noripan::ladder {

std::string describe(Language in, ListError error) {
    switch (error) {
    case ListError::not_text:
        return Label{
            "That is not text. From a spreadsheet, copy the cells, or save them as .xlsx or CSV.",
            "텍스트 파일이 아니에요. 엑셀에서는 셀을 복사하거나 .xlsx 또는 CSV로 저장해 주세요."}(
            in);
    case ListError::has_nul:
        return Label{
            "The list has a NUL character in it. Save it again as plain text or CSV, in UTF-8.",
            "명단에 NUL 문자가 들어 있어요. UTF-8 텍스트나 CSV로 다시 저장해 주세요."}(in);
    case ListError::web_page:
        return Label{
            "That file is a web page (HTML or XML). Open it in a spreadsheet, and save it as .xlsx "
            "or CSV.",
            "웹 페이지(HTML, XML) 형식의 파일이에요. 엑셀에서 열어 .xlsx나 CSV로 저장해 주세요."}(
            in);
    case ListError::old_workbook:
        return Label{"That is an old .xls, an HWP or a file with a password. Copy the cells, or "
                     "save it as a plain .xlsx.",
                     "예전 .xls나 한글 문서, 또는 암호가 걸린 파일이에요. 셀을 복사하거나 암호 "
                     "없는 .xlsx로 저장해 주세요."}(in);
    case ListError::bad_workbook:
        return Label{"That is no Excel workbook, or a damaged one. Copy the cells, or save it as "
                     ".xlsx or CSV.",
                     "엑셀 파일이 아니거나 손상된 파일이에요. 셀을 복사하거나 .xlsx 또는 CSV로 "
                     "저장해 주세요."}(in);
    case ListError::unknown_encoding:
        return Label{"This system does not know that encoding.",
                     "이 컴퓨터에서 쓸 수 없는 인코딩이에요."}(in);
    case ListError::too_long: break;
    }
    return Phrase<int>{"That list is far too long: a ladder has at most {} players.",
                       "명단이 너무 길어요. 참가자는 {}명까지예요."}(in, max_players);
}

std::string describe(Language in, const Reading& reading) {
    std::string label = excerpt(reading.heading, 40);
    if (reading.key == every_cell) {
        label = Label{"Every cell", "모든 칸"}(in);
    } else if (reading.key == whole_rows) {
        label = Label{"Whole rows", "줄 전체"}(in);
    } else if (reading.key == every_word) {
        label = Label{"Every word", "낱말마다"}(in);
    } else if (label.empty()) {
        label = Phrase<std::string>{"Column {}", "{}열"}(in, reading.key);
    }
    if (reading.known_by == Reading::KnownBy::heading_and_key) {
        return Phrase<std::string, std::string>{"{}, column {}", "{} ({}열)"}(in, label,
                                                                              reading.key);
    }
    if (reading.known_by == Reading::KnownBy::label) {
        return label;
    }
    std::vector<std::string> sample;
    std::ranges::transform(reading.sample, std::back_inserter(sample), without_contacts);
    return fmt::format("{}: {}", label, excerpt(fmt::format("{}", fmt::join(sample, " · ")), 40));
}

std::string describe(Language in, const RosterColumn& column) {
    return column.heading.empty() ? Phrase<int>{"column {}", "{}열"}(in, column.number)
                                  : excerpt(column.heading);
}

std::string describe(Language in, Finding finding) {
    constexpr std::array<Label, 13> labels{Label{"", ""},
                                           Label{"heading", "제목"},
                                           Label{"no number", "번호 없음"},
                                           Label{"total", "합계"},
                                           Label{"a figure", "숫자"},
                                           Label{"no name", "이름 없음"},
                                           Label{"a note", "메모"},
                                           Label{"a heading?", "제목?"},
                                           Label{"no number", "번호 없음"},
                                           Label{"unlike the rest", "모양이 다름"},
                                           Label{"listed twice", "같은 이름"},
                                           Label{"several people?", "여러 명?"},
                                           Label{"has a remark", "비고 있음"}};
    return labels[static_cast<int>(finding)](in);
}

std::string describe(Language in, TeamSearch::Verdict verdict) {
    using Verdict = TeamSearch::Verdict;
    if (verdict == Verdict::loosen_balance) {
        return Label{
            "No teams were found that share that column evenly. Turn the balance off, or change "
            "the teams.",
            "그 열을 고르게 나누는 팀을 찾지 못했어요. 고르게 섞기를 끄거나 팀 수를 바꿔 주세요."}(
            in);
    }
    if (verdict == Verdict::loosen_pairs) {
        return Label{
            "No teams were found that keep every pair apart. Keep fewer pairs apart, or make more "
            "teams.",
            "모든 짝을 떼어 놓는 팀을 찾지 못했어요. 떼어 놓을 짝을 줄이거나 팀을 늘려 주세요."}(
            in);
    }
    return Label{"No teams were found with both the balance and the pairs. Turn the balance off, "
                 "or keep fewer pairs apart.",
                 "고르게 섞으면서 짝도 떼어 놓는 팀을 찾지 못했어요. 고르게 섞기를 끄거나 짝을 "
                 "줄여 주세요."}(in);
}

std::string left_out_of(const Roster& roster) {
    std::vector<std::string> names;
    for (const Entry& entry : roster.entries) {
        if (!entry.is_person()) {
            names.push_back(excerpt(entry.shown(), longest_label));
        }
    }
    return fmt::format("{}", fmt::join(names, " / "));
}

}  // namespace noripan::ladder
