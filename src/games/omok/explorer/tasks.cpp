#include "games/omok/explorer/tasks.hpp"

#include "base/unicode.hpp"
#include "games/omok/explorer/explorer_store.hpp"
#include "games/omok/explorer/reading.hpp"
#include "games/omok/text/explorer.hpp"
#include "os/files.hpp"

namespace noripan::omok {
namespace {

StoreAnswer refused_import(const std::string& name, const Sentence& why) {
    return {.complaint = [=](Language in) { return words::not_imported(in, name, why(in)); }};
}

StoreAnswer keep_games(ExplorerStore& explorer, const std::string& name, const FileGames& games) {
    const std::shared_ptr<const Book> before = explorer.read().imported;
    Book fresh;
    std::ranges::set_difference(games.book, *before, std::back_inserter(fresh));
    if (std::ssize(*before) + std::ssize(fresh) > max_explorer_games) {
        return refused_import(name, words::explorer_is_full.with(max_explorer_games));
    }
    if (!fresh.empty() && !explorer.add_file(name, games.book)) {
        return refused_import(name, words::explorer_not_saved);
    }
    const Sentence news = [added = static_cast<int>(fresh.size()), left_out = games.left_out,
                           fault = games.fault](Language in) {
        std::string said = added > 0 ? words::games_added(in, added) : words::games_known(in);
        said += left_out > 0 ? ' ' + words::records_left_out(in, left_out) : "";
        return fault ? said + ' ' + fault(in) : said;
    };
    StoreAnswer answer{explorer.read()};
    // Good news would fade before that could be read.
    (games.left_out > 0 ? answer.complaint : answer.good_news) = news;
    return answer;
}

}  // namespace

StoreTask open_explorer() {
    return [](store::Store& store, CalendarTime /*now*/) {
        return StoreAnswer{store.part<ExplorerStore>().read()};
    };
}

StoreTask refresh_explorer() {
    return [](store::Store& store, CalendarTime now) {
        return store.part<ExplorerStore>().is_open() ? open_explorer()(store, now) : StoreAnswer{};
    };
}

StoreTask import_to_explorer(const std::string& path) {
    // A task is copied on its way, and the games are many.
    const auto games = std::make_shared<const Result<FileGames, Sentence>>(games_in_file(path));
    return
        [games, name = excerpt(file_name_of(path), 80)](store::Store& store, CalendarTime /*now*/) {
            return *games ? keep_games(store.part<ExplorerStore>(), name, **games)
                          : refused_import(name, games->error());
        };
}

StoreTask remove_from_explorer(const std::string& digest) {
    return [digest](store::Store& store, CalendarTime /*now*/) {
        auto& explorer = store.part<ExplorerStore>();
        const bool removed = explorer.remove_file(digest);
        return StoreAnswer{.kept = explorer.read(),
                           .complaint = removed ? Sentence() : words::explorer_not_saved};
    };
}

}  // namespace noripan::omok
