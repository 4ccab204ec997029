#include "games/omok/rules/record.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "os/encoding.hpp"

namespace noripan::omok {
namespace {

/// Of text, for telling its encoding.
constexpr std::size_t enough_to_tell = 2048;

}  // namespace

StartPosition StartPosition::of(const Marks& marks, Side to_move) {
    StartPosition start{.to_move = to_move};
    for (const Cell point : marks.cells()) {
        if (marks[point]) {
            start.stones[number_of(*marks[point])].push_back(point);
        }
    }
    return start;
}

std::optional<Position> StartPosition::on_board(int size, Rule rule) const {
    Marks marks({size, size});
    for (const Side side : {black, white}) {
        for (const Cell point : stones[number_of(side)]) {
            if (!marks.size().contains(point) || marks[point]) {
                return std::nullopt;
            }
            marks[point] = side;
        }
    }
    return Position(std::move(marks), goal_of(rule), to_move);
}

std::string_view GameRecord::detail(std::string_view key) const {
    const auto found = details.find(key);
    return found != details.end() ? std::string_view(found->second) : std::string_view();
}

void GameRecord::set_detail(std::string_view key, std::string text) {
    if (text.empty()) {
        details.erase(std::string(key));
    } else {
        details[std::string(key)] = std::move(text);
    }
}

Outcome GameRecord::result() const {
    const std::string text = ascii_lower(trim(detail(result_key)));
    // One program writes "B+Draw".
    if (text == "0" || text.ends_with("draw")) {
        return {Status::drawn};
    }
    if (text.starts_with("b+") || text.starts_with("w+")) {
        return {Status::won, text[0] == 'b' ? black : white};
    }
    return {};
}

void GameRecord::set_result(Outcome outcome) {
    if (outcome.winner) {
        set_detail(result_key, outcome.winner == black ? "B+" : "W+");
    } else {
        set_detail(result_key, outcome.over() ? "0" : "");
    }
}

std::string GameRecord::undecoded_text() const {
    std::string sample;
    const auto add = [&](const std::string& text) {
        if (sample.size() < enough_to_tell && !is_utf8(text)) {
            sample += text + '\n';
        }
    };
    for (const auto& [key, text] : details) {
        add(text);
    }
    MoveTree::for_each_text(tree, add);
    std::ranges::replace(sample, '\0', '\n');
    return sample;
}

std::string RecordSet::undecoded_text() const {
    std::string sample;
    for (const GameRecord& game : games) {
        sample += sample.size() < enough_to_tell ? game.undecoded_text() : "";
    }
    return sample;
}

void RecordSet::decode_texts(const std::string& encoding) {
    const auto decoded = [&](const std::string& bytes) {
        const auto text = is_utf8(bytes) ? std::nullopt : decode(bytes, encoding);
        return text && text->whole && !text->text.empty() ? text->text : bytes;
    };
    for (GameRecord& game : games) {
        for (auto& [key, text] : game.details) {
            text = decoded(text);
        }
        MoveTree::for_each_text(game.tree, [&](std::string& text) { text = decoded(text); });
    }
}

}  // namespace noripan::omok
