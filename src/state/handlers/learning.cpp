#include "state/handlers/learning.hpp"

#include <utility>

#include "state/handlers/pages.hpp"
#include "state/learning/jobs.hpp"
#include "state/learning/learner.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

bool awaits(const GameState& state, JobId job) {
    return job.kind == JobKind::mistakes ? pending_mistakes_job(state) == job
                                         : state.practice && pending_practice_job(state) == job;
}

void learn(GameState& state, const LearningEvent& event) {
    apply_event(state.learning, event);
    list_daily_puzzles(state);
    state.io_requests.emplace_back(io::SyncLearning{++state.learning_changes, event});
}

void meet(GameState& state, GameChoice game) {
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
               puzzle != nullptr && !puzzle->daily) {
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
        learn(state,
              {practice.game, learnt::StepSolved{std::string(step->lesson->id), step->step}});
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
        // They were made before the player could see this.
        practice.tries.clear();
    }
    // By ruling.
    constexpr std::array sounds{Sound::note, Sound::reply, Sound::move, Sound::win};
    state.sound =
        state.settings.sound ? std::optional(sounds[static_cast<int>(ruling)]) : std::nullopt;
}

}  // namespace

void on(GameState& state, const StartPractice& start, Instant /*now*/) {
    const Revision id = ++state.last_revision;
    go_to_page(state, Page::practice);
    state.practice = {start.game, start.topic, start.today, id, id};
    meet(state, start.game);
}

void on(GameState& state, const Games::Any<TryMove>& tried, Instant /*now*/) {
    if (state.practice && state.practice->attempt && !state.practice->solved &&
        state.practice->game.index() == tried.index()) {
        state.practice->tries.push_back(tried);
    }
}

void on(GameState& state, const AttemptJudged& judged, Instant /*now*/) {
    if (!awaits(state, judged.job)) {
        return;
    }
    Practice& practice = *state.practice;
    practice.revision = ++state.last_revision;
    const auto before = std::exchange(practice.attempt, judged.attempt);
    if (!before) {
        return;
    }
    secrecy::note_judged(state, *before);
    const bool was_shown =
        std::visit([](const auto& tried) { return !tried.move; }, practice.tries.front());
    practice.tries.pop_front();
    const auto ruling = [](const auto& attempt) {
        return attempt.judgement ? std::optional(attempt.judgement->ruling) : std::nullopt;
    };
    if (const auto made = std::visit(ruling, judged.attempt)) {
        take_ruling(state, *made, was_shown);
    }
}

void on(GameState& state, const MistakesFound& found, Instant /*now*/) {
    if (!awaits(state, found.job)) {
        return;
    }
    state.ended_games.pop_front();
    for (const std::string& exercise : found.exercises) {
        learn(state, {found.game, learnt::MistakeMade{exercise}});
    }
}

void on(GameState& state, const LearningLoaded& loaded, Instant /*now*/) {
    // Otherwise it lacks a later change, whose own answer is on its way.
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

void give_up_learning_job(GameState& state, const JobFailed& failed, Instant now) {
    if (!awaits(state, failed.job)) {
        return;
    }
    if (failed.job.kind == JobKind::mistakes) {
        state.ended_games.pop_front();
        return;
    }
    // Or it would stand in the way of the others.
    if (std::holds_alternative<MistakeTopic>(state.practice->topic)) {
        count_first_try(state, false);
    }
    on(state, GoBack{}, now);
    on(state, SetNotice{notice::ComputerFailed{failed.cause}}, now);
}

void learn_from_game(GameState& state, GameChoice game) {
    meet(state, game);
    std::visit(
        [&]<class G>(G) {
            // Only a player who never pauses between games could fill it.
            constexpr std::size_t longest_queue = 16;
            const Table<G>& table = table_of<G>(state);
            if (G::has.mistakes && is_personal(G::traits(table.match.setup()).players) &&
                state.ended_games.size() < longest_queue) {
                state.ended_games.emplace_back(
                    EndedGame<G>{table.revision, table.match.setup(), table.match.moves()});
            }
        },
        game);
}

}  // namespace noripan::handlers
