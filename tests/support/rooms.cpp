#include "support/rooms.hpp"

#include "state/handle.hpp"
#include "state/jobs.hpp"
#include "table/game_file.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::test {

using room::Link;

TestRoom::TestRoom(const std::string& choice, const Seed& seed, const std::string& secret) {
    using Kind = room::Order::Kind;
    room.order({Kind::open, 0, secret}, room::host_id, now);
    room.order({Kind::choose, 0, choice}, room::host_id, now);
    if (seed) {
        room.order({Kind::seed, 0, *seed}, room::host_id, now);
    }
    host(Json::object());
}

void TestRoom::flush() {
    const room::Output output = room.flush(now);
    journal += output.journal;
    for (const auto& [link, text] : output.deliveries) {
        if (text) {
            heard[link].push_back(*text);
        } else {
            closed.insert(link);
        }
    }
}

Link TestRoom::knock(const Json& hello, const std::string& address) {
    const Link link = ++last_link_;
    room.opened(link, address.empty() ? fmt::format("192.0.2.{}", link) : address);
    say(link, hello);
    return link;
}

Link TestRoom::join(const std::string& name, Json more) {
    more.update({{"join", room.party().door.token()}, {"name", name}});
    return knock(more);
}

void TestRoom::say_text(Link link, std::string_view text) {
    said += fmt::format("{}{}\n", link, text);
    room.received(link, text, now);
    flush();
}

std::string TestRoom::play(Link link, const std::string& move) {
    const std::size_t before = heard[link].size();
    say(link, {{"move", move}});
    return heard[link].size() > before ? Json::parse(heard[link][before]).value("error", "") : "";
}

void TestRoom::wait(Millis time) {
    const Instant end = now + time;
    for (auto next = room.next_change(now); next && *next <= end; next = room.next_change(now)) {
        now = *next;
        flush();
    }
    now = end;
}

void TestRoom::crash() {
    room = {};
    for (std::string_view lines = journal; !lines.empty();) {
        if (const std::string_view line = take_until(lines, '\n'); !room.restore(line)) {
            throw std::logic_error("cannot restore " + std::string(line));
        }
    }
    now = room.last_order_at();
    host(Json::object());
}

TestRoom::Json TestRoom::last(Link link, const std::string& key) const {
    const std::vector<std::string>& messages = heard.at(link);
    const auto found =
        std::find_if(messages.rbegin(), messages.rend(),
                     [&](const std::string& text) { return Json::parse(text).contains(key); });
    return found != messages.rend() ? Json::parse(*found) : Json();
}

GuestScreen::GuestScreen() {
    host.window = default_window;
    host.system_fonts = platform::SystemFonts::find();
    shell.emplace(host, ui::Shell::Options{.maps_widgets = true});
    start_again();
}

void GuestScreen::start_again() {
    state = {};
    shell->forget_games();
    visit.emplace(*this, room::Hello{}, "the room");
    act(JoinRoom{"192.0.2.1", "123456"});
}

void GuestScreen::act(const Action& action) {
    handle(state, action, host.time);
    imgui.make_current();
    for (int pass = 0; pass < 3; ++pass) {
        host.field = {};
        screen = shell->run_pass(state, nullptr, true, host.time, {}).screen;
    }
}

void GuestScreen::hear(std::string_view message) {
    events.push_back({net::Event::Kind::message, std::string(message)});
    for (room::News& news : visit->take(host.time)) {
        act(RoomNews{std::move(news)});
    }
}

namespace {

Talk tournament_talk() {
    TestRoom room("tictactoe");
    for (const char* name : {"Fox", "Panda", "Owl", "Bee"}) {
        room.join(name, {{"wants", "table"}});
    }
    room.host({{"tournament", 0}, {"text", "id tictactoe two-players\nCup\n1 1 0.5\n2 1 0.5\n"}});
    room.host({{"boards", 2}, {"text", "7 1 2 8 3 4"}});
    room.play(1, "mark 1,1");
    room.play(3, "mark 0,0");
    room.say(2, {{"resign", true}});
    room.say(4, {{"leave", true}});
    room.host({{"boards", 1}, {"text", "9 3 1"}});
    room.host({{"clear", 0}, {"text", "9"}});
    Talk talk{"tictactoe\n" + room.said};
    for (const std::string& message : room.heard[1]) {
        talk.to_guest += message + '\n';
    }
    return talk;
}

}  // namespace

std::vector<Talk> sample_talks() {
    std::vector<Talk> talks;
    for (const auto& [choice, moves] : std::vector<std::pair<std::string, std::string>>{
             {"mines 6x5/4", "1flag 0,0;1open 5,0;2open 0,0;1chord 3,3;2open 0,4"},
             {"baseball four", "1guess 0123;1note 4 out;2give-up;1guess 4567"},
             {"baseball duel", "1secret 123;2secret 456;1guess 456;2guess 321"},
             {"tictactoe", "1mark 0,0;2mark 0,1;1mark 1,1;2mark 0,2;1mark 2,2"},
             {"omok standard 15 two-players swap2 60+2",
              "1stone h8;1stone h9;1stone i8;2take-black;1offer-draw;2decline-draw;1stone a1"},
             {"omok renju 15 two-players taraguchi", "1stone h8;2take-white;2stone h9;1resign"},
             {"ladder teams", "1trace 2;2trace 0"}}) {
        TestRoom room(choice);
        const Link first = room.join("Fox", {{"wants", "table"}});
        room.join("Panda", {{"wants", "board"}, {"lang", "ko"}});
        room.knock({{"code", room.status().code}, {"bot", true}});
        room.host({{"practice", true}});
        room.host({{"start", 0}});
        for (std::string_view rest = moves; !rest.empty();) {
            const std::string_view move = take_until(rest, ';');
            room.say(move[0] - '0', {{"move", move.substr(1)}});
        }
        room.say(first, {{"takeback", true}});
        room.say(2, {{"allow", false}});
        room.say(first, {{"react", 2}});
        room.host({{"end", true}});
        room.say(first, {{"rematch", true}});
        room.host({{"rename", 1}, {"text", "Owl"}});
        room.host({{"remove", 2}});
        talks.push_back({choice + '\n' + room.said});
        for (const std::string& message : room.heard[first]) {
            talks.back().to_guest += message + '\n';
        }
    }
    talks.push_back(tournament_talk());
    return talks;
}

void talk_to_host(std::string_view lines) {
    TestRoom room(std::string(take_until(lines, '\n')));
    for (Link link = 1; link <= 9; ++link) {
        room.room.opened(link, "192.0.2.1");
    }
    while (!lines.empty()) {
        if (const std::string_view line = take_until(lines, '\n'); !line.empty()) {
            room.say_text(static_cast<unsigned char>(line[0] - '0') % 10, line.substr(1));
            room.wait(Millis(line[0] > '9' ? 40'000 : 70));
        }
    }
    for (const auto& [link, messages] : room.heard) {
        if (!std::ranges::all_of(
                messages, [](const std::string& text) { return TestRoom::Json::accept(text); })) {
            throw std::logic_error("a guest was sent something that is not JSON");
        }
    }
    const auto summary = [&] {
        const room::Party& party = room.room.party();
        std::string all = party.plan.setup + party.door.token();
        for (const room::Sitting& sitting : party.sittings) {
            for (int player = 0; const int id : sitting.players) {
                all += party.members.at(id).name +
                       join_game_file({}, write_move_lines(*sitting.round->table_of(player++)));
            }
        }
        return all;
    };
    const std::string before = summary();
    room.crash();
    if (summary() != before) {
        throw std::logic_error("the journal makes another room");
    }
}

void talk_to_guest(GuestScreen& guest, std::string_view lines) {
    guest.start_again();
    while (!lines.empty()) {
        guest.hear(take_until(lines, '\n'));
        guest.host.time += Millis(700);
        guest.state.together.has_moved = true;
        // What a player could ask of whatever has come.
        if (guest.state.together.finished) {
            guest.act(StartReplay{});
            guest.act(GoBack{});
        } else if (const Table& table = current_table(guest.state);
                   table.role == Role::guest && table.game()->id != "omok") {
            guest.act(SetOverlays{{.analysis = true}});
            guest.act(AskHint{});
            for (int jobs = 0; jobs < 2 && pending_job(guest.state); ++jobs) {
                guest.act(run(prepare_job(guest.state, *pending_job(guest.state)),
                              Budget().with_time(Millis(20))));
            }
        }
    }
}

}  // namespace noripan::test
