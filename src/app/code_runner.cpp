#include "app/code_runner.hpp"

#include "coding/room_seat.hpp"
#include "coding/starters.hpp"
#include "os/paths.hpp"
#include "shell/text/code.hpp"

namespace noripan::app {
namespace {

using Answers = Worker::Answers;

constexpr Millis between_looks{50};
constexpr Millis between_reports{100};

std::int64_t version_of(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(native_path(path), ignored).time_since_epoch().count();
}

void wait_for_save(const std::string& path, std::int64_t known, const std::stop_token& stop) {
    // Some editors take the file away for a moment while they save it.
    while (!stop.stop_requested() && (version_of(path) == known || !file_exists(path))) {
        std::this_thread::sleep_for(between_looks);
    }
}

/// Starts the bot if need be.
Result<Play, coding::Fault> move_of(std::optional<coding::Bot>& bot, const std::string& path,
                                    Table table, const std::stop_token& stop) {
    if (!bot) {
        auto started = coding::Bot::start(table.game(), path, stop);
        if (!started) {
            return unexpected(started.error());
        }
        bot.emplace(std::move(*started));
    }
    const Side side = table.match->situation().to_move;
    return bot->move_at(table, side).map([&](const coding::Reply& /*reply*/) {
        return Play{table.match->move(table.match->size() - 1), table.id, side};
    });
}

BotPlayed watched_game(const Workshop& shop, const std::string& path, const std::stop_token& stop) {
    auto bot = coding::Bot::start(shop.game, path, stop);
    auto rival = shop.rival.empty()
                     ? std::nullopt
                     : std::optional(coding::Bot::start(shop.game, shop.rival, stop));
    if (!bot || (rival && !*rival)) {
        return {shop.watch, unexpected(!bot ? bot.error() : rival->error())};
    }
    return {shop.watch, std::make_shared<const coding::BotGame>(coding::play_game(
                            shop.game, shop.deal, *bot, rival ? &**rival : nullptr, stop))};
}

/// Without a bot it measures the solver.
void measure(Worker& worker, BotMeasured report, const AnyGame* game, coding::Bot* bot,
             const std::stop_token& stop) {
    Instant told;
    const auto tell = [&](const coding::Trial& trial) {
        report.trial = trial;
        told = Instant::clock::now();
        if (!stop.stop_requested()) {
            worker.answer({report});
        }
    };
    tell({});
    tell(coding::run_trial(game, bot, stop, [&](const coding::Trial& trial) {
        if (Instant::clock::now() > told + between_reports) {
            tell(trial);
        }
    }));
}

Action complaint_about(const std::string& path, const Sentence& why) {
    return SetNotice{Notice{text::about_file(path, why), Notice::Kind::lasting}};
}

}  // namespace

bool CodeRunner::Lane::turn_to(std::uint64_t thing) {
    if (std::exchange(thing_, thing) == thing) {
        return false;
    }
    std::exchange(stop_, {}).request_stop();
    return thing != 0;
}

void CodeRunner::Lane::submit(std::function<Answers(const std::stop_token&)> task) {
    worker.submit([task = std::move(task), stop = stop_.get_token()] {
        Answers answers = stop.stop_requested() ? Answers() : task(stop);
        return stop.stop_requested() ? Answers() : std::move(answers);
    });
}

CodeRunner::CodeRunner(Host& host, std::string folder) : host_(host), folder_(std::move(folder)) {}

void CodeRunner::run(const GameState& state) {
    run_errands(state);
    run_file(state);
    run_duel(state);
    run_room_seat(state);
}

void CodeRunner::run_errands(const GameState& state) {
    const Workshop& shop = state.workshop;
    if (shop.starter_wanted) {
        writing_.submit([folder = folder_, name = shop.name(), script = *shop.starter_wanted,
                         in = state.settings.language](const std::stop_token& /*stop*/) -> Answers {
            const std::string path = path_in(folder, coding::starter_file_name(name, script));
            const auto written = coding::write_starter(folder, name, script, in);
            if (written || written.error() == std::errc::file_exists) {
                return {PickProgram{path, true}};
            }
            return {complaint_about(path,
                                    notice::naming(notice::io_failed, written.error().message()))};
        });
    }
    if (shop.editor_wanted) {
        if (const std::string path = state.game_settings[program_file(shop.name())];
            !host_.open_in_editor(path)) {
            writing_.worker.answer(
                {SetNotice{Notice{text::no_editor.with(path), Notice::Kind::lasting}}});
        }
    }
}

void CodeRunner::run_file(const GameState& state) {
    const Workshop& shop = state.workshop;
    const std::string path =
        is_open(state, Page::code) ? state.game_settings[program_file(shop.name())] : "";
    const int run = path.empty() ? 0 : shop.run;
    if (waiting_for_save_.turn_to(run)) {
        waiting_for_save_.submit([path](const std::stop_token& stop) {
            wait_for_save(path, version_of(path), stop);
            return Answers{RunAgain{}};
        });
    }
    if (watching_.turn_to(run != 0 && shop.exercise == nullptr ? shop.watch : 0)) {
        watching_.submit(
            [path, wanted = Workshop{.game = shop.game,
                                     .watch = shop.watch,
                                     .deal = shop.deal,
                                     .rival = shop.rival}](const std::stop_token& stop) {
                return Answers{watched_game(wanted, path, stop)};
            });
    }
    if (!judging_.turn_to(run)) {
        return;
    }
    if (shop.exercise != nullptr) {
        judging_.submit([path, run, exercise = shop.exercise](const std::stop_token& stop) {
            return Answers{RuleChecked{run, coding::check(*exercise, path, stop)}};
        });
        return;
    }
    const auto known = shop.measures.find(shop.game);
    const bool needs_solver = shop.game->kit->best_move != nullptr &&
                              (known == shop.measures.end() || !known->second.solver.is_whole());
    judging_.submit([&worker = judging_.worker, path, run, game = shop.game,
                     needs_solver](const std::stop_token& stop) {
        if (auto bot = coding::Bot::start(game, path, stop)) {
            measure(worker, {.run = run, .version = version_of(path)}, game, &*bot, stop);
        }
        if (needs_solver) {
            measure(worker, {.run = run}, game, nullptr, stop);
        }
        return Answers();
    });
}

void CodeRunner::run_duel(const GameState& state) {
    const Table* table = find_table(state, state.workshop.duel);
    const bool goes_on = table != nullptr && !table->match->outcome().over();
    if (duelling_.turn_to(goes_on ? table->id : 0) || (!goes_on && asked_at_ != 0)) {
        asked_at_ = 0;
        duelling_.worker.submit([bot = opponent_] {
            bot->reset();
            return Answers();
        });
    }
    if (!goes_on || table->match->turn() != Turn::person ||
        table->seat(table->match->situation().to_move) != Seat::linked ||
        std::exchange(asked_at_, table->revision) == table->revision) {
        return;
    }
    const Table copy{.match = table->match, .linked = table->linked, .id = table->id};
    const std::string path = state.game_settings[program_file(table->game()->id)];
    duelling_.submit([&worker = duelling_.worker, bot = opponent_, copy,
                      path](const std::stop_token& stop) -> Answers {
        auto move = move_of(*bot, path, copy, stop);
        while (!move && !stop.stop_requested()) {
            bot->reset();
            const std::int64_t failed = version_of(path);
            worker.answer({complaint_about(path, [why = move.error()](Language in) {
                return why(in) + ' ' + text::save_to_go_on(in);
            })});
            wait_for_save(path, failed, stop);
            worker.answer({SetNotice{}});
            move = move_of(*bot, path, copy, stop);
        }
        return move ? Answers{*move} : Answers();
    });
}

void CodeRunner::run_room_seat(const GameState& state) {
    const Together& together = state.together;
    const bool is_ready =
        together.bot != nullptr && together.is_inside() &&
        (!together.is_host || (!together.urls.empty() && !together.status.token.empty()));
    if (!sitting_.turn_to(is_ready ? 1 : 0)) {
        return;
    }
    net::Url link = together.is_host ? together.urls.front() : together.link;
    link.fragment = together.is_host ? together.status.token : link.fragment;
    sitting_.submit(
        [link, game = together.bot,
         path = state.game_settings[program_file(together.bot->id)]](const std::stop_token& stop) {
            const Sentence why = coding::sit_in_room(game, path, link, stop);
            return Answers{BotLeftRoom{why ? text::about_file(path, why) : why}};
        });
}

std::vector<Action> CodeRunner::take_answers() {
    std::vector<Action> answers;
    for (Lane* lane :
         {&writing_, &waiting_for_save_, &watching_, &judging_, &duelling_, &sitting_}) {
        std::ranges::move(lane->worker.take_answers(), std::back_inserter(answers));
    }
    return answers;
}

}  // namespace noripan::app
