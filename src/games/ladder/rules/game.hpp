#pragma once

#include <variant>

#include "contract/game.hpp"
#include "games/ladder/rules/fairness.hpp"
#include "games/ladder/rules/group.hpp"
#include "games/ladder/rules/saved_group.hpp"
#include "games/ladder/rules/task.hpp"

namespace noripan::ladder {

inline constexpr GridSize classic_gaps{4, 5};
/// The rows at the top of a draw, in which the players may add rungs.
inline constexpr int own_rows = 2;

struct Setup {
    /// None for the classic ladder.
    std::optional<Group> group = Group{};

    bool operator==(const Setup&) const = default;
};

struct SetRung {
    Cell gap;
    Rung rung = Rung::none;

    bool operator==(const SetRung&) const = default;
};

struct Reset {
    bool operator==(const Reset&) const = default;
};

/// Asks the dealer for a `Fill`.
struct RandomFill {
    bool operator==(const RandomFill&) const = default;
};

struct Fill {
    Ladder ladder;

    bool operator==(const Fill&) const = default;
};

/// The dealer's move in a draw.
struct Hidden {
    /// Keeps anyone from finding the rest by trying ladders against the seal.
    std::string salt;
    /// Which of the group's results lies under each rail.
    std::vector<int> order;
    Ladder ladder;

    bool operator==(const Hidden&) const = default;
};

/// Two players change starting rails.
struct Swap {
    int rail = 0;
    int other = 0;

    bool operator==(const Swap&) const = default;
};

struct Trace {
    /// Everyone still waiting, if empty.
    std::optional<int> rail;
    /// From the result under the rail.
    bool upwards = false;

    bool operator==(const Trace&) const = default;
};

using Move = std::variant<SetRung, Reset, RandomFill, Fill, Hidden, Swap, Trace>;

struct Path {
    std::vector<Joint> corners;
    bool upwards = false;

    bool operator==(const Path&) const = default;
    int start() const { return corners.front().rail; }
    int end() const { return corners.back().rail; }
};

struct State {
    Setup setup;
    /// In a draw, the players' own rows and then the hidden ones.
    Ladder ladder;
    /// In order. On the classic ladder any change to the rungs clears them.
    std::vector<Path> paths;
    bool awaits_dealer = false;

    std::optional<Hidden> hidden;
    std::string seal;
    /// Which of the group's names stands on each rail.
    std::vector<int> seats;
    /// The swaps so far, by the places of the two names in the group.
    std::vector<std::pair<int, int>> swaps;

    bool operator==(const State&) const = default;
};

struct Visible {
    /// Without the hidden rungs while it is covered.
    Ladder ladder;
    std::vector<Path> paths;
    Outcome outcome;

    // The rest is a dealt draw's. Names and results are by rail, and a result is empty while
    // hidden.
    std::vector<std::string> names;
    std::vector<std::string> results;
    std::string seal;
    std::vector<std::pair<int, int>> swaps;

    bool operator==(const Visible&) const = default;
    bool covered() const { return !seal.empty() && paths.empty(); }
};

struct Refusal {
    enum class Reason {
        outside,
        invalid_ladder,
        already_traced,
        already_empty,
        out_of_turn,
        player_count,
        result_count,
        bad_label,
        long_label,
        not_drawn,
        classic_only,
        draw_only,
        rungs_would_meet,
        already_revealed,
        bad_draw,
        bad_conditions,
        too_many_pairs,
        paths_are_fixed,
    };

    Reason reason = Reason::outside;
    /// The clashes, names, results, pairs or characters that were found.
    int found = 0;
    /// The number of names, beside that of the results.
    int names = 0;
    std::string label;
};

struct Game : GameDefaults {
    using Setup = ladder::Setup;
    using State = ladder::State;
    using Move = ladder::Move;
    using Visible = ladder::Visible;
    using Refusal = ladder::Refusal;
    using Analysis = ClassicChances;
    using RuleStep = ladder::RuleStep;
    using Task = ladder::Task;
    using Feedback = ladder::Feedback;

    static constexpr std::string_view id = "ladder";
    static constexpr Capabilities has{
        .chance = true, .secret = true, .analysis = true, .lessons = true, .steps = true};
    static Traits traits(const Setup& setup);

    static constexpr std::array<std::string_view, 2> presets{"draw", "classic"};
    static std::string_view preset_of(const Setup& setup) { return presets[setup.group ? 0 : 1]; }
    static Setup with_preset(const Setup& setup, std::string_view preset);

    static Result<State, Refusal> start(const Setup& setup);
    static std::optional<Refusal> apply(State& state, const Move& move,
                                        Watcher<RuleStep> watch = {});
    static Outcome outcome(const State& state);
    static Facts inspect(const State& state);
    static Facts inspect_at(const State& state, Cell gap);
    static Facts view_for_bot(const Visible& game);
    static std::optional<Visible> read_view(const Setup& setup, const Fact& view, Outcome outcome);
    static Visible observe(const State& state, Viewer viewer);

    static bool awaits_deal(const State& state) { return state.awaits_dealer; }
    /// Throws if it finds no teams that meet the conditions, which a TeamSearch tells beforehand.
    static Move deal(const State& state, Random& random, const Budget& limits = {});
    static bool holds_secret(const State& state) { return state.hidden.has_value(); }
    /// The same text for the same people and kind of stakes. None for a setup that is no draw.
    static std::optional<std::string> people_of(const Setup& setup);
    /// What its saved group is to remember of it so far.
    static std::optional<GroupDraw> for_history(const Setup& setup, const Visible& draw);
    static ClassicChances analyse(const Visible& game, const Budget& limits);

    static std::optional<Exercise<Game>> read_exercise(std::string_view line);
    static Result<Judgement<Game>, Refusal> judge(Exercise<Game>& exercise, const Move& move,
                                                  const Budget& limits = {});
    static Move answer(const Exercise<Game>& exercise, const Budget& limits = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view text);
};

/// Every start's path, for the reveal overlay; none on an invalid ladder.
std::vector<Path> all_paths(const State& state);
/// The result under a rail of a dealt draw.
const std::string& result_under(const State& state, int rail);
/// The rungs that the players of a draw have added.
std::vector<Cell> own_rungs(const Ladder& ladder);

std::optional<Refusal> check_group(const Group& group);
/// The SHA-256 of the two lines that a game file has for the setup and the hidden part.
std::string seal_of(const Setup& setup, const Hidden& hidden);

}  // namespace noripan::ladder
