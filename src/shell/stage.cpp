#include "shell/stage.hpp"

#include "shell/text/endings.hpp"
#include "shell/text/people.hpp"
#include "state/people.hpp"
#include "state/secrecy.hpp"

namespace noripan::ui {
namespace {

SeatName named(Language in, const Person& person, int number) {
    const std::string name = text::shown_name(in, person.name, number);
    return {name, looks_blank(person.name) ? "" : text::person_won(in, name), person.face};
}

SeatName who_sits(const GameState& state, const Table& table, Side side) {
    const Language in = state.settings.language;
    const Terms& terms = table.match->terms;
    const Person player = person_in(state.game_settings, state.person);
    if (const room::Attendee* seated = table.role == Role::guest
                                           ? state.together.status.at_seat(number_of(side) + 1)
                                           : nullptr) {
        SeatName seat =
            named(in, {.name = seated->name, .face = seated->face}, number_of(side) + 1);
        seat.victory = table.viewer() == side ? text::you_won(in) : seat.victory;
        return seat;
    }
    const bool is_duel = table.id == state.workshop.duel;
    if (is_duel && table.seat(side) == Seat::linked) {
        return named(
            in, {.name = file_name_of(state.game_settings[program_file(table.game()->id)])}, 0);
    }
    if (const std::string& recorded = table.info.source.players[number_of(side)];
        !looks_blank(recorded)) {
        const auto known = std::ranges::find(state.people.all, recorded, &Person::name);
        return named(in, known != state.people.all.end() ? *known : Person{.name = recorded}, 0);
    }
    if (terms.computer == side) {
        const Character& character = table.game()->about.characters[terms.level];
        const auto winner = table.match->outcome().winner;
        return {character.name(in), text::person_won(in, character.name(in)), character.face,
                Feeling::calm,
                winner ? (winner == side ? character.having_won : character.having_lost)(in) : ""};
    }
    // Nobody knows who played a game that is being replayed, unless it says.
    if (table.role == Role::replay) {
        return {terms.computer ? text::player(in) : text::numbered_player(in, number_of(side) + 1)};
    }
    if (terms.computer || is_duel) {
        return {looks_blank(player.name) ? text::you(in) : named(in, player, 1).name,
                text::you_won(in), player.face};
    }
    const Person person = person_at(state, table.game(), side);
    return named(in, person, state.people.number_of(person));
}

/// A second try leaves it as it was. After a swap of colours, the computer has the other seat.
Tally running_score(const Table& table) {
    if (!table.series_to_resume) {
        return table.tally;
    }
    auto [setup, score] = *table.series_to_resume;
    if (table.game()->terms_of(setup).computer != table.match->terms.computer) {
        std::swap(score.first_wins, score.second_wins);
    }
    return score;
}

}  // namespace

SeatName seat_name(const GameState& state, const Table& table, Side side) {
    SeatName seat = who_sits(state, table, side);
    if (const auto winner = table.match->outcome().winner) {
        seat.feeling = winner == side ? Feeling::glad : Feeling::sad;
    }
    return seat;
}

Stage stage_of(const GameState& state, const Table& table, SceneOutput& output) {
    const Language in = state.settings.language;
    const MatchInfo& info = table.info;
    const Lesson* nudged = table.hint_in_full ? nullptr : lesson_of_hint(table);
    const bool is_anothers_turn = table.seat(table.match->situation().to_move) == Seat::linked &&
                                  !table.match->outcome().over();
    const auto kept = state.kept.find(table.game());
    return {.game = table.game(),
            .table = table.id,
            .viewer = table.viewer(),
            .position = table.revision,
            .refusal_text = table.refusal && !table.refused_seat ? table.refusal(in) : "",
            .turn = is_anothers_turn ? Turn::computer : table.match->turn(),
            .outcome = table.match->outcome(),
            .clock = info.clock,
            .waiting = info.waiting,
            .tally = running_score(table),
            .seats = {seat_name(state, table, Side::first), seat_name(state, table, Side::second)},
            .source = info.source,
            .best = table.standing ? table.standing->now.best_score : std::nullopt,
            .best_figures = table.standing && !table.standing->best_figures.empty()
                                ? &table.standing->best_figures
                                : nullptr,
            .seeded = info.seed.has_value(),
            .assisted = secrecy::result_is_assisted(info),
            .findings = table.findings,
            .reviewed = driver::reviewed_position(table),
            .awaits_hint = table.hint_asked_at == table.revision &&
                           !table.findings[JobKind::hint].is_about(table.revision),
            .nudge_text = nudged != nullptr ? text::nudge(in, nudged->gist(in)) : "",
            .revealing = secrecy::may_show(table, &Overlays::reveal),
            .analysing = table.overlays.analysis,
            .inspecting = table.overlays.inspector,
            .replaying = table.role == Role::replay,
            .practising = table.role == Role::exercise,
            .in_room = table.role == Role::guest,
            .bound_to_room = state.together.is_inside(),
            .settings = state.game_settings,
            .kept = kept != state.kept.end() ? &kept->second : nullptr,
            .pasted_text = table.pasted_text,
            .output = &output};
}

void pass_on(const ShellPass& pass, SceneOutput& output) {
    for (Request& request : std::exchange(output.requests, {})) {
        std::visit([&](auto& asked) { pass.actions.emplace_back(std::move(asked)); }, request);
    }
}

}  // namespace noripan::ui
