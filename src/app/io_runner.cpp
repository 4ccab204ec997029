#include "app/io_runner.hpp"

#include <algorithm>

#include "app/file_io.hpp"
#include "app/store_io.hpp"
#include "base/overloaded.hpp"

namespace noripan::app {

IoRunner::IoRunner(Host& host, store::Store& store, Worker::Mode mode, const GameState& state,
                   const store::Preferences& preferences)
    : host_(host),
      store_(store),
      tracker_(state, preferences, host.now()),
      reported_health_(store.health()),
      files_worker_(mode, [&host] { host.wake(); }),
      store_worker_(mode, [&host] { host.wake(); }) {}

void IoRunner::run(const GameState& state, const store::Preferences& preferences,
                   std::vector<IoRequest> requests, bool closing) {
    store::Changes changes = tracker_.collect(state, preferences, host_.now(), closing);
    for (const IoRequest& request : requests) {
        if (const auto* add = std::get_if<io::AddRecord>(&request)) {
            changes.records.push_back(
                store::record_of(add->table, host_.now(), host_.calendar_time()));
            changes.records.back().duel = add->duel;
        } else if (const auto* withdraw = std::get_if<io::WithdrawRecord>(&request)) {
            changes.withdrawn.push_back(write_game_file(withdraw->table, host_.now()));
        } else if (const auto* aid = std::get_if<io::ShowAid>(&request)) {
            changes.aids.push_back(*aid);
        } else if (const auto* sync = std::get_if<io::SyncLearning>(&request);
                   sync != nullptr && sync->event) {
            changes.learnt.push_back(*sync->event);
        }
    }
    const auto& trouble = state.store_health.trouble;
    const bool tries_again = next_try_ && *next_try_ <= host_.now();
    if (!trouble || trouble->kind != StoreTrouble::Kind::cannot_write) {
        next_try_.reset();
    } else if (tries_again || !next_try_) {
        next_try_ = host_.now() + std::chrono::seconds(2);
    }
    if (!changes.empty() || closing || tries_again) {
        store_.stage(std::move(changes));
        store_worker_.submit([this] {
            store_.write_staged();
            return with_health_news({});
        });
    }
    for (IoRequest& request : requests) {
        start(request, takes_text(state));
    }
}

void IoRunner::start(IoRequest& request, bool text_first) {
    const Overloaded starter{
        // Staged already, with the move that caused it.
        [](io::AddRecord&) {},
        [](io::ShowAid&) {},
        [&](io::FindReplays& find) { on_files_thread([find] { return find_replays(find.path); }); },
        [&](io::ReadReplays& read) {
            on_files_thread(
                [read, now = host_.calendar_time()] { return read_replays(read.paths, now); });
        },
        [&](io::ReadGames& read) {
            on_files_thread([read] {
                return AskStore{read.game, read.game->import_games(read.path)};
            });
        },
        [&](io::OpenFile& open) {
            on_files_thread([open, text_first] {
                return open.to_check ? check_file(open.path) : open_file(open.path, text_first);
            });
        },
        [&](io::OpenText& open) {
            on_files_thread([text = std::move(open.text), text_first] {
                return open_pasted(text, text_first);
            });
        },
        [&](io::WriteDocument& write) {
            on_files_thread([write, data = store_.home()] {
                return write_file(write.to, write.document.content(), data);
            });
        },
        [&](io::ListFolder& list) { on_files_thread([list] { return open_folder(list.path); }); },
        [&](io::ExportGame& game) {
            if (!game.to) {
                host_.set_clipboard(write_game_file(game.table, host_.now()));
            }
            if (game.table.role != Role::replay && game.table.info.begun) {
                game.table.info.source.day = local_day(host_.calendar_time());
            }
            const bool marks = game.gives_away.has_value();
            auto write = [game = std::move(game), data = store_.home()] {
                return game.to ? export_game(game.table, *game.to, data, game.gives_away)
                               : SetNotice{Notice{notice::copied, Notice::Kind::good_news}};
            };
            // A file with a secret is written only after the game is stored as assisted.
            marks ? on_store_thread(std::move(write)) : on_files_thread(std::move(write));
        },
        [&](auto& for_store) {
            on_store_thread([this, asked = std::move(for_store), now = host_.calendar_time()] {
                return answer(store_, asked, now);
            });
        },
    };
    std::visit(starter, request);
}

void IoRunner::on_files_thread(std::function<Action()> request) {
    ++unanswered_;
    files_worker_.submit([request = std::move(request)] { return Worker::Answers{request()}; });
}

void IoRunner::on_store_thread(std::function<Action()> request) {
    ++unanswered_;
    store_worker_.submit(
        [this, request = std::move(request)] { return with_health_news({request()}); });
}

Worker::Answers IoRunner::with_health_news(Worker::Answers answers) {
    if (auto seen = store_.take_seen_elsewhere();
        reported_health_ != store_.health() || !seen.empty()) {
        reported_health_ = store_.health();
        answers.emplace_back(StoreReported{reported_health_, std::move(seen)});
    }
    return answers;
}

Worker::Answers IoRunner::take_answers() {
    Worker::Answers answers = store_worker_.take_answers();
    std::ranges::move(files_worker_.take_answers(), std::back_inserter(answers));
    for (const Action& answer : answers) {
        unanswered_ -= unanswered_ == 0 || std::holds_alternative<StoreReported>(answer) ? 0 : 1;
    }
    return answers;
}

}  // namespace noripan::app
