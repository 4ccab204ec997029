#pragma once

// What a game's view can ask for. Each is also an Action.

#include <functional>
#include <variant>

#include "base/phrase.hpp"
#include "base/random.hpp"
#include "contract/game_settings.hpp"
#include "contract/job.hpp"
#include "contract/sides.hpp"
#include "contract/transcript.hpp"
#include "os/calendar.hpp"

namespace noripan {

struct AnyGame;
namespace store {
class Store;
}

struct Start {
    const AnyGame* game = nullptr;
    AnySetup setup;
    Seed seed;
    /// Takes the seed of the game that it replaces, which was only a form for this one.
    bool keeps_seed = false;
};

/// Starts a game that has moves already. They keep the rules.
struct StartFrom {
    const AnyGame* game = nullptr;
    AnyTranscript transcript;
    /// At the game on screen, from one of its positions.
    bool is_second_try = false;
};

struct Play {
    AnyMove move;
    /// None for the game in play.
    std::optional<TableId> table;
    /// The linked seat that it comes from. None for the people at this screen.
    Viewer from;
    /// The player gives the game up by it.
    bool concedes = false;
};

/// Gives a nudge at first, if the player wants those, and the hint in full when asked again.
struct AskHint {
    bool in_full = false;
};

/// A file that a game's view has made, such as a picture.
struct Document {
    std::string suggested_name;
    /// Runs on a worker, so it holds copies of all it needs.
    std::function<std::string()> content;
};

/// Asks the player where to save it.
struct SaveDocument {
    Document document;
};

/// Asks the player for a file, which comes back in the scene.
struct AskForFile {
    Label title;
    /// It has to be a game, which is then not played.
    bool to_check = false;
    /// If set, the file goes to this game's `import_games` instead.
    const AnyGame* imports_for = nullptr;
};

/// Any part may be empty.
struct StoreAnswer {
    /// What the game keeps in the database, as it is now. Its view gets it in the scene.
    std::any kept;
    /// For the match that asked.
    std::any reply;
    Sentence complaint;
    std::optional<std::int64_t> record_to_open;
    Sentence good_news;
};

/// A game's work on its own part of the database. It runs on the store's thread.
using StoreTask = std::function<StoreAnswer(store::Store&, CalendarTime)>;

struct AskStore {
    const AnyGame* game = nullptr;
    StoreTask task;
    TableId table = 0;
};

using Request = std::variant<Start, StartFrom, Play, AskHint, SetGameSetting, SaveDocument,
                             AskForFile, AskStore>;

}  // namespace noripan
