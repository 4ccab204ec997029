#pragma once

#include <optional>
#include <string>
#include <system_error>
#include <variant>

#include "state/game_file_error.hpp"

namespace noripan {

/// Why nothing is being saved.
struct StoreTrouble {
    enum class Kind { cannot_write, newer_version, damaged };
    Kind kind = Kind::cannot_write;
    /// In the system's words.
    std::string detail;

    bool operator==(const StoreTrouble&) const = default;
};

struct StoreHealth {
    std::optional<StoreTrouble> trouble;
    /// Where a damaged database was last put.
    std::string set_aside_as;

    bool operator==(const StoreHealth&) const = default;
};

namespace notice {

struct NoHangulFont {};
struct NoAnalysis {};
struct NoHint {};

struct SetAside {
    std::string path;
};

struct CannotRead {
    std::string path;
    std::error_code error;
};

struct CannotWrite {
    std::string path;
    std::error_code error;
};

/// Writing there would destroy a file that is being read, such as a list of names or the database.
struct OutputIsInput {
    std::string path;
};

struct CannotOpen {
    GameFileError error;
};

struct CannotExport {
    GameFileError error;
};

struct CannotRestore {
    GameFileError error;
};

struct RecordsUnavailable {};

/// A file for the library holds a board or a position, and no moves.
struct NoReplay {};

struct TooManyFiles {
    int limit = 0;
};
struct DrawNotCounted {};
struct NothingToPaste {};

struct GroupNameTaken {
    std::string name;
};

struct TooManyMoves {
    int limit = 0;
};

/// A file or the store, by something unforeseen such as a lack of memory.
struct IoFailed {
    std::string cause;
};

struct ComputerFailed {
    /// In the system's words. Empty for a move that the rules refused.
    std::string cause;
    bool move_taken_back = false;
};

// Good news, which goes away by itself.

struct Saved {
    std::string path;
};

struct Copied {};

}  // namespace notice

/// Something that the window tells the player about itself rather than about a move.
using Notice =
    std::variant<notice::NoHangulFont, notice::NoAnalysis, notice::NoHint, notice::SetAside,
                 notice::CannotRead, notice::CannotWrite, notice::OutputIsInput, notice::CannotOpen,
                 notice::CannotExport, notice::CannotRestore, notice::RecordsUnavailable,
                 notice::NoReplay, notice::TooManyFiles, notice::DrawNotCounted,
                 notice::NothingToPaste, notice::GroupNameTaken, notice::TooManyMoves,
                 notice::IoFailed, notice::ComputerFailed, notice::Saved, notice::Copied>;

/// About the player's data or set-up rather than one thing that was tried, so it stays until it is
/// dismissed.
inline bool is_lasting(const Notice& news) {
    return std::holds_alternative<notice::NoHangulFont>(news) ||
           std::holds_alternative<notice::SetAside>(news) ||
           std::holds_alternative<notice::CannotRestore>(news);
}

inline bool is_good_news(const Notice& news) {
    return std::holds_alternative<notice::Saved>(news) ||
           std::holds_alternative<notice::Copied>(news);
}

}  // namespace noripan
