#include "games/mines/solver/patterns.hpp"

#include <algorithm>

namespace noripan::mines {
namespace {

/// Whether the numbers of a proof lie within a straight run of these.
bool lies_in_run(const Hint& hint, const Visible& game, std::string_view run) {
    const auto is_run = [&](Cell first, Cell step) {
        std::size_t in_proof = 0;
        for (Cell cell = first; const char number : run) {
            if (!game.faces.size().contains(cell) ||
                game.faces[cell] != static_cast<Face>(number - '0')) {
                return false;
            }
            in_proof += std::ranges::count(hint.numbers, cell);
            cell = cell + step;
        }
        return in_proof == hint.numbers.size();
    };
    for (int back = 0; back < std::ssize(run) && !hint.numbers.empty(); ++back) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
            if (is_run(hint.numbers.front() + step * -back, step)) {
                return true;
            }
        }
    }
    return false;
}

std::string_view lesson_for_numbers(const Hint& hint, const Visible& game) {
    const auto number_at = [&](Cell cell) { return static_cast<int>(game.faces[cell]); };
    const bool is_pair = hint.reason == Hint::Reason::pair;
    if (is_pair && !std::ranges::equal(hint.needs, hint.numbers, {}, {}, number_at)) {
        return "reduction";
    }
    // Larger numbers work in the same two ways.
    if (is_pair && hint.needs[0] == hint.needs[1]) {
        return "1-1";
    }
    if (lies_in_run(hint, game, "121")) {
        return "1-2-1";
    }
    if (lies_in_run(hint, game, "1221")) {
        return "1-2-2-1";
    }
    return is_pair ? "1-2" : "several";
}

}  // namespace

std::string_view lesson_for(const Hint& hint, const Visible& game) {
    switch (hint.reason) {
    case Hint::Reason::satisfied: return "safe";
    case Hint::Reason::completed: return "flags";
    case Hint::Reason::pair:
    case Hint::Reason::several: return lesson_for_numbers(hint, game);
    case Hint::Reason::mine_count: return "counting";
    default: return hint.is_guess() ? "guessing" : "";
    }
}

}  // namespace noripan::mines
