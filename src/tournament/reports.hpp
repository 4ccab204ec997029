// A tournament in words and in files.
#pragma once

#include "table/table.hpp"
#include "tournament/tournament.hpp"

namespace noripan::tournament {

std::string title_of(Language in, const Tournament& event);
/// "Round 2 of 4", or "Semi-finals". It counts from 0.
std::string round_name(Language in, const Tournament& event, std::size_t round);
/// "Swiss · Round 2 of 4"
std::string progress_of(Language in, const Tournament& event);
/// How ties are broken.
std::string small_print(Language in, const Tournament& event);
/// Why a pairing has its result, if that was not the play on a board.
std::string remark_on(Language in, const Tournament& event, const Pairing& pairing);

/// For a chat.
std::string as_text(Language in, const Tournament& event, Day today);
std::string as_csv(const Tournament& event);

/// With its players' names, its event and its result. None if it was not played in Noripan.
std::optional<Table> game_at(Language in, const Tournament& event, Spot spot);
/// Empty if no game was played in Noripan, or its game has no SGF.
std::string as_sgf(Language in, const Tournament& event);
bool has_sgf(const Tournament& event);

}  // namespace noripan::tournament
