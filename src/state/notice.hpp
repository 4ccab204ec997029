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

// Good news, which goes away by itself.

struct Saved {
    std::string path;
};

struct Copied {};

}  // namespace notice

/// Something that the window tells the player about itself rather than about a move.
using Notice =
    std::variant<notice::NoHangulFont, notice::NoAnalysis, notice::NoHint, notice::SetAside,
                 notice::CannotRead, notice::CannotWrite, notice::CannotOpen, notice::CannotExport,
                 notice::CannotRestore, notice::RecordsUnavailable, notice::Saved, notice::Copied>;

inline bool is_good_news(const Notice& news) {
    return std::holds_alternative<notice::Saved>(news) ||
           std::holds_alternative<notice::Copied>(news);
}

}  // namespace noripan
