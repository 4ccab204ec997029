// Tables with linked seats, which go on out of sight, and a guest's window onto one.

#include "every_game.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"
#include "support/rooms.hpp"
#include "support/snapshot.hpp"
#include "table/sight.hpp"

namespace noripan::test::seats {

using namespace std::chrono_literals;

Table linked_table(std::string_view game, std::string_view setup) {
    const AnyGame* kind = find_game(game);
    return {.match = kind->start(kind->read_setup(setup)).value(), .linked = {true, true}};
}

/// Gives the table's id.
TableId add(Headless& window, Table table) {
    window.act(AddTable{std::move(table)});
    return window.state().last_id;
}

void send(Headless& window, TableId id, Side seat, std::string_view move) {
    window.act(Play{window.state().tables.at(id).game()->read_move(move), id, seat});
}

TEST_CASE("a table that is not on screen takes each seat's moves in turn") {
    Headless window("play mines");
    const TableId id = add(window, linked_table("tictactoe", "two-players"));
    const Table& table = window.state().tables.at(id);
    send(window, id, Side::second, "mark 0,0");
    CHECK(table.refused_seat == Side::second);
    CHECK_CONTAINS(table.refusal(Language::english), "out of turn");
    window.act(Play{Cell{0, 0}, id});
    CHECK(table.match->played() == 0);

    Side seat = Side::first;
    for (const char* move : {"mark 0,0", "mark 0,1", "mark 1,0", "mark 1,1", "mark 2,0"}) {
        send(window, id, std::exchange(seat, opponent(seat)), move);
    }
    CHECK(referee_line(table, Side::first)["status"] == "won");
    CHECK(referee_line(table, Side::second)["status"] == "lost");
    CHECK(shown_table(window.state()).game()->id == "mines");
    CHECK_FALSE(window.host().last_sound);
    CHECK(match_of<tictactoe::Game>(window.state()).played().empty());
}

TEST_CASE("the dealer and the computer move at tables that are not on screen") {
    Headless window("play omok --preset two-players");
    window.click("nav/learn");
    const TableId duel = add(window, linked_table("tictactoe", "computer perfect X"));
    const TableId field = add(window, linked_table("mines", "30x16/99 opening"));
    send(window, duel, Side::first, "mark 0,0");
    send(window, field, Side::first, "open 5,5");
    CHECK(window.state().tables.at(duel).match->move_text(1) == "mark 1,1");
    CHECK(window.state().tables.at(field).match->moves_by(Turn::dealer) == 1);
    window.wait(7s);
    CHECK(window.state().tables.at(field).info.clock.elapsed(window.host().time) >= 7s);
}

TEST_CASE("a seat runs out of time while the window is minimised") {
    Headless window("play mines");
    omok::Game::Setup setup;
    setup.rules.time = omok::TimeControl{.main = 60s};
    const TableId id = add(window, linked_table("omok", omok::Game::write_setup(setup)));
    const Table& table = window.state().tables.at(id);
    send(window, id, Side::first, "stone h8");
    send(window, id, Side::second, "stone h9");
    window.send(WindowChange::minimised);
    window.wait(59s);
    CHECK_FALSE(table.match->outcome().over());
    window.wait(2s);
    CHECK(table.info.first_outcome.value().outcome.winner == Side::second);
    CHECK(table.info.first_outcome->time == 60s);
    CHECK_FALSE(window.app().next_frame());
}

TEST_CASE("a seat's line holds its own secret and no other") {
    const auto duel = baseball::duel_with(baseball::Game::with_preset({}, "duel").rules, 0);
    Table table = linked_table("baseball", baseball::Game::write_setup(duel));
    table.info.seed = "the seed";
    REQUIRE(driver::play(table, Side::first, table.game()->read_move("secret 741"), {}));
    REQUIRE(driver::play(table, Side::second, table.game()->read_move("secret 852"), {}));
    const auto holds = [&](Viewer viewer, std::string_view text) {
        return contains(cli::dump(write_sight(table, viewer, {})), text);
    };
    CHECK((holds(Side::first, "741") && holds(Side::second, "852")));
    CHECK_FALSE((holds(Side::first, "852") || holds(Side::second, "741")));
    CHECK_FALSE((holds({}, "741") || holds({}, "852") || holds({}, "the seed")));
}

TEST_CASE("a line that is no sight is refused") {
    const std::string line = cli::dump(write_sight(linked_table("mines", "3x2/1 safe"), {}, {}));
    const auto read = [](std::string_view text) {
        return read_sight(cli::to_fact(cli::parse_request(text, {}).value_or(cli::JsonRequest())),
                          {});
    };
    REQUIRE(read(line));
    for (const auto& [from, to] :
         std::vector<std::array<std::string, 2>>{{"{", "["},
                                                 {"\"mines\",", "\"chess\","},
                                                 {"3x2/1", "3x2/7"},
                                                 {"3x2/1", "3x3/1"},
                                                 {"\"???\"", "\"??\""},
                                                 {"\"???\"", "\"?x?\""},
                                                 {"\"marks\":[]", "\"marks\":[\"3,0 10\"]"},
                                                 {"\"marks\":[]", "\"marks\":[\"0,0 16\"]"},
                                                 {"\"person\"", "7"}}) {
        CHECK_MESSAGE(!read(std::string(line).replace(line.find(from), from.size(), to)), to);
    }
}

/// What a guest's window draws of a table, once any animation is over.
std::size_t pixels_of(GuestScreen& guest, Table table) {
    table.role = Role::guest;
    table.round = 1;
    guest.act(RoomNews{
        room::RoomStatus{.phase = room::Phase::playing, .round = 1, .game = table.game()}});
    guest.act(RoomNews{room::Sighting{table}});
    guest.host.time += 10s;
    guest.act(TimePassed{});
    REQUIRE(guest.state.page == Page::game);
    return digest_of_frame(guest.host, {});
}

/// Returns whether the game came to an end.
template <class G>
bool play_in_two_windows(const typename G::Setup& setup, Random& random) {
    Table table{game_of<G>()->match_of({setup}), {.seed = "two windows"}};
    GuestScreen with_state;
    GuestScreen without;
    std::set<std::size_t> frames;
    for (int tries = 0; tries < 40; ++tries) {
        INFO(G::write_setup(setup), " after ", tries, " tries");
        if (table.match->awaits_reply()) {
            table.match->take_reply(1);
        }
        driver::let_machines_move(table, {});
        table.refusal = {};
        Table told = read_sight(cli::to_fact(cli::JsonRequest::parse(
                                    cli::dump(write_sight(table, table.viewer(), {})))),
                                {})
                         .value();
        told.linked = {};
        REQUIRE(match_in<G>(*told.match) == nullptr);
        const std::size_t frame = pixels_of(with_state, table);
        REQUIRE(pixels_of(without, told) == frame);
        frames.insert(frame);
        if (table.match->outcome().over()) {
            return frames.size() > 1;
        }
        driver::play(table, {}, typename G::Move(any_move(match_of<G>(table).state(), random)), {});
    }
    return false;
}

TEST_CASE_TEMPLATE_DEFINE("a window without the State draws the same pixels", G, same_pixels) {
    Random random("two windows");
    int ended = 0;
    for (std::size_t game = 0; game < G::presets.size() || (ended == 0 && game < 30); ++game) {
        const typename G::Setup setup =
            G::renewed(any_setup(G::with_preset({}, G::presets[game % G::presets.size()]), random));
        // The helper and the analysis board show advice, which no seat's line has.
        if (!G::traits(setup).advises) {
            ended += play_in_two_windows<G>(setup, random) ? 1 : 0;
        }
    }
    CHECK(ended > 0);
}
TEST_CASE_TEMPLATE_APPLY(same_pixels, EveryGame);

}  // namespace noripan::test::seats
