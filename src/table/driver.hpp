#pragma once

// The turns of a table, for the window, the referee and the tests alike. Nothing here starts a
// thread or reads a clock.

#include "table/table.hpp"

namespace noripan {

struct Job {
    JobId id;
    Work work;
};

struct JobDone {
    JobId id;
    /// Or why it failed, in the system's words.
    Result<std::any, std::string> answer;
};

/// Hurries to some answer once the budget is cancelled.
JobDone run(const Job& job, const Budget& limits = {});

namespace driver {

/// Makes a move for a linked seat or, without one, for whoever at this screen is to move. If it
/// says no, the table's `refusal` says why, unless this screen only clicked out of turn.
bool play(Table& table, Viewer from, const AnyMove& move, Instant now);
/// Call after an undo or a redo. It notes the first outcome, too.
void note_new_position(Table& table, Instant now);

/// The dealer's or the computer's move, if one is due.
std::optional<JobId> machine_job(const Table& table);
/// What the player has asked to see.
std::optional<JobId> aid_job(const Table& table, bool may_review);
std::optional<JobId> pondering_job(const Table& table, const GameSettings& settings);
Job prepare(const Table& table, JobId id);
/// Whether a job's answer is still about the table's position.
bool awaits(const Table& table, JobId id);
/// Takes an answer that it awaits. False for a move that the rules refuse.
bool take_answer(Table& table, JobId id, const std::any& answer, Instant now);
/// Runs the machines' jobs here and now, until a person is to move. Throws if one fails.
void let_machines_move(Table& table, Instant now);

/// A table with a linked seat goes on whether it is in view or not. Any other waits.
void keep_time(Table& table, bool in_view, Instant now);
/// When the person to move will have run out of time.
std::optional<Instant> deadline(const Table& table);
/// Ends the game if that moment has come, and says whether it did.
bool check_deadline(Table& table, Instant now);

/// The position whose review applies: a replay's last, wherever it stands. 0 while a game is on.
Revision reviewed_position(const Table& table);
bool can_hint(const Table& table);

}  // namespace driver
}  // namespace noripan
