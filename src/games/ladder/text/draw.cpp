#include "games/ladder/text/draw.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/picture.hpp"

namespace noripan::ladder {

std::vector<std::string> warnings_of(Language in, const Group& group, Circumstances circumstances) {
    std::vector<std::string> warnings;
    if (group.draw_number > 1) {
        warnings.push_back(Phrase<int>{
            "Redraw: draw {} for this group.", "다시 뽑기: 같은 사람들의 {}번째 사다리예요.",
            "다시 뽑기: 같은 사람들의 {}번째 사다리입니다."}(in, group.draw_number));
    }
    if (circumstances.seeded) {
        warnings.push_back(Label{"Made with a chosen seed, so it could be known in advance.",
                                 "시드를 정해서 만들었으므로 결과를 미리 알 수 있었어요.",
                                 "시드를 정해서 만들었으므로 결과를 미리 알 수 있었습니다."}(in));
    } else if (circumstances.exposed) {
        warnings.push_back(Label{
            "The results could have been seen in advance, through an overlay or a saved copy.",
            "오버레이나 저장한 파일로 결과를 미리 볼 수 있었어요.",
            "오버레이나 저장한 파일로 결과를 미리 볼 수 있었습니다."}(in));
    }
    return warnings;
}

std::vector<std::string> changes_of(Language in, const Group& group, const Visible& draw) {
    std::vector<std::string> changes;
    for (const auto& [one, other] : draw.swaps) {
        changes.push_back(
            Phrase<std::string, std::string>{"{} and {} swapped places.", "자리 바꿈: {} ↔ {}"}(
                in, group.names[one], group.names[other]));
    }
    for (const Cell gap : own_rungs(draw.ladder)) {
        changes.push_back(Phrase<int, int, int>{
            "A rung was added in row {}, between rails {} and {}.",
            "가로줄 추가: {}층, {}번과 {}번 줄 사이"}(in, gap.y + 1, gap.x + 1, gap.x + 2));
    }
    return changes;
}

std::string result_for(const Visible& draw, int start) {
    const auto path = std::ranges::find(draw.paths, start, &Path::start);
    return path != draw.paths.end() ? draw.results[path->end()] : "";
}

std::vector<int> in_order_of_results(const Group& group, const Visible& draw) {
    std::vector<std::ptrdiff_t> ranks(draw.names.size(), std::ssize(draw.names));
    for (const Path& path : draw.paths) {
        ranks[path.start()] =
            std::ranges::find(group.results, draw.results[path.end()]) - group.results.begin();
    }
    std::vector<int> rails(ranks.size());
    std::iota(rails.begin(), rails.end(), 0);
    std::ranges::stable_sort(rails, {}, [&](int rail) { return ranks[rail]; });
    return rails;
}

std::string as_text(Language in, const Group& group, const Visible& draw,
                    Circumstances circumstances) {
    std::string text = (draw.covered() ? words::sealed : words::title)(in) + '\n';
    for (const int rail : draw.covered() ? std::vector<int>{} : in_order_of_results(group, draw)) {
        const std::string result = result_for(draw, rail);
        text += words::pair(in, draw.names[rail], result.empty() ? "?" : result) + '\n';
    }
    for (const auto& notes : {warnings_of(in, group, circumstances), changes_of(in, group, draw)}) {
        for (const std::string& note : notes) {
            text += "※ " + note + '\n';
        }
    }
    return text + words::seal_line(in, draw.seal) + '\n';
}

std::string as_csv(Language in, const Group& group, const Visible& draw,
                   Circumstances circumstances) {
    std::vector<std::string> notes = warnings_of(in, group, circumstances);
    std::ranges::move(changes_of(in, group, draw), std::back_inserter(notes));
    const std::string note = fmt::format("{}", fmt::join(notes, " "));
    std::string csv = fmt::format("{}name,result,draw,note,seal\r\n", csv_mark);
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        csv += fmt::format("{},{},{},{},{}\r\n", csv_text(draw.names[rail]),
                           csv_text(result_for(draw, rail)), group.draw_number, csv_text(note),
                           draw.seal);
    }
    return csv;
}

std::string spaced(std::string_view seal) {
    constexpr std::size_t run = 8;
    std::string text;
    for (std::size_t at = 0; at < seal.size(); at += run) {
        text.append(at == 0 ? "" : " ").append(seal.substr(at, run));
    }
    return text;
}

std::string describe(Language in, ListError error) {
    if (error == ListError::not_text) {
        return Label{"That is not text. From a spreadsheet, copy the cells or save them as CSV.",
                     "텍스트 파일이 아니에요. 엑셀에서는 셀을 복사하거나 CSV로 저장해 주세요."}(in);
    }
    return Phrase<int>{"That list is far too long: a ladder has at most {} players.",
                       "명단이 너무 길어요. 참가자는 {}명까지예요."}(in, max_players);
}

std::string describe(Language in, const Reading& reading) {
    std::string label = excerpt(reading.heading, 16);
    if (reading.key == every_cell) {
        label = Label{"Every cell", "모든 칸"}(in);
    } else if (reading.key == whole_rows) {
        label = Label{"Whole rows", "줄 전체"}(in);
    } else if (label.empty()) {
        label = Phrase<std::string>{"Column {}", "{}열"}(in, reading.key);
    }
    const auto first =
        std::span(reading.names).first(std::min<std::size_t>(reading.names.size(), 3));
    return fmt::format("{}: {}", label, excerpt(fmt::format("{}", fmt::join(first, " · ")), 40));
}

std::string describe(Language in, Amount amount) {
    if (amount.has_cents) {
        return fmt::format("{}.{:02}", fmt::group_digits(amount.units / 100), amount.units % 100);
    }
    return Phrase<std::string>{"{}", "{}원"}(in,
                                             fmt::format("{}", fmt::group_digits(amount.units)));
}

}  // namespace noripan::ladder
