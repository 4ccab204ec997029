#include "state/learning/learner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/overloaded.hpp"

namespace noripan {

Learner::Learner(const GameState& state, GameChoice game)
    : settings_(&state.game_settings), game_(game) {
    static const GameLearning nothing;
    const auto found = state.learning.games.find(id_of(game));
    learnt_ = found != state.learning.games.end() ? &found->second : &nothing;
}

std::string Learner::key(std::string_view setting) const {
    return fmt::format("learn/{}/{}", id_of(game_), setting);
}

int Learner::steps_done(const Lesson& lesson) const {
    const auto found = learnt_->steps_done.find(lesson.id);
    return found != learnt_->steps_done.end() ? found->second : 0;
}

int Learner::lessons_done() const {
    return static_cast<int>(std::ranges::count_if(course_of(game_)->lessons,
                                                  [&](const Lesson& one) { return is_done(one); }));
}

const Lesson* Learner::next_lesson() const {
    const std::span lessons = course_of(game_)->lessons;
    const auto found =
        std::ranges::find_if(lessons, [&](const Lesson& one) { return !is_done(one); });
    return found != lessons.end() ? &*found : nullptr;
}

LessonTopic Learner::resume(const Lesson& lesson) const {
    return {&lesson, is_done(lesson) ? 0 : steps_done(lesson)};
}

std::optional<int> Learner::chosen_level() const {
    const int level = parse_count(setting_in(*settings_, key("level"))).value_or(0);
    return level >= 1 && level <= puzzle_levels ? std::optional(level) : std::nullopt;
}

SetGameSetting Learner::choose_level(std::optional<int> level) const {
    return {key("level"), level ? std::to_string(*level) : ""};
}

int Learner::rule() const {
    const std::span rules = puzzle_rules_of(game_);
    const auto found = std::ranges::find(rules, setting_in(*settings_, key("rule")));
    return found != rules.end() ? static_cast<int>(found - rules.begin()) : 0;
}

SetGameSetting Learner::choose_rule(int rule) const {
    return {key("rule"), std::string(puzzle_rules_of(game_)[rule])};
}

PuzzleTopic Learner::next_puzzle() const {
    const int nearest =
        1 + (rating() - first_level_rating + rating_between_levels / 2) / rating_between_levels;
    return {{"rated", puzzles_tried(),
             chosen_level().value_or(std::clamp(nearest, 1, puzzle_levels)), rule()}};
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
                       const bool is_last =
                           solved.lesson == &course_of(practice.game)->lessons.back();
                       return is_last ? Next() : learner.resume(*std::next(solved.lesson));
                   },
                   [&](const PuzzleTopic& solved) {
                       return solved.daily ? Next() : learner.next_puzzle();
                   },
                   [&](const MistakeTopic& /*solved*/) {
                       const std::vector<MistakeTopic> due = learner.mistakes_due(today);
                       return due.empty() ? Next() : due.front();
                   }},
        practice.topic);
}

GameChoice daily_puzzle_game() {
    return *std::find_if(Games::choices.rbegin(), Games::choices.rend(),
                         [](GameChoice game) { return capabilities_of(game).puzzles; });
}

PuzzleTopic daily_puzzle(Day day) {
    constexpr int level = 2;
    return {{daily_seed(day, id_of(daily_puzzle_game()), "puzzle"), 0, level}, day};
}

}  // namespace noripan
