#pragma once

namespace noripan::inarow::engine {

/// Where the search spends its effort. Depths are in plies, margins are scores, and a move's lag is
/// how far its appeal is below the best move's. The tuner sets them by self-play.
struct Selectivity {
    /// What a move costs in depth when it is the only one, and when it answers an open three.
    float block_cost = 0.1F;
    float answer_cost = 0.6F;
    /// What is taken off where no earlier search has left a move to try first.
    float unknown_reduction = 0.5F;

    /// A position that looks this far above or below the window is taken at its looks.
    float standing_margin = 60;
    float standing_margin_per_ply = 70;
    float hopeless_margin = 150;
    float hopeless_margin_per_ply = 120;
    float pass_reduction = 3;
    float pass_reduction_per_ply = 0.3F;

    /// Later and less appealing moves are tried less deeply,
    float reduction_per_order = 0.4F;
    float reduction_per_lag = 0.4F;
    float reduction_when_cut_expected = 0.7F;
    float main_line_relief = 0.7F;
    /// or not at all.
    float moves_tried = 3;
    float moves_tried_per_ply = 2;
    float lag_tried = 2.5F;
    float lag_tried_per_ply = 0.5F;

    /// Added to the appeal of a move that has done well elsewhere.
    float killer_appeal = 1;
    float history_appeal = 1;
    /// A move that beats all others by this margin is looked at more deeply.
    float singular_margin = 60;
    float singular_extension = 0.8F;
};

}  // namespace noripan::inarow::engine
