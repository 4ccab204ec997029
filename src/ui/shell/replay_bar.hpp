#pragma once

#include "ui/shell/shell_pass.hpp"

namespace noripan::ui {

/// The controls of a replay: what it is on top, and the transport below the board.
class ReplayBar {
public:
    static void heading(const ShellPass& pass, Rect bar);
    void transport(const ShellPass& pass, Rect bar);

private:
    /// The positions that can be shown, which leave out those just before a deal.
    struct Stops {
        std::vector<std::size_t> steps;
        /// How long the game took to get from each to the next.
        std::vector<Millis> waits;
    };

    template <Playable G>
    static Stops stops_of(const Match<G>& match);
    int advance(Ui& ui, int stop);
    void toggle_playing(const Ui& ui, int& stop);
    int last_stop() const { return static_cast<int>(stops_.steps.size()) - 1; }

    /// The replay that the rest is about.
    Ticket game_ = 0;
    Stops stops_;
    /// While it plays, when the present stop was reached.
    std::optional<Instant> reached_at_;
    std::size_t speed_ = 1;
};

}  // namespace noripan::ui
