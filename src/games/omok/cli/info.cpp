#include "base/unicode.hpp"
#include "console/json.hpp"
#include "games/omok/cli/commands.hpp"
#include "games/omok/text/analysis.hpp"

namespace noripan::omok {

void add_info(const AnyMatch& match, Millis /*time*/, Language in, cli::Report& report) {
    const State& state = match_in<Game>(match)->state();
    GameRecord own;
    const GameRecord& record =
        state.analysis ? state.analysis->records().games.front() : own = record_of(state);
    const std::vector<Ply> line = record.main_line();
    std::vector<std::string> names;
    for (const Ply ply : line) {
        names.push_back(ply_name(ply));
    }
    const int games = state.analysis ? static_cast<int>(state.analysis->records().games.size()) : 1;
    report.text = move_list(line);
    report.json.update({{"size", record.size},
                        {"rule", rule_names[record.rule]},
                        {"moves", names},
                        {"games", games},
                        {"nodes", record.tree.move_count()}});
    if (!state.analysis) {
        return;
    }
    const Outcome played = state_along({record.rule, record.size}, record.start, line).result();
    report.json["status"] = status_names[(played.over() ? played : record.result()).status];
    report.json["move_count"] = line.size();
    if (!record.player(black).empty() || !record.player(white).empty()) {
        report.json["players"] = {tidy_line(record.player(black)), tidy_line(record.player(white))};
    }
    report.json["may_be_incomplete"] = state.analysis->records().may_be_incomplete;
    for (const std::string& more :
         {title_of(in, record), words::contents(in, games, record.tree.move_count()),
          state.analysis->records().may_be_incomplete ? words::may_be_incomplete(in) : ""}) {
        report.text += more.empty() || report.text.empty() ? more : '\n' + more;
    }
}

}  // namespace noripan::omok
