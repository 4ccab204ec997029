#pragma once

#include <any>

#include "console/command.hpp"
#include "contract/match.hpp"

namespace noripan::cli {

template <Playable G>
struct SavedGame {
    Match<G> match;
    Seed seed;
    bool assisted = false;
};

/// What a game's subcommand may ask of saved games and the player's data. `cli` provides it. Each
/// function says what is wrong itself, and a game travels as a `SavedGame<G>` in a `std::any`.
class Storage {
public:
    virtual ~Storage() = default;

    /// In any format that the window opens. The path only tells the format.
    virtual Result<std::any, Exit> read_game(std::string_view bytes, const std::string& path,
                                             const Console& console) const = 0;
    virtual Exit save_game(const std::any& game, const std::string& path,
                           const Console& console) const = 0;
    /// Refuses a file that cannot be written, or that is the command's input or the database.
    virtual Exit check_output(const std::string& path, const std::optional<std::string>& input,
                              const Arguments& arguments, const Console& console) const = 0;
    /// Counts so many draws for some people, and gives the number of the first.
    virtual int count_draws(const std::string& people, int count, const Arguments& arguments,
                            const Console& console) const = 0;
};

}  // namespace noripan::cli
