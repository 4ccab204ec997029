#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "cli/storage.hpp"
#include "console/json.hpp"
#include "games/mines/cli/commands.hpp"
#include "games/mines/formats/formats.hpp"
#include "games/mines/solver/advice.hpp"
#include "games/mines/text/commands.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "os/encoding.hpp"

namespace noripan::mines {
namespace {

using namespace cli;

std::optional<Face> face_of(char32_t sign) {
    if (sign >= U'0' && sign <= U'8') {
        return static_cast<Face>(sign - U'0');
    }
    if (sign == U'F' || sign == U'f') {
        return Face::flag;
    }
    return sign == U'?' ? std::optional(Face::covered) : std::nullopt;
}

Result<Visible, RequestError> read_position(const JsonRequest& request, Language in) {
    const auto width = whole_number(request, "width", 1, max_side, in);
    const auto height = whole_number(request, "height", 1, max_side, in);
    if (!width || !height) {
        return unexpected((width ? height : width).error());
    }
    const GridSize size{*width, *height};
    const auto count = whole_number(request, "mines", 0, size.count(), in);
    const auto rows = texts(request, "rows", in);
    if (!count || !rows) {
        return unexpected(count ? rows.error() : count.error());
    }
    if (std::ssize(*rows) != size.height) {
        return unexpected(RequestError{words::wrong_row_count(in, rows->size(), size.height)});
    }
    // A bare position promises nothing about a first click.
    Visible game{.setup = {{size, *count}, FirstClick::unprotected}, .faces = Grid<Face>(size)};
    for (int y = 0; y < size.height; ++y) {
        const std::u32string row = to_code_points((*rows)[y]);
        if (std::ssize(row) != size.width) {
            return unexpected(RequestError{words::wrong_row_length(in, y, row.size(), size.width)});
        }
        for (int x = 0; x < size.width; ++x) {
            const auto face = face_of(row[x]);
            if (!face) {
                return unexpected(RequestError{
                    words::bad_cell(in, to_text(Cell{x, y}), excerpt(to_utf8(row.substr(x, 1))))});
            }
            game.faces[{x, y}] = *face;
        }
    }
    return game;
}

Result<Visible, Exit> position_in_file(const std::string& path, const Console& console) {
    const Language in = console.language;
    const auto bytes = read_input_file(path, console);
    if (!bytes) {
        return unexpected(bytes.error());
    }
    if (const std::string text = text_of_file(*bytes); trim(text).find_first_of("{[") == 0) {
        const auto request = parse_request(text, in);
        const auto position = request ? read_position(*request, in) : unexpected(request.error());
        if (!position) {
            return unexpected(console.fail(Exit::bad_input, position.error().sentence));
        }
        return *position;
    }
    // Opening it as a game would count its layouts once more.
    if (auto position = read_mine_file(*bytes)) {
        return std::move(*position);
    }
    const auto read = game_in(*bytes, {}, console);
    if (!read) {
        return unexpected(read.error());
    }
    const Match<Game>* saved = match_in<Game>(*read->table.match);
    if (saved == nullptr || saved->outcome().over()) {
        return unexpected(console.fail(
            Exit::bad_input, (saved == nullptr ? words::another_game : words::game_is_over)(in)));
    }
    return saved->visible();
}

std::string picture_of(double risk) {
    if (risk == 0 || risk == 1) {
        return risk == 0 ? "+" : "*";
    }
    return std::to_string(whole_percent(risk));
}

Result<Report, RequestError> report_odds(const Visible& game, Language in) {
    const auto odds = find_odds(game);
    if (!odds) {
        return unexpected(RequestError{describe(in, odds.error())});
    }
    Json rows = Json::array();
    std::string picture;
    for (const Cell cell : game.faces.cells()) {
        if (cell.x == 0) {
            rows.push_back(Json::array());
            picture += '\n';
        }
        const bool open = is_number(game.faces[cell]);
        rows.back().push_back(open ? Json(nullptr) : Json(odds->risks[cell]));
        picture += fmt::format("{:>3}", open ? "." : picture_of(odds->risks[cell]));
    }
    return Report{
        {{"exact", odds->exact}, {"probability", std::move(rows)}},
        (odds->exact ? "" : words::odds_estimated(in) + '\n') + words::odds_legend(in) + picture};
}

Json as_json(const std::vector<Cell>& cells) {
    Json list = Json::array();
    for (const Cell cell : cells) {
        list.push_back({cell.x, cell.y});
    }
    return list;
}

std::string listing(Language in, const Phrase<std::string>& heading,
                    const std::vector<Cell>& cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), [](Cell cell) { return to_text(cell); });
    return cells.empty() ? "" : '\n' + heading(in, fmt::format("{}", fmt::join(names, " ")));
}

Result<Report, RequestError> report_hint(const Visible& game, Language in) {
    const auto found = find_hint(game);
    if (!found) {
        return unexpected(RequestError{describe(in, found.error())});
    }
    if (!*found) {
        const std::string reason = words::nothing_left(in);
        return Report{{{"safe", Json::array()}, {"best", nullptr}, {"reason", reason}}, reason};
    }
    const Hint& hint = **found;
    const std::string reason = describe(in, hint, game);
    return Report{
        {{"safe", as_json(hint.safe)},
         {"best", {hint.cell.x, hint.cell.y}},
         {"reason", reason},
         {"risk", hint.risk},
         {"exact", hint.exact},
         {"numbers", as_json(hint.numbers)},
         {"mines", as_json(hint.mines)}},
        words::open_cell(in, to_text(hint.cell), reason) +
            listing(in, words::marked_numbers, hint.numbers) +
            listing(in, words::dotted_mines, hint.mines) +
            (hint.overflagged ? listing(in, words::crossed_number, {*hint.overflagged}) : "") +
            listing(in, words::safe_cells, hint.safe)};
}

template <auto report_on>
Exit answer(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    if (arguments["FILE"] == "-") {
        return answer_lines(console, [&](const JsonRequest& request) -> Result<Json, RequestError> {
            const auto game = read_position(request, in);
            auto report = game ? report_on(*game, in) : unexpected(game.error());
            if (!report) {
                return unexpected(report.error());
            }
            return std::move(report->json);
        });
    }
    const auto game = position_in_file(arguments["FILE"], console);
    if (!game) {
        return game.error();
    }
    const auto report = report_on(*game, in);
    if (!report) {
        return console.fail(Exit::bad_input, report.error().sentence);
    }
    console.say(arguments.has("--json") ? dump(report->json) : report->text);
    return Exit::success;
}

}  // namespace

std::vector<Command> position_commands() {
    const std::vector<Option> options{{"FILE", "", words::position_option}, json_option()};
    return {{"odds", words::odds_summary, options, answer<report_odds>},
            {"hint", words::hint_summary, options, answer<report_hint>}};
}

}  // namespace noripan::mines
