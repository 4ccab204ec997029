#include "games/ladder/text/draw.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/picture.hpp"
#include "games/ladder/rules/history.hpp"
#include "games/ladder/text/form.hpp"

namespace noripan::ladder {

namespace {

std::vector<std::string> notes_of(Language in, const Group& group, const Visible& draw,
                                  Circumstances circumstances) {
    std::vector<std::string> notes = warnings_of(in, group, circumstances);
    for (const std::string& condition : conditions_of(in, group)) {
        notes.push_back(condition + '.');
    }
    std::ranges::move(changes_of(in, group, draw), std::back_inserter(notes));
    return notes;
}

std::string small_print(Language in, const Group& group, const Visible& draw,
                        Circumstances circumstances) {
    std::string text;
    for (const std::string& note : notes_of(in, group, draw, circumstances)) {
        text += "※ " + note + '\n';
    }
    return text + words::seal_line(in, draw.seal) + '\n';
}

}  // namespace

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

std::vector<std::string> conditions_of(Language in, const Group& group) {
    const Conditions& applied = group.conditions;
    std::vector<std::string> said;
    if (!applied.balanced_on.empty()) {
        said.push_back(
            Phrase<std::string>{"Balanced on {}", "고르게 섞음: {}"}(in, applied.balanced_on));
    }
    if (applied.pairs_apart > 0) {
        said.push_back(Label{"Conditions apply", "조건 적용"}(in));
    }
    if (applied.old_pairs) {
        constexpr Counted some{
            "At most {} pair of last time's teammates",
            {"At most {} pairs of last time's teammates", "지난번과 같은 짝은 {}쌍 이하"}};
        said.push_back(applied.old_pairs == 0
                           ? Label{"All new teammates", "모두 지난번과 다른 친구"}(in)
                           : some(in, *applied.old_pairs));
    }
    if (applied.round_goes_on) {
        said.push_back(Phrase<int>{"By turns: {} had a turn kept", "돌아가며 뽑기: 밀린 차례 {}명"}(
            in, static_cast<int>(applied.last_turns.size())));
    } else if (!applied.last_turns.empty()) {
        said.push_back(Counted{"By turns: only one was left",
                               {"By turns: only {} were left", "돌아가며 뽑기: 마지막 {}명"}}(
            in, static_cast<int>(applied.last_turns.size())));
    } else if (applied.turns_had > 0) {
        said.push_back(Phrase<int>{"By turns: {} sat out", "돌아가며 뽑기: {}명 제외"}(
            in, *applied.turns_had));
    }
    return said;
}

std::string title_of(Language in, const Group& group) {
    return group.occasion.title.empty() ? words::title(in) : group.occasion.title;
}

std::string describe(Language in, Day day) {
    const std::chrono::year_month_day date(day);
    return Phrase<int, unsigned, unsigned>{"{}-{:02}-{:02}", "{}년 {}월 {}일"}(
        in, static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
        static_cast<unsigned>(date.day()));
}

std::string subtitle_of(Language in, const Group& group, Day today) {
    const int absent = group.occasion.absent;
    return describe(in, group.occasion.day.value_or(today)) + " · " +
           Phrase<std::size_t>{"{} people", "{}명"}(in, group.names.size()) +
           (absent > 0 ? " · " + words::so_many_absent(in, absent) : "");
}

std::string describe(const PastDraw::Share& share) {
    return fmt::format("{}: {}", share.result, fmt::join(share.names, ", "));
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

std::string as_message(Language in, const Group& group, const Visible& draw,
                       Circumstances circumstances, Day today) {
    std::string text = title_of(in, group) + '\n' + subtitle_of(in, group, today) + "\n\n";
    for (const PastDraw::Share& share : shares_of(group, draw)) {
        text += describe(share) + '\n';
    }
    PastDraw::Share waiting{words::not_revealed(in)};
    for (int rail = 0; rail < std::ssize(draw.names); ++rail) {
        if (result_for(draw, rail).empty()) {
            waiting.names.push_back(draw.names[rail]);
        }
    }
    return text + (waiting.names.empty() ? "" : describe(waiting) + '\n') + '\n' +
           small_print(in, group, draw, circumstances);
}

std::string as_text(Language in, const Group& group, const Visible& draw,
                    Circumstances circumstances) {
    std::string text = (draw.covered() ? words::sealed(in) : title_of(in, group)) + '\n';
    for (const int rail : draw.covered() ? std::vector<int>{} : in_order_of_results(group, draw)) {
        const std::string result = result_for(draw, rail);
        text += words::pair(in, draw.names[rail], result.empty() ? "?" : result) + '\n';
    }
    return text + small_print(in, group, draw, circumstances);
}

std::string as_csv(Language in, const Group& group, const Visible& draw,
                   Circumstances circumstances) {
    const std::vector<std::string> notes = notes_of(in, group, draw, circumstances);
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

std::string describe(Language in, Amount amount) {
    if (amount.has_cents) {
        return fmt::format("{}.{:02}", fmt::group_digits(amount.units / 100), amount.units % 100);
    }
    return Phrase<std::string>{"{}", "{}원"}(in,
                                             fmt::format("{}", fmt::group_digits(amount.units)));
}

}  // namespace noripan::ladder
