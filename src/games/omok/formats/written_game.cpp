#include <fmt/format.h>

#include "games/omok/formats/formats.hpp"

namespace noripan::omok {
namespace {

void note_rules(GameRecord& record, const Rules& rules) {
    if (rules.opening != OpeningRule::none) {
        record.set_detail(
            "RU", fmt::format("{} {}", rule_names[rules.rule],
                              rules.opening == OpeningRule::swap2 ? "Swap2" : "Taraguchi-10"));
    }
    if (const auto& time = rules.time) {
        record.set_detail("TM", std::to_string(time->main.count()));
        if (time->periods > 0) {
            record.set_detail("OT",
                              fmt::format("{}x{} byo-yomi", time->periods, time->period.count()));
        } else if (time->increment.count() > 0) {
            record.set_detail("OT", fmt::format("{} fischer", time->increment.count()));
        }
    }
}

void note_source(GameRecord& record, const GameSource& source, const State& end) {
    for (const Side colour : {black, white}) {
        record.set_detail(GameRecord::player_keys[number_of(colour)],
                          source.players[number_of(end.opening.player_of(colour))]);
    }
    record.set_detail("DT", source.day ? to_text(*source.day) : "");
    record.set_detail("EV", source.event);
    record.set_detail("RO", source.round > 0 ? std::to_string(source.round) : "");
    if (auto ruling = source.ruling) {
        ruling->winner =
            ruling->winner ? Viewer(end.opening.colour_of(*ruling->winner)) : std::nullopt;
        if (!end.over() || ruling->winner != end.result().winner) {
            record.set_result(*ruling);
            record.set_detail(
                "GC", end.over() ? "The organiser has overruled the result on the board." : "");
        }
    }
}

}  // namespace

WrittenGame written_down(const Game::Record& game) {
    struct Note {
        std::size_t ply = 0;
        std::string property;
        std::string value;
    };
    State state = Game::start(game.setup.rules).value();
    WrittenGame written;
    std::vector<Note> notes;
    for (const auto& [move, time] : game.moves) {
        const std::size_t ply = state.plies.size();
        const Side colour = state.position.to_move();
        const Side swapped_from = state.opening.player_of(black);
        const std::vector<Cell> offers = state.opening.offers();
        Game::apply(state, move);
        Game::stamp(state, time);
        written.times.resize(state.plies.size(), time);
        if (state.opening.player_of(black) != swapped_from) {
            notes.push_back({ply, "N", "Swap"});
        }
        if (state.plies.size() <= ply || state.analysis) {
            continue;
        }
        // The offers that were not taken stand as triangles beside the one that was.
        for (const Cell offer : offers) {
            if (offer != state.plies.back()) {
                notes.push_back({ply + 1, "TR", sgf_name(offer, state.rules.size)});
            }
        }
        if (state.rules.time) {
            const Millis left = state.clocks.reading(state.opening.player_of(colour), time).left;
            notes.push_back({ply + 1, fmt::format("{}L", stone_names[colour]),
                             fmt::format("{:.1f}", std::chrono::duration<double>(left).count())});
        }
    }
    if (state.analysis) {
        written.records = state.analysis->records();
        return written;
    }
    GameRecord& record = written.records.games.emplace_back(record_of(state));
    note_rules(record, state.rules);
    note_source(record, game.source, state);
    const auto line = record.tree.line_through(MoveTree::root);
    for (const auto& [ply, property, value] : notes) {
        record.tree.add_property(line.at(ply - 1), {property, value});
    }
    return written;
}

}  // namespace noripan::omok
