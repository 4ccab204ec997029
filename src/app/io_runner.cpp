#include "app/io_runner.hpp"

#include <algorithm>

#include "app/file_io.hpp"
#include "base/overloaded.hpp"
#include "store/csv.hpp"
#include "store/game_file.hpp"

namespace noripan::app {
namespace {

using Database = SQLite::Database;

Action unavailable() {
    return SetNotice{notice::RecordsUnavailable{}};
}

Action load_records(store::Store& store, const RecordsQuery& query) {
    RecordsView view;
    if (!store.read([&](Database& database) { view = store::view_records(database, query); })) {
        return unavailable();
    }
    return RecordsLoaded{std::move(view)};
}

Action delete_records(store::Store& store, io::DeleteRecords remove) {
    const auto only = remove.all ? std::nullopt : std::optional(remove.query);
    // Records that are still waiting for the disk must not turn up after the deletion.
    store.write_staged();
    if (store.health().trouble ||
        !store.write([&](Database& database) { store::delete_records(database, only); })) {
        return unavailable();
    }
    return load_records(store, {remove.query.game, remove.query.preset});
}

Action export_records(store::Store& store, const Destination& to) {
    std::vector<Record> records;
    if (!store.read([&](Database& database) { records = store::all_records(database); })) {
        return unavailable();
    }
    return write_file(to, store::records_as_csv(records), store.folder());
}

Action open_record(store::Store& store, RecordId id) {
    std::optional<std::string> file;
    store.read([&](Database& database) { file = store::game_file_of_record(database, id); });
    if (!file) {
        return unavailable();
    }
    auto table = store::read_game_file(*file);
    return table ? Action(OpenGame{std::move(*table), true})
                 : SetNotice{notice::CannotOpen{table.error()}};
}

Action number_draw(store::Store& store, const io::NumberDraw& draw, CalendarTime now) {
    const auto [number, stored] = store.count_draws(draw.people, 1, now);
    return DrawNumbered{draw.game, number, stored};
}

Action write_group(store::Store& store, const io::WriteGroup& write) {
    const auto& [name, group] = write.change;
    const bool saved = store.save_group(name, group, write.may_replace);
    return GroupsLoaded{store.read_groups(), saved ? std::nullopt : std::optional(name)};
}

}  // namespace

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
        }
    }
    if (!changes.empty() || closing) {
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
        [&](io::LoadRecords& load) {
            on_store_thread([this, load] { return load_records(store_, load.query); });
        },
        [&](io::DeleteRecords& remove) {
            on_store_thread([this, remove] { return delete_records(store_, remove); });
        },
        [&](io::ExportRecords& csv) {
            on_store_thread([this, csv] { return export_records(store_, csv.to); });
        },
        [&](io::OpenRecord& open) {
            on_store_thread([this, open] { return open_record(store_, open.id); });
        },
        [&](io::NumberDraw& draw) {
            on_store_thread([this, draw, now = host_.calendar_time()] {
                return number_draw(store_, draw, now);
            });
        },
        [&](io::LoadGroups&) {
            on_store_thread([this] { return GroupsLoaded{store_.read_groups()}; });
        },
        [&](io::WriteGroup& write) {
            on_store_thread([this, write] { return write_group(store_, write); });
        },
        [&](io::OpenFile& open) {
            on_files_thread([open, text_first] { return open_file(open.path, text_first); });
        },
        [&](io::OpenText& open) {
            on_files_thread([text = std::move(open.text), text_first] {
                return open_pasted(text, text_first);
            });
        },
        [&](io::WriteDocument& write) {
            on_files_thread([write, data = store_.folder()] {
                return write_file(write.to, write.document.content(), data);
            });
        },
        [&](io::ListFolder& list) { on_files_thread([list] { return open_folder(list.path); }); },
        [&](io::ExportGame& game) {
            if (!game.to) {
                host_.set_clipboard(store::write_game_file(game.table, host_.now()));
            }
            const bool marks = game.gives_away.has_value();
            auto write = [game = std::move(game), data = store_.folder()] {
                return game.to ? export_game(game.table, *game.to, data, game.gives_away)
                               : SetNotice{notice::Copied{}};
            };
            // A secret waits until the store has the mark.
            marks ? on_store_thread(std::move(write)) : on_files_thread(std::move(write));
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
    if (reported_health_ != store_.health()) {
        reported_health_ = store_.health();
        answers.emplace_back(StoreReported{reported_health_});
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
