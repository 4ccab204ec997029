#include "games/baseball/room/room_game.hpp"

#include "games/baseball/text/course.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/text/steps.hpp"
#include "room/duel.hpp"
#include "room/race.hpp"
#include "table/typed_match.hpp"
#include "toolkit/ui.hpp"

namespace noripan::baseball {
namespace {

constexpr std::array room_variants{room::Variant{"three", {"3 digits", "세 자리"}},
                                   room::Variant{"four", {"4 digits", "네 자리"}},
                                   room::Variant{"duel", {"Duel", "1 대 1"}}};

Sentence description_of(const Rules& rules) {
    return [rules](Language in) {
        const Label format = rules.race ? Label{"a race", "경주"} : Label{"a duel", "1 대 1"};
        return words::lengths[rules.digits - min_digits](in) + " · " + format(in);
    };
}

Result<room::Plan, Sentence> plan_game(std::string_view text) {
    const AnyGame* game = find_game(Game::id);
    const auto read = room::read_setup(game, text);
    if (!read) {
        return unexpected(read.error());
    }
    Setup setup = std::any_cast<const Setup&>(*read);
    setup.rules.race = setup.rules.mode == Mode::solo;
    auto plan = setup.rules.race ? room::Plan{game, room::Format::race, Game::write_setup(setup)}
                                 : room::plan_duel(game, text);
    if (plan) {
        plan->description = description_of(setup.rules);
    }
    return plan;
}

room::Progress progress_in(const AnyMatch& match) {
    // Strikes and balls would tell the others about the secret.
    return {.tries = static_cast<int>(match_in<Game>(match)->state().sheets.first.tries.size())};
}

room::RoundResult start_game(const room::Lineup& lineup) {
    if (lineup.plan.format == room::Format::duel) {
        return room::start_duel(lineup);
    }
    const Setup setup = Game::read_setup(lineup.plan.setup).value();
    const Table table = room::lay_table(lineup, lineup.plan.game->start(setup).value()).value();
    return room::start_race(
        lineup, table,
        {progress_in, std::chrono::minutes(5 * (setup.rules.digits - min_digits + 1)),
         words::secret_was.with(match_in<Game>(*table.match)->state().sheets.first.secret)});
}

std::string prompt_for_page(Language in, const Visible& game) {
    if (game.outcome.over() || game.viewer.value_or(game.to_move) != game.to_move ||
        (!game.viewer && !game.rules.race)) {
        return "";
    }
    const Sheet& sheet = game.sheets[game.to_move];
    const std::string zero =
        game.rules.zero == Zero::anywhere
            ? ""
            : " (" + words::zero_rules[static_cast<int>(game.rules.zero)](in) + ')';
    if (game.awaits_secret) {
        return Phrase<int>{"Choose your secret: {} different digits.",
                           "내 정답을 정해요. 서로 다른 숫자 {}개예요."}(in, game.rules.digits) +
               zero;
    }
    if (sheet.tries.empty()) {
        return Phrase<int>{"The secret is {} different digits.", "정답은 서로 다른 숫자 {}개예요."}(
                   in, game.rules.digits) +
               zero;
    }
    return game.rules.max_tries
               ? words::tries_left(in, *game.rules.max_tries - static_cast<int>(sheet.tries.size()))
               : "";
}

Facts board_for_page(Language in, const Table& table, Viewer viewer, Millis /*clock*/) {
    const Visible& game = match_in<Game>(*table.match)->visible(viewer);
    const std::vector sides =
        game.rules.race ? std::vector{Side::first} : std::vector{Side::first, Side::second};
    const bool may_give_up = game.rules.race && !game.sheets.first.tries.empty();
    return {{"prompt", prompt_for_page(in, game)},
            {"to_move", number_of(game.to_move)},
            {"digits", game.rules.digits},
            {"verb", game.awaits_secret ? "secret" : "guess"},
            Fact::list("sheets", sides,
                       [&](Side side) {
                           return Facts{
                               {"answer", game.sheets[side].secret},
                               Fact::list("tries", game.sheets[side].tries, [](const Try& one) {
                                   return Facts{{"guess", one.guess},
                                                {"balls", one.score.balls},
                                                {"strikes", one.score.strikes}};
                               })};
                       }),
            Fact::list("buttons",
                       may_give_up ? std::vector<Facts>{room::page_button(
                                         words::give_up(in), Game::write_move(GiveUp{}), true)}
                                   : std::vector<Facts>(),
                       std::identity())};
}

/// Each side's last try, such as "3: 123 1B1S/2: 456 0B0S".
std::string thumbnail_of(const Table& table) {
    const Visible& game = match_in<Game>(*table.match)->visible({});
    const auto last_try = [](const std::vector<Try>& tries) {
        return tries.empty() ? "…"
                             : fmt::format("{}: {} {}B{}S", tries.size(), tries.back().guess,
                                           tries.back().score.balls, tries.back().score.strikes);
    };
    return last_try(game.sheets.first.tries) + '/' + last_try(game.sheets.second.tries);
}

void draw_thumbnail(ui::Ui& ui, std::string_view thumbnail, Rect area) {
    const float text_size =
        std::clamp(std::min(area.width / 8, area.height / 3), ui::size::tiny_text, 32.0F);
    area = area.centred(area.width, 3 * text_size);
    for (int side = 0; side < 2; ++side) {
        ui.paint.text(area.row(side, 2), take_until(thumbnail, '/'),
                      ui::TextStyle{ui.theme.text, text_size}.bold().centred());
    }
}

}  // namespace

constexpr room::RoomGame room_game{{"A race, or one against one", "같은 숫자 · 1 대 1"},
                                   room_variants,
                                   plan_game,
                                   start_game,
                                   board_for_page,
                                   thumbnail_of,
                                   draw_thumbnail};

}  // namespace noripan::baseball
