#include "state/handlers/handlers.hpp"
#include "state/secrecy.hpp"

namespace noripan::handlers {
namespace {

void drop_watched_table(GameState& state) {
    if (state.page == Page::code && is_replaying(state)) {
        state.tables.erase(std::exchange(state.shown, state.current));
    }
}

void forget_results(GameState& state) {
    Workshop& shop = state.workshop;
    drop_watched_table(state);
    shop.watched.reset();
    shop.check.reset();
    shop.fault.reset();
    shop.shows_slip = false;
    ++shop.run;
    ++shop.watch;
}

void show_watched(GameState& state) {
    Workshop& shop = state.workshop;
    const coding::BotGame& played = *shop.watched;
    shop.awaits_review = shop.shows_slip && played.slip && !played.fault &&
                         shop.game->kit->slip_in == nullptr && shop.game->remarks != nullptr;
    // The overlays stay as they are from one save to the next.
    const Overlays overlays = is_replaying(state) ? shown_table(state).overlays : Overlays{};
    add_replay(state, {played.table.match, played.table.info, Role::replay});
    shown_table(state).overlays = overlays;
    if (!played.fault) {
        on(state, SeekReplay{shop.shows_slip && played.slip ? played.slip->steps : 0}, {});
    }
}

void seek_fatal_move(GameState& state) {
    const Table& table = shown_table(state);
    const Finding& review = table.findings[JobKind::review];
    if (review.is_about(driver::reviewed_position(table)) &&
        std::exchange(state.workshop.awaits_review, false)) {
        const std::vector remarks = table.game()->remarks(state.settings.language, review.value);
        const auto fatal = std::ranges::find(remarks, Remark::Weight::fatal, &Remark::weight);
        // Unless the player has gone elsewhere meanwhile.
        if (fatal != remarks.end() &&
            table.match->played() == state.workshop.watched->slip.value().steps) {
            const auto& replies = state.workshop.watched->replies;
            const auto after = replies.upper_bound(fatal->steps);
            on(state, SeekReplay{after != replies.begin() ? std::prev(after)->first : 0}, {});
        }
    }
}

void watch(GameState& state, std::shared_ptr<const coding::BotGame> played) {
    state.workshop.watched = std::move(played);
    // Under a replay, it waits until that is closed.
    if (is_open(state, Page::code) && !is_open(state, Page::replay)) {
        show_watched(state);
    }
}

void start_duel(GameState& state, const AnyGame* game, const AnySetup& setup, bool bot_is_first) {
    if (auto match = game->start(game->renewed(setup))) {
        Table& table =
            add_table(state, {.match = std::move(*match), .linked = {bot_is_first, !bot_is_first}});
        show_table(state, table);
        state.tables.erase(std::exchange(state.workshop.duel, table.id));
    }
}

}  // namespace

void on(GameState& state, ShowCode show, Instant /*now*/) {
    Workshop& shop = state.workshop;
    go_to_page(state, Page::code);
    shop.game = show.game;
    shop.exercise = show.exercise;
    shop.deal = 0;
    shop.rival.clear();
    forget_results(state);
}

void on(GameState& state, WriteStarter write, Instant /*now*/) {
    state.workshop.starter_wanted = write.script;
}

void on(GameState& state, const PickProgram& pick, Instant now) {
    Workshop& shop = state.workshop;
    if (is_open(state, Page::code)) {
        state.game_settings.set(program_file(shop.name()).to(pick.path));
        shop.editor_wanted = pick.wants_editor;
        on(state, ShowCode{shop.game, shop.exercise}, now);
    }
}

void on(GameState& state, const PickRival& pick, Instant /*now*/) {
    go_to_page(state, Page::code);
    state.workshop.rival = pick.path;
    state.workshop.deal = 0;
    state.workshop.shows_slip = false;
    ++state.workshop.watch;
    state.workshop.awaits_game = true;
}

void on(GameState& state, EditProgram /*edit*/, Instant /*now*/) {
    state.workshop.editor_wanted = true;
}

void on(GameState& state, RunAgain /*again*/, Instant /*now*/) {
    ++state.workshop.run;
    ++state.workshop.watch;
    state.workshop.awaits_game = true;
}

void on(GameState& state, WatchDeal deal, Instant /*now*/) {
    state.workshop.deal = deal.number;
    state.workshop.shows_slip = false;
    ++state.workshop.watch;
    state.workshop.awaits_game = true;
}

void on(GameState& state, const WatchLoss& loss, Instant /*now*/) {
    Workshop& shop = state.workshop;
    shop.deal = loss.played->number;
    shop.rival.clear();
    shop.shows_slip = true;
    watch(state, loss.played);
}

void on(GameState& state, ShowRuleSteps /*show*/, Instant /*now*/) {
    const Workshop& shop = state.workshop;
    const coding::Json& arguments = shop.check.value().failure.value().arguments;
    go_to_page(state, Page::replay);
    add_replay(state, {coding::game_of(*shop.exercise)->match_of(shop.exercise->steps(arguments)),
                       secrecy::for_known_game(), Role::replay});
    shown_table(state).overlays.inspector = true;
}

void on(GameState& state, const PlayBot& play, Instant /*now*/) {
    start_duel(state, play.game, play.setup, false);
}

bool play_bot_again(GameState& state, bool swaps_sides) {
    if (state.current != state.workshop.duel) {
        return false;
    }
    const Table last = current_table(state);
    start_duel(state, last.game(), last.match->setup_for_new_game(), last.linked[0] != swaps_sides);
    Tally& tally = current_table(state).tally = last.tally;
    if (swaps_sides) {
        std::swap(tally.first_wins, tally.second_wins);
    }
    return true;
}

void on(GameState& state, SeatBot seat, Instant /*now*/) {
    state.together.bot = seat.game;
}

void on(GameState& state, const BotPlayed& answer, Instant /*now*/) {
    Workshop& shop = state.workshop;
    if (answer.watch != shop.watch) {
        return;
    }
    shop.awaits_game = false;
    shop.fault = answer.played ? std::nullopt : std::optional(answer.played.error());
    if (answer.played) {
        watch(state, *answer.played);
    } else {
        shop.watched.reset();
        drop_watched_table(state);
    }
}

void on(GameState& state, const BotMeasured& answer, Instant /*now*/) {
    Workshop& shop = state.workshop;
    if (answer.run != shop.run) {
        return;
    }
    Measures& measures = shop.measures[shop.game];
    if (!answer.version) {
        measures.solver = answer.trial;
        return;
    }
    if (std::exchange(measures.version, answer.version) != answer.version && measures.figure) {
        measures.figure_before = std::exchange(measures.figure, std::nullopt);
    }
    measures.trial = answer.trial;
    // A slip of the finger must not take the place of the figure to beat.
    const bool has_thrown = std::ranges::any_of(
        answer.trial.losses, [](const auto& loss) { return loss->fault && loss->fault->line > 0; });
    measures.figure =
        answer.trial.is_whole() && !has_thrown ? answer.trial.figure : measures.figure;
}

void on(GameState& state, const RuleChecked& answer, Instant /*now*/) {
    Workshop& shop = state.workshop;
    if (answer.run != shop.run) {
        return;
    }
    shop.fault = answer.check ? std::nullopt : std::optional(answer.check.error());
    shop.check = answer.check ? std::optional(*answer.check) : std::nullopt;
    if (shop.check && !shop.check->failure) {
        state.game_settings.set(has_passed(*shop.exercise).to(true));
    }
}

void on(GameState& state, const BotLeftRoom& left, Instant now) {
    state.together.bot = nullptr;
    if (left.why) {
        tell(state, {left.why, Notice::Kind::lasting}, now);
    }
}

void settle_workshop(GameState& state) {
    Workshop& shop = state.workshop;
    if (state.page == Page::code && shop.watched && !is_replaying(state)) {
        show_watched(state);
    }
    if (state.page == Page::code && shop.watched) {
        seek_fatal_move(state);
    }
    if (shop.duel != 0 && shop.duel != state.current) {
        state.tables.erase(std::exchange(shop.duel, 0));
    }
}

}  // namespace noripan::handlers
