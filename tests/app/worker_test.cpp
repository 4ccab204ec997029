#include "app/worker.hpp"

#include <atomic>

#include "games/tictactoe/rules/game.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"
#include "support/wait_until.hpp"

namespace noripan::test {

TEST_CASE("a job that throws is answered by a notice, and the worker's thread goes on") {
    std::atomic<int> answered = 0;
    app::Worker worker(app::Worker::Mode::threaded, [&] { ++answered; });
    worker.submit([]() -> app::Worker::Answers { throw std::bad_alloc(); });
    worker.submit([] { return app::Worker::Answers{Undo{}}; });
    wait_until("both answers", [&] { return answered == 2; });
    const app::Worker::Answers answers = worker.take_answers();
    REQUIRE(answers.size() == 2);
    CHECK_CONTAINS(std::get<SetNotice>(answers[0]).notice.value().words({}), "could not be done");
    CHECK(std::holds_alternative<Undo>(answers[1]));
}

TEST_CASE(
    "with real threads, a burst of moves, hints and file requests is all answered and saved") {
    const Scratch scratch;
    constexpr int games = 5;
    {
        const ui::ImGuiSession imgui;
        FakeHost host;
        host.window = {800, 600};
        auto store = std::make_unique<store::Store>(scratch.path("data"));
        const store::SavedState saved = store->load();
        const Launch launch{
            .actions = {start_of<tictactoe::Game>(tictactoe::Game::with_preset({}, "computer"))}};
        app::App app(host, launch, std::move(store), saved);
        const auto press = [&](Key key, Modifiers modifiers = {}) {
            app.frame({{KeyPressed{.key = key, .modifiers = modifiers}, host.time}});
        };
        for (int game = 0; game < games; ++game) {
            press(Key::enter);
            wait_until("the computer's move", [&] {
                app.frame({{WindowChange::focus_gained, host.time}});
                return match_of<tictactoe::Game>(app.state()).played().size() == 2;
            });
            press(Key{'h'});
            press(Key{'c'}, {.ctrl = true, .shift = true});
            press(Key::f2);
        }
    }
    const std::string records = run_command("records --data-dir " + scratch.path("data")).out;
    CHECK(std::ranges::count(records, '\n') == games);
}

}  // namespace noripan::test
