#include "state/learning/learner.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "base/overloaded.hpp"

namespace noripan {
namespace {

int place_or_first(AnyGame::Words names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? static_cast<int>(found - names.begin()) : 0;
}

}  // namespace

Learner::Learner(const GameState& state, const AnyGame* game)
    : settings_(&state.game_settings), game_(game) {
    static const GameLearning nothing;
    const auto found = state.learning.games.find(game->id);
    learnt_ = found != state.learning.games.end() ? &found->second : &nothing;
}

int Learner::steps_done(const Lesson& lesson) const {
    const auto found = learnt_->steps_done.find(lesson.id);
    return found != learnt_->steps_done.end() ? found->second : 0;
}

int Learner::lessons_done() const {
    return static_cast<int>(std::ranges::count_if(game_->course->lessons,
                                                  [&](const Lesson& one) { return is_done(one); }));
}

int Learner::stars(const Lesson& lesson) const {
    const auto found = learnt_->slips.find(lesson.id);
    const int slips =
        found != learnt_->slips.end() ? std::popcount(static_cast<unsigned>(found->second)) : 0;
    return is_done(lesson) ? std::max(most_stars - slips, 1) : 0;
}

std::vector<int> Learner::ratings() const {
    std::vector<int> all = learnt_->past_ratings;
    if (all.empty() && puzzles_tried() > 0) {
        all.push_back(first_level_rating);
    }
    all.push_back(rating());
    return all;
}

const Lesson* Learner::next_lesson() const {
    const std::span lessons = game_->course->lessons;
    const auto found =
        std::ranges::find_if(lessons, [&](const Lesson& one) { return !is_done(one); });
    return found != lessons.end() ? &*found : nullptr;
}

LessonTopic Learner::resume(const Lesson& lesson) const {
    return {&lesson, is_done(lesson) ? 0 : steps_done(lesson)};
}

Setting<int> Learner::level_setting() const {
    return {fmt::format("learn/{}/level", game_->id)};
}

int Learner::chosen_level() const {
    const int level = (*settings_)[level_setting()];
    return level <= puzzle_levels ? level : 0;
}

Setting<std::string> Learner::rule_setting() const {
    return {fmt::format("learn/{}/rule", game_->id)};
}

int Learner::rule() const {
    return place_or_first(game_->puzzle_rules, (*settings_)[rule_setting()]);
}

Setting<std::string> Learner::kind_setting() const {
    return {fmt::format("learn/{}/kind", game_->id)};
}

int Learner::kind() const {
    return place_or_first(game_->puzzle_kinds, (*settings_)[kind_setting()]);
}

PuzzleTopic Learner::next_puzzle() const {
    const int nearest =
        1 + (rating() - first_level_rating + rating_between_levels / 2) / rating_between_levels;
    return {{.seed = "rated",
             .number = puzzles_tried(),
             .level = chosen_level() > 0 ? chosen_level() : std::clamp(nearest, 1, puzzle_levels),
             .rule = rule(),
             .kind = kind()}};
}

std::vector<MistakeTopic> Learner::mistakes() const {
    std::vector<MistakeTopic> all;
    for (const auto& [digest, kept] : learnt_->mistakes) {
        all.push_back({digest, kept.exercise, kept.failures, kept.due});
    }
    std::ranges::stable_sort(all, {}, &MistakeTopic::due);
    return all;
}

std::vector<MistakeTopic> Learner::mistakes_due(Day today) const {
    std::vector<MistakeTopic> due = mistakes();
    std::erase_if(due, [&](const MistakeTopic& one) { return one.due > today; });
    return due;
}

std::optional<Topic> topic_after(const GameState& state, const Practice& practice, Day today) {
    using Next = std::optional<Topic>;
    const Learner learner(state, practice.game);
    return std::visit(
        Overloaded{[&](LessonTopic solved) -> Next {
                       if (++solved.step < std::ssize(solved.lesson->steps)) {
                           return solved;
                       }
                       const bool is_last = solved.lesson == &practice.game->course->lessons.back();
                       return is_last ? Next() : learner.resume(*std::next(solved.lesson));
                   },
                   [&](PuzzleTopic solved) -> Next {
                       if (!solved.id.pattern.empty()) {
                           ++solved.id.number;
                           return solved;
                       }
                       return solved.daily ? Next() : learner.next_puzzle();
                   },
                   [&](const MistakeTopic& /*solved*/) {
                       const std::vector<MistakeTopic> due = learner.mistakes_due(today);
                       return due.empty() ? Next() : due.front();
                   }},
        practice.topic);
}

const AnyGame* daily_puzzle_game() {
    return *std::find_if(all_games().rbegin(), all_games().rend(),
                         [](const AnyGame* game) { return game->has.puzzles; });
}

PuzzleTopic daily_puzzle(Day day) {
    constexpr int level = 2;
    return {{daily_seed(day, daily_puzzle_game()->id, "puzzle"), 0, level}, day};
}

}  // namespace noripan
