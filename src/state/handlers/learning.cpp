#include <utility>

#include "state/handlers/handlers.hpp"
#include "state/jobs.hpp"
#include "state/learning/learner.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void learn(GameState& state, const LearningEvent& event) {
    apply_event(state.learning, event);
    list_daily_puzzles(state);
    state.io_requests.emplace_back(io::SyncLearning{++state.learning_changes, event});
}

void meet(GameState& state, const AnyGame* game) {
    if (Learner(state, game).is_new()) {
        learn(state, {game, learnt::MetGame{}});
    }
}

/// Counts the first try at once, so that leaving after a slip does not undo it.
void count_first_try(GameState& state, bool solved) {
    Practice& practice = state.practice.value();
    if (const auto* mistake = std::get_if<MistakeTopic>(&practice.topic)) {
        learn(state, {practice.game, learnt::MistakeTried{mistake->key, solved, practice.today}});
    } else if (const auto* puzzle = std::get_if<PuzzleTopic>(&practice.topic);
               puzzle != nullptr && !puzzle->daily && puzzle->id.pattern.empty()) {
        const learnt::PuzzleTried tried{puzzle->id.level, solved};
        practice.rating_change = rating_change(Learner(state, practice.game).rating(), tried);
        learn(state, {practice.game, tried});
    }
}

void take_ruling(GameState& state, Ruling ruling, bool was_shown) {
    Practice& practice = state.practice.value();
    const bool slips = was_shown || ruling == Ruling::wrong;
    practice.solved = ruling == Ruling::solved;
    if (!practice.slipped && (slips || practice.solved)) {
        count_first_try(state, !slips);
    }
    practice.slipped |= slips;
    practice.was_shown = was_shown;
    if (const auto* step = std::get_if<LessonTopic>(&practice.topic);
        step != nullptr && practice.solved) {
        learn(state, {practice.game, learnt::StepSolved{std::string(step->lesson->id), step->step,
                                                        practice.slipped}});
    }
    if (const auto* puzzle = std::get_if<PuzzleTopic>(&practice.topic);
        puzzle != nullptr && puzzle->daily && (slips || practice.solved)) {
        const DailyResult result{practice.solved ? Ending::won : Ending::abandoned,
                                 practice.slipped,
                                 {},
                                 practice.today};
        learn(state, {practice.game, learnt::DailyPuzzleTried{*puzzle->daily, result}});
    }
    if (practice.solved || ruling == Ruling::wrong) {
        // The tries that still wait were made before the player could see this ruling.
        practice.tries.clear();
    }
    // By ruling.
    constexpr std::array sounds{Sound::note, Sound::slip, Sound::move, Sound::win};
    state.sound =
        state.settings.sound ? std::optional(sounds[static_cast<int>(ruling)]) : std::nullopt;
}

}  // namespace

void on(GameState& state, const StartPractice& start, Instant /*now*/) {
    go_to_page(state, Page::practice);
    if (state.practice) {
        state.tables.erase(state.practice->table);
    }
    state.practice = {start.game, start.topic, start.today, ++state.last_id};
    meet(state, start.game);
}

void take_attempt(GameState& state, const JobDone& done, Instant now) {
    if (practice_job(state) != done.id) {
        return;
    }
    Practice& practice = *state.practice;
    const auto* attempt = done.answer ? std::any_cast<Attempt>(&*done.answer) : nullptr;
    if (attempt == nullptr || !attempt->exercise) {
        // A mistake that cannot be set up is put off, so that the others can have their turn.
        if (std::holds_alternative<MistakeTopic>(practice.topic)) {
            count_first_try(state, false);
        }
        on(state, GoBack{}, now);
        tell(state,
             {done.answer ? notice::because(notice::computer_failed, notice::broke_the_rules)
                          : notice::naming(notice::computer_failed, done.answer.error())},
             now);
        return;
    }
    Table& table = state.tables[practice.table];
    if (table.match) {
        secrecy::note_aid(state, table);
    }
    table = {.match = attempt->exercise,
             .role = Role::exercise,
             .id = practice.table,
             .revision = done.id.position + 1,
             .refusal = attempt->refusal};
    practice.ruling = attempt->ruling;
    if (!practice.tries.empty()) {
        const bool was_shown = !practice.tries.front().has_value();
        practice.tries.pop_front();
        if (attempt->ruling) {
            take_ruling(state, *attempt->ruling, was_shown);
        }
    }
}

void take_mistakes(GameState& state, const JobDone& done) {
    if (mistakes_job(state) != done.id) {
        return;
    }
    const AnyGame* game = state.ended_games.front().game();
    state.ended_games.pop_front();
    using Lines = std::vector<std::string>;
    for (const std::string& exercise : done.answer ? std::any_cast<Lines>(*done.answer) : Lines()) {
        learn(state, {game, learnt::MistakeMade{exercise}});
    }
}

void on(GameState& state, const LearningLoaded& loaded, Instant /*now*/) {
    // An answer to an earlier change is out of date, and a newer one is on its way.
    if (loaded.changes == state.learning_changes) {
        state.learning = loaded.learning;
        list_daily_puzzles(state);
    }
}

void list_daily_puzzles(GameState& state) {
    if (state.dailies) {
        for (const auto& [day, result] : state.learning.daily_puzzles) {
            state.dailies->insert_or_assign(daily_puzzle(day).id.seed, result);
        }
    }
}

void learn_from_game(GameState& state, const Table& table) {
    meet(state, table.game());
    // The queue fills only if the player never pauses between games.
    constexpr std::size_t longest_queue = 16;
    if (table.game()->has.mistakes && is_personal(table.traits().players) &&
        state.ended_games.size() < longest_queue) {
        state.ended_games.push_back(table);
    }
}

}  // namespace noripan::handlers
