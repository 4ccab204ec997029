#include "shell/ending/ending.hpp"
#include "shell/text/endings.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"

namespace noripan::ui {
namespace {

void add_clause(std::string& line, const std::string& clause) {
    if (!line.empty() && !clause.empty()) {
        line += line.ends_with('.') ? " " : " · ";
    }
    line += clause;
}

std::string honour_of(Language in, const Standing& standing) {
    if (standing.is_first_win()) {
        return text::first_win(in);
    }
    return standing.improvement() ? text::new_best(in) : "";
}

/// By how much it beat the best, or else its rank; and the streak.
std::string comparison(Language in, const Standing& standing, std::optional<Measure> measure) {
    std::string line;
    if (const auto gain = standing.improvement(); gain && measure == Measure::time) {
        // Times show hundredths, so a smaller gain would read as none.
        line =
            text::faster(in, text::describe_score(in, *measure, std::max<std::int64_t>(*gain, 10)));
    } else if (gain) {
        line = text::fewer_tries(in, static_cast<int>(*gain));
    } else if (standing.rank && standing.before.best_score && measure) {
        line = text::rank(in, *standing.rank, standing.now.wins);
        add_clause(line, text::best_so_far(
                             in, text::describe_score(in, *measure, *standing.before.best_score)));
    }
    add_clause(line, standing.now.streak > 1 ? text::win_streak(in, standing.now.streak) : "");
    return line;
}

}  // namespace

Story story_of(const GameState& state, const Announcement& announced) {
    const Language in = state.settings.language;
    const Table& table = shown_table(state);
    const Status status = table.match->outcome().status;
    const Players players = table.traits().players;
    const bool won = status == Status::won && players != Players::no_contest;
    const bool helped = secrecy::result_is_assisted(table.info) && is_personal(players);
    Story story{.players = players};
    story.mood = won ? Story::Mood::glad
                     : (status == Status::lost ? Story::Mood::sorry : Story::Mood::neutral);
    if (won && table.standing && table.standing_counts_it && table.standing->just_won() &&
        !table.info.assisted) {
        story.honour = honour_of(in, *table.standing);
        story.detail = comparison(in, *table.standing, table.game()->has.score);
    }
    if (!announced.to_share.empty()) {
        std::string result = announced.headline;
        for (const std::string& clause :
             {announced.figure, story.honour,
              table.info.assisted && is_personal(players) ? text::assisted(in) : ""}) {
            add_clause(result, clause);
        }
        story.to_share = fmt::format(
            "{}\n{}\n{}\n", share_title(in, table.game(), record_category(table), table.info.seed),
            result, announced.to_share);
    }
    add_clause(story.detail, announced.detail);
    add_clause(story.detail,
               won && helped && table.role != Role::replay ? text::with_help(in) : "");
    story.refusal = table.refusal && !table.refused_seat ? table.refusal(in) : "";
    // A click on the finished board needs no answer: Again is right there.
    if (!story.refusal.empty() && story.refusal != text::game_over(in)) {
        story.detail = story.refusal;
    }
    return story;
}

std::string share_title(Language in, const AnyGame* game, std::string_view category,
                        const Seed& seed) {
    std::string title = fmt::format("{} · {}", text::product(in), game->about.name(in));
    const auto day = day_of(seed);
    add_clause(title, game->has.challenge && challenge_of(seed, game) == game->challenges.back()
                          ? text::daily(in)
                          : game->category_label(category)(in));
    add_clause(title, day ? to_text(*day) : "");
    return title;
}

}  // namespace noripan::ui
