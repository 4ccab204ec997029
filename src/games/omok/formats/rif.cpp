// The database of the Renju International Federation: XML, in which games name their rule, players
// and tournament by number.
#include <algorithm>
#include <map>

#include <pugixml.hpp>

#include "base/unicode.hpp"
#include "games/omok/formats/formats.hpp"

namespace noripan::omok {
namespace {

class RifReader {
public:
    explicit RifReader(pugi::xml_node database)
        : rules_(by_id(database.child("rules"))),
          players_(by_id(database.child("players"))),
          tournaments_(by_id(database.child("tournaments"))) {}

    Result<GameRecord, FileFault> read(pugi::xml_node game) const {
        auto record = read_moves(game.child_value("move"));
        if (!record) {
            return record;
        }
        const pugi::xml_node rule = entry(rules_, game, "rule");
        const std::string_view category = text(rule, "category");
        if (!category.empty() && category != "1" && category != "2") {
            return unexpected(FileFault{Cause::unknown_rule, excerpt(text(rule, "name"))});
        }
        record->rule = category == "2" ? Rule::standard : Rule::renju;

        // The points that Black scored.
        const std::string_view points = text(game, "bresult");
        if (points == "1" || points == "0") {
            record->set_result({Status::won, points == "1" ? black : white});
        } else if (points == "0.5") {
            record->set_result({Status::drawn});
        } else if (!points.empty()) {
            return unexpected(FileFault{Cause::bad_result, excerpt(points)});
        }
        for (const Side side : {black, white}) {
            const pugi::xml_node player = entry(players_, game, side == black ? "black" : "white");
            const std::string name =
                std::string(text(player, "name")).append(" ").append(text(player, "surname"));
            record->set_detail(GameRecord::player_keys[number_of(side)], std::string(trim(name)));
        }
        record->set_detail("EV",
                           std::string(text(entry(tournaments_, game, "tournament"), "name")));
        record->set_detail("RO", std::string(text(game, "round")));
        record->set_detail("GC", std::string(trim(game.child_value("info"))));
        return record;
    }

private:
    using Cause = FileFault::Cause;
    using Entries = std::map<std::string_view, pugi::xml_node>;

    static std::string_view text(pugi::xml_node node, const char* attribute) {
        return trim(node.attribute(attribute).value());
    }

    static Entries by_id(pugi::xml_node list) {
        Entries entries;
        for (const pugi::xml_node one : list.children()) {
            entries.emplace(text(one, "id"), one);
        }
        return entries;
    }

    static pugi::xml_node entry(const Entries& entries, pugi::xml_node game,
                                const char* attribute) {
        const auto found = entries.find(text(game, attribute));
        return found != entries.end() ? found->second : pugi::xml_node();
    }

    static Result<GameRecord, FileFault> read_moves(std::string_view list) {
        constexpr int size = board_sizes.front();
        std::vector<Ply> plies;
        for (auto name = take_listed_move(list); !name.empty(); name = take_listed_move(list)) {
            const auto ply = parse_ply(name);
            if (!ply || (*ply && !GridSize{size, size}.contains(**ply))) {
                return unexpected(
                    FileFault{Cause::bad_move, excerpt(name), static_cast<int>(plies.size()) + 1});
            }
            if (plies.size() == max_tree_depth) {
                return unexpected(FileFault{Cause::too_deep});
            }
            plies.push_back(*ply);
        }
        GameRecord record = record_of_line(size, plies);
        if (const auto fault = stone_on_stone(record)) {
            return unexpected(*fault);
        }
        return record;
    }

    Entries rules_;
    Entries players_;
    Entries tournaments_;
};

}  // namespace

bool looks_like_rif(std::string_view text) {
    // A licence may come first.
    return text.starts_with('<') &&
           text.substr(0, 8192).find("<database") != std::string_view::npos;
}

std::optional<FileFault> for_each_rif_game(
    std::string_view bytes, const std::function<bool(Result<GameRecord, FileFault>)>& take) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size());
    const pugi::xml_node database = document.child("database");
    if (!parsed || !database.child("games") || !database.next_sibling("database").empty()) {
        const bool has_place = !parsed && parsed.encoding == pugi::encoding_utf8;
        const auto line = std::ranges::count(bytes.substr(0, parsed.offset), '\n') + 1;
        return FileFault{.cause = FileFault::Cause::malformed,
                         .text = "RIF",
                         .line = has_place ? static_cast<int>(line) : 0};
    }
    const RifReader reader(database);
    for (int number = 1; const pugi::xml_node game : database.child("games").children("game")) {
        auto record = reader.read(game);
        if (!record) {
            record.error().game = number;
        }
        ++number;
        if (!take(std::move(record))) {
            break;
        }
    }
    return std::nullopt;
}

ReadRecords read_rif(std::string_view bytes) {
    using Cause = FileFault::Cause;
    RecordSet records;
    std::optional<FileFault> fault;
    int moves = 0;
    const auto unread = for_each_rif_game(bytes, [&](Result<GameRecord, FileFault> game) {
        moves += game ? game->tree.move_count() : 0;
        if (!game) {
            fault = game.error();
        } else if (records.games.size() == max_records) {
            fault = {Cause::too_many_games};
        } else if (moves > max_tree_moves) {
            fault = {Cause::too_many_moves};
        } else {
            records.games.push_back(std::move(*game));
        }
        return !fault;
    });
    if (unread || fault || records.games.empty()) {
        return unexpected(unread.value_or(fault.value_or(FileFault{Cause::no_games})));
    }
    return records;
}

}  // namespace noripan::omok
