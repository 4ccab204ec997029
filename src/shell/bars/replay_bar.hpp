#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The controls of a replay: what it is on top, and the transport below the board.
class ReplayBar {
public:
    static void heading(const ShellPass& pass, Rect bar);
    void transport(const ShellPass& pass, Rect bar, std::span<const Remark> remarks);
    /// Lists what the timeline marks.
    void review_card(const ShellPass& pass, Column& column, std::span<const Remark> remarks,
                     bool has_tips);

    /// How far the game's clock has run since the move on show. Call after `transport`.
    Millis since_stop(Instant now) const;

private:
    /// The positions that can be shown, which leave out those just before a deal.
    struct Stops {
        std::vector<std::size_t> steps;
        /// How long the game took to get from each to the next.
        std::vector<Millis> waits;
        /// The game's clock at each.
        std::vector<Millis> times;
    };

    /// A bot's game goes slowly enough to read what it says.
    static Stops stops_of(const AnyMatch& match, bool is_bots);
    int stop_at(std::size_t steps) const;
    int scrub(Ui& ui, Rect rect, int stop, std::span<const Remark> remarks) const;
    int follow_remark_keys(const Ui& ui, int stop, std::span<const Remark> remarks) const;
    int advance(Ui& ui, int stop);
    void toggle_playing(const Ui& ui, int& stop);
    int last_stop() const { return static_cast<int>(stops_.steps.size()) - 1; }

    /// The replay that the rest is about.
    TableId table_ = 0;
    Stops stops_;
    int shown_ = 0;
    int first_listed_ = 0;
    /// While it plays, when the present stop was reached.
    std::optional<Instant> reached_at_;
    std::size_t speed_ = 1;
};

}  // namespace noripan::ui
