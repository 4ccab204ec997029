#pragma once

namespace noripan::omok::engine {

/// Where the search spends its effort. Depths are in plies, margins are scores, and a move's lag is
/// how far its prior is below the best move's. The tuner sets them by self-play.
struct Selectivity {
    /// What a move costs in depth when it is the only one, and when it answers an open three.
    float block_cost = 0.051F;
    float answer_cost = 0.16F;
    /// What is taken off where no earlier search has left a move to try first.
    float unknown_reduction = 0.79F;

    /// A position that looks this far above or below the window is taken at its looks.
    float standing_margin = 78;
    float standing_margin_per_ply = 78;
    float hopeless_margin = 145;
    float hopeless_margin_per_ply = 101;
    float pass_reduction = 4.5F;
    float pass_reduction_per_ply = 0.48F;

    /// Later and less likely moves are tried less deeply,
    float reduction_per_order = 0.35F;
    float reduction_per_lag = 0.8F;
    float reduction_when_cut_expected = 1.2F;
    float main_line_relief = 1;
    /// or not at all.
    float moves_tried = 2;
    float moves_tried_per_ply = 1.6F;
    float lag_tried = 2.4F;
    float lag_tried_per_ply = 1.2F;

    /// Added to the prior of a move that has done well elsewhere.
    float killer_prior = 0.35F;
    float answer_prior = 0.7F;
    float history_prior = 1.5F;
    /// A move that beats all others by this margin is looked at more deeply.
    float singular_margin = 82;
    float singular_extension = 0.68F;
};

}  // namespace noripan::omok::engine
