// `noripan room` as a process, with `noripan join --stdio` for its guests.
#include <csignal>
#include <future>

#include "console/json.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/wait_until.hpp"

namespace noripan::test::room_processes {

struct RoomProcess {
    void start(const std::string& arguments) {
        std::vector command =
            split_words("room " + arguments + " --data-dir " + scratch.path("data"));
        command.insert(command.begin(), program_path());
        scratch.write("log", "");
        process.emplace(command, std::vector<std::string>{}, scratch.path("log"));
        wait_until("its first line", [&] { return contains(output(), "\n"); });
        first_line = cli::JsonRequest::parse(output().substr(0, output().find('\n')));
    }

    std::string output() const { return *read_file(scratch.path("log")); }
    std::string url() const { return first_line.at("url"); }
    std::string address() const { return url().substr(7, url().find("/#") - 7); }
    std::string journal() const {
        return read_file(scratch.path("data/rooms/without-window/" + address().substr(10) +
                                      "/journal-" NORIPAN_VERSION))
            .value_or("");
    }

    /// Returns once it has its seat.
    std::future<Printed> seat_bot(const std::string& name, const std::string& moves) const {
        auto bot = std::async(std::launch::async, [=, link = url()] {
            return run_words({"join", link, "--stdio", "--name", name}, moves);
        });
        wait_until(name, [&] { return contains(journal(), name) || contains(output(), name); });
        return bot;
    }

    Scratch scratch;
    std::optional<Process> process;
    cli::JsonRequest first_line;
};

TEST_CASE_FIXTURE(RoomProcess,
                  "bots hear the referee's lines, and the room ends with its results") {
    start("tictactoe --listen 127.0.0.1:0");
    auto fox = seat_bot("Fox", "mark 0,0\nmark 0,0\nmark 1,0\nmark 2,0\n");
    auto panda = seat_bot("Panda", "mark 0,1\nmark 1,1\n");
    CHECK(fox.get().out == R"({"status":"playing","view":{"cells":"........."}}
{"status":"playing","view":{"cells":"O..X....."}}
{"error":"That cell is taken."}
{"status":"playing","view":{"cells":"OO.XX...."}}
{"last_view":{"cells":"OOOXX...."},"status":"won","winner":"first"}
{"games":1,"wins":1}
)");
    CHECK(panda.get().status == 0);
    CHECK(process->wait() == 0);
    CHECK(output().ends_with(
        R"({"results":[{"name":"Fox","place":1,"result":"Won"},{"name":"Panda","place":2,"result":"Lost"}]})"
        "\n"));
    CHECK(journal().empty());
}

TEST_CASE_FIXTURE(RoomProcess, "a room that is killed in a race goes on when it is started again") {
    start("baseball --seed a --players 1 --listen 127.0.0.1:0");
    const std::string secret = cli::JsonRequest::parse(
        run_command("baseball play --seed a --json", "give up\n").out)["secret"];
    // More than the room takes at once, so that it is killed on the way.
    std::string moves;
    for (int guess = 0; guess < 400; ++guess) {
        moves += "guess 111\n";
    }
    auto fox = seat_bot("Fox", moves + "guess " + secret + '\n');
    wait_until("some moves", [&] { return contains(journal(), " move 50 "); });
    process->end(SIGKILL);
    const std::string first_url = url();
    start("baseball --seed a --players 1 --listen " + address());
    CHECK(url() == first_url);
    CHECK(fox.get().out.ends_with("{\"games\":1,\"wins\":1}\n"));
    process->wait();
    CHECK_CONTAINS(output(), "401 tries");
}

/// Tries each cell in turn, from one of its own, until its `lines` run out and it leaves.
std::string wandering_marks(int bot, int lines) {
    std::string moves;
    for (int line = 0; line < lines; ++line) {
        const int cell = (bot + line * (1 + bot % 2)) % 9;
        moves += fmt::format("mark {},{}\n", cell % 3, cell / 3);
    }
    return moves;
}

TEST_CASE_FIXTURE(RoomProcess, "27 bots play a Swiss through the room's crash, and some drop out") {
    const std::string command = "tictactoe --format swiss --rounds 6 --players 27 --listen ";
    start(command + "127.0.0.1:0");
    std::vector<std::future<Printed>> bots;
    for (int bot = 10; bot < 37; ++bot) {
        if (bot == 36) {
            process->end(SIGKILL);
            start(command + address());
        }
        bots.push_back(
            seat_bot(fmt::format("Bot{}", bot), wandering_marks(bot, bot < 14 ? bot - 9 : 900)));
    }
    REQUIRE(process->wait() == 0);
    const auto last = cli::JsonRequest::parse(output().substr(output().find('\n')));
    REQUIRE(last["rounds"].size() == 6);
    std::map<std::string, double> points;
    std::set<std::set<std::string>> meetings;
    for (const auto& round : last["rounds"]) {
        for (const auto& game : round) {
            const std::string second = game["second"].is_null() ? "" : game["second"];
            CHECK(meetings.insert({game["first"].get<std::string>(), second}).second);
            points[game["winner"].is_null() ? "" : game["winner"]] += 1;
        }
    }
    CHECK(last["rounds"].front().size() == 14);
    CHECK(last["rounds"].back().size() == 12);
    REQUIRE(last["results"].size() == 27);
    for (double above = 6; const auto& row : last["results"]) {
        CHECK(row["points"] >= points[row["name"]]);
        CHECK(row["points"] <= std::exchange(above, row["points"]));
    }
}

TEST_CASE_FIXTURE(RoomProcess, "a tournament that is killed half way goes on with its results") {
    const std::string command = "baseball --format league --listen ";
    start(command + "127.0.0.1:0");
    std::string misses;
    for (int guess = 0; guess < 300; ++guess) {
        misses += "guess 789\n";
    }
    auto fox = seat_bot("Fox", "secret 123\n" + misses + "guess 456\n");
    auto owl = seat_bot("Owl", "secret 456\n" + misses + misses);
    wait_until("some moves", [&] { return contains(journal(), " move 20 "); });
    process->end(SIGKILL);
    start(command + address());
    REQUIRE(process->wait() == 0);
    CHECK_CONTAINS(output(), R"({"results":[{"name":"Fox","place":1,"points":1.0)");
    CHECK_CONTAINS(run_command("room mines --format swiss").errors, "a game for two");
    CHECK(run_command("room omok --rounds 3").status == 2);
}

TEST_CASE_FIXTURE(RoomProcess, "a room that cannot be opened or joined says why") {
    start("omok --listen 127.0.0.1:0");
    const std::string data = " --data-dir " + scratch.path("other");
    for (const auto& [line, status, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {"room omok --listen " + address(), 1, "is using"},
             {"room omok --listen a:b", 2, "--listen needs"},
             {"room omok --players 1", 2, "--players"},
             {"room omok --preset analysis", 2, "cannot be played"},
             {"join --stdio " + address(), 2, "token or code"},
             {"join --stdio https://room.example/#1", 2, "browser"},
             {"join --stdio " + address() + '#' + std::string(32, '0'), 1, "no longer works"}}) {
        const Printed printed = run_command(line + data);
        CHECK_MESSAGE(printed.status == status, line);
        CHECK_CONTAINS(printed.errors, cause);
    }
    auto fox = seat_bot("Fox", "");
    process->end(SIGTERM);
    CHECK(fox.get().out == "{\"games\":0,\"wins\":0}\n");
    CHECK(journal().empty());
}

}  // namespace noripan::test::room_processes
