#include "games/omok/table/study.hpp"

#include "os/cores.hpp"
#include "os/files.hpp"

namespace noripan::omok {
namespace {

/// Whether a text has only grown, apart from the syllable that is being composed. What was erased
/// has to stay within reach of undo.
bool only_adds_to(std::string_view before, std::string_view after) {
    constexpr std::ptrdiff_t syllable = 3;
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin();
    return after.size() >= before.size() && head + tail + syllable >= std::ssize(before);
}

bool supersedes(const Move& move, const Move& before) {
    const auto* text = std::get_if<SetText>(&move);
    const auto* earlier = std::get_if<SetText>(&before);
    if (text != nullptr && earlier != nullptr) {
        return text->key == earlier->key && only_adds_to(earlier->text, text->text);
    }
    return move.index() == before.index() && Game::is_note(move);
}

std::vector<Move> shortest_way_to(const State& study) {
    const AnalysisBoard& board = study.analysis.value();
    return {OpenRecords{std::make_shared<RecordSet>(board.records())}, ChooseRecord{board.index()},
            GoTo{board.tree().plies(board.tree().path_to(board.node()))}};
}

const Assessment& pondered(const Findings& so_far) {
    static const Assessment nothing;
    const auto* last = std::any_cast<Assessment>(&so_far[JobKind::ponder].value);
    return last != nullptr ? *last : nothing;
}

}  // namespace

Sentence Study::add(const AnyMove& edit, Millis time) {
    if (Sentence refusal = Played::add(edit, time)) {
        return refusal;
    }
    const auto steps = match.played();
    if (steps.size() > 1 && supersedes(steps.back().move, steps[steps.size() - 2].move)) {
        match.forget_step(steps.size() - 2);
    }
    sizes_.resize(played());
    sizes_.back() = move_text(played() - 1).size();
    return {};
}

Sentence Study::play(const AnyMove& edit, Millis time) {
    if (Sentence refusal = add(edit, time); refusal || fit_to_its_file()) {
        return refusal;
    }
    match.undo();
    match.forget_undone();
    return in_words(Refusal::tree_full);
}

void Study::undo() {
    // Whoever has looked around since an edit still means that edit.
    while (played() > 1 && step(played() - 1).is_note) {
        match.undo();
    }
    match.undo();
}

void Study::go_to(std::size_t steps) {
    match.go_to(steps);
    fit_to_its_file();
}

bool Study::ponders_on(const Findings& so_far, const GameSettings& settings) const {
    return engine_thinks.is_on(settings) && Game::ponders_on(match.state(), pondered(so_far));
}

Work Study::next_round(const Findings& so_far, const GameSettings& settings) const {
    const int threads = every_core.is_on(settings) ? core_count() : all_cores_but_one();
    return [state = match.state(), last = pondered(so_far), threads](const Budget& limits) {
        return Game::ponder(state, last, threads, limits);
    };
}

bool Study::fits_its_file() const {
    // An edit can hold a whole comment. The first step holds the records themselves.
    constexpr std::size_t max_edit_bytes = 1 << 20;
    constexpr std::size_t room_for_header = 4096;
    constexpr std::size_t room_for_time = 12;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        bytes += sizes_[index] + room_for_time;
    }
    return size() == 0 ||
           (std::cmp_less(size(), Game::has.max_moves) &&
            bytes - sizes_.front() <= max_edit_bytes && bytes + room_for_header <= max_input_bytes);
}

/// Writes the oldest edits into the records, as far as that is needed. They can then no longer be
/// undone. False if the document is too large even with only the last.
bool Study::fit_to_its_file() {
    for (const std::size_t most_edits : {20, 1}) {
        if (fits_its_file()) {
            return true;
        }
        const auto last = match.played().last(std::min(most_edits, played()));
        const std::vector edits(last.begin(), last.end());
        match.go_to(played() - edits.size());
        const std::vector way = shortest_way_to(match.state());
        match.go_to(0);
        for (const omok::Move& part : way) {
            add(part, {});
        }
        for (const Step<Game>& edit : edits) {
            add(edit.move, edit.time);
        }
    }
    return fits_its_file();
}

}  // namespace noripan::omok
