#include <algorithm>

#include "base/overloaded.hpp"
#include "games/omok/rules/state.hpp"

namespace noripan::omok {

AnalysisBoard::AnalysisBoard(std::shared_ptr<RecordSet> records)
    : records_(std::move(records)), undecoded_(records_->undecoded_text()) {}

bool AnalysisBoard::operator==(const AnalysisBoard& other) const {
    const auto path_of = [](const AnalysisBoard& board) {
        return board.tree().plies(board.tree().path_to(board.node_));
    };
    return index_ == other.index_ && path_of(*this) == path_of(other) &&
           (records_ == other.records_ || *records_ == *other.records_);
}

RecordSet& AnalysisBoard::edit() {
    if (records_.use_count() > 1) {
        records_ = std::make_shared<RecordSet>(*records_);
    }
    return *records_;
}

std::optional<Refusal> AnalysisBoard::play(Ply ply) {
    if (const auto known = tree().child(node_, ply)) {
        node_ = *known;
        return std::nullopt;
    }
    int moves = 0;
    for (const GameRecord& game : records_->games) {
        moves += game.tree.move_count();
    }
    if (moves >= max_tree_moves || tree().path_to(node_).size() >= max_tree_depth) {
        return Refusal::tree_full;
    }
    node_ = edit_record().tree.add(node_, ply);
    return std::nullopt;
}

std::optional<Refusal> AnalysisBoard::act(Act what) {
    if (what == Act::pass) {
        return play(std::nullopt);
    }
    if (what == Act::clear_markers) {
        clear_markers(edit_record(), node_);
        return std::nullopt;
    }
    if (node_ == MoveTree::root || (what != Act::remove && what != Act::promote)) {
        return Refusal::not_now;
    }
    MoveTree& edited = edit_record().tree;
    if (what == Act::promote) {
        edited.promote(node_);
    } else {
        edited.remove(node_);
        node_ = edited.parent(node_);
    }
    return std::nullopt;
}

std::optional<Refusal> AnalysisBoard::set_up(const StartPosition& start) {
    const auto position = start.on_board(record().size, record().rule);
    if (!position) {
        return Refusal::taken;
    }
    // Other stones would make nonsense of the moves, so those stay behind in their own record.
    if (tree().move_count() > 0) {
        if (records_->games.size() >= max_records) {
            return Refusal::tree_full;
        }
        GameRecord fresh{record().rule, record().size};
        edit().games.push_back(std::move(fresh));
        index_ = static_cast<int>(records_->games.size()) - 1;
        node_ = MoveTree::root;
    }
    edit_record().start = StartPosition::of(position->marks(), start.to_move);
    return std::nullopt;
}

std::optional<Refusal> AnalysisBoard::mark(const Marker& marker) {
    if (!GridSize{record().size, record().size}.contains(marker.point)) {
        return Refusal::outside;
    }
    set_marker(edit_record(), node_, marker);
    return std::nullopt;
}

std::optional<Refusal> AnalysisBoard::write(const SetText& edited) {
    if (edited.key.empty()) {
        edit_record().tree.set_comment(node_, edited.text);
    } else if (edited.key == GameRecord::result_key ||
               std::ranges::count(GameRecord::player_keys, edited.key) > 0) {
        edit_record().set_detail(edited.key, edited.text);
    } else {
        return Refusal::not_now;
    }
    return std::nullopt;
}

std::optional<Refusal> AnalysisBoard::apply(const Move& move) {
    using Answer = std::optional<Refusal>;
    return std::visit(
        Overloaded{[&](Cell point) { return play(point); }, [&](Act what) { return act(what); },
                   [&](const StartPosition& start) { return set_up(start); },
                   [&](Forfeit foul) { return play(foul.point); },
                   [&](const SetText& edited) { return write(edited); },
                   [&](const Marker& marker) { return mark(marker); },
                   [&](const OpenRecords& open) {
                       *this = AnalysisBoard(open.records);
                       return Answer();
                   },
                   [&](ChooseRecord choose) {
                       if (choose.index < 0 || choose.index >= std::ssize(records_->games)) {
                           return Answer(Refusal::no_such_move);
                       }
                       index_ = choose.index;
                       node_ = MoveTree::root;
                       return Answer();
                   },
                   [&](const GoTo& go) {
                       const auto found = tree().find(go.path);
                       node_ = found.value_or(node_);
                       return found ? Answer() : Refusal::no_such_move;
                   },
                   [&](const DecodeTexts& texts) {
                       edit().decode_texts(texts.encoding);
                       undecoded_ = records_->undecoded_text();
                       return Answer();
                   },
                   [&](Rule rule) {
                       edit_record().rule = rule;
                       edit_record().set_detail("RU", {});
                       return Answer();
                   },
                   [](const auto& /*of_a_match*/) { return Answer(Refusal::not_now); }},
        move);
}

}  // namespace noripan::omok
