// The files that a beginner starts from, and the rules as code.
#pragma once

#include <string>
#include <system_error>
#include <vector>

#include "base/result.hpp"
#include "contract/illustration.hpp"

namespace noripan::coding {

struct RuleExercise;

/// A file of `coding/harness` or of a game's `code` folder, by its path in `src`. Empty if there is
/// none.
std::string_view embedded_text(std::string_view path);

struct ListedLine {
    std::string text;
    /// The line of the pseudocode that it stands for, or -1.
    int stands_for = -1;
};

std::vector<ListedLine> listing_of(std::string_view id, Script script);

/// "countMines(rows)" or "count_mines(rows)"
std::string signature_in(Script script, std::string_view signature);

/// `name` is a game's or an exercise's.
std::string starter_file_name(std::string_view name, Script script);
std::string starter_of(std::string_view name, Script script, Language in);

/// Writes it into a folder, which is made if need be. The answer is its path. With
/// `std::errc::file_exists`, nothing has changed.
Result<std::string, std::error_code> write_starter(const std::string& folder, std::string_view name,
                                                   Script script, Language in);

}  // namespace noripan::coding
