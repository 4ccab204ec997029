#pragma once

#include "games/omok/table/timed_match.hpp"

namespace noripan::omok {

/// The analysis board: a document that can be edited without end. It is saved as its records and
/// the edits since, which are also what undo can take back.
class Study final : public TimedMatch {
public:
    using TimedMatch::TimedMatch;
    Cloned<AnyMatch> clone() const override { return *this; }

    /// An edit that leaves no trace of the one before takes its place.
    Sentence add(const AnyMove& edit, Millis time) override;
    /// Refuses an edit after which the document could not be saved.
    Sentence play(const AnyMove& edit, Millis time) override;
    void undo() override;
    /// A file is read up to here, and an older version's may have too many edits.
    void go_to(std::size_t steps) override;

    bool ponders_on(const Findings& so_far, const GameSettings& settings) const override;
    Work next_round(const Findings& so_far, const GameSettings& settings) const override;

private:
    bool fits_its_file() const;
    bool fit_to_its_file();

    /// Of each step's line in a game file.
    std::vector<std::size_t> sizes_;
};

}  // namespace noripan::omok
