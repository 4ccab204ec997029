#include "games/baseball/view/ending.hpp"

#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

/// A line of lamps for each try, which gives no digit away.
std::string lamps_to_share(const Visible& game) {
    std::string lines;
    for (const Try& attempt : game.sheets.first.tries) {
        const auto [strikes, balls] = attempt.score;
        lines += lines.empty() ? "" : "\n";
        for (int lamp = 0; lamp < game.rules.digits; ++lamp) {
            lines += lamp < strikes ? "🟡" : (lamp < strikes + balls ? "🟢" : "⚫");
        }
    }
    return lines;
}

void tell_solo(Language in, const Scene<Game>& scene, Announcement& said) {
    Visible game = scene.visible;
    // That of a race is known only to its replay.
    game.sheets = scene.playback ? scene.playback->state->sheets : game.sheets;
    said.detail = words::secret_was(in, game.sheets.first.secret);
    said.message = describe_end(in, game);
    if (scene.outcome.status == Status::won) {
        said.headline = words::found_in(in, static_cast<int>(game.sheets.first.tries.size()));
        said.figure.clear();
        return;
    }
    said.headline = (game.gave_up ? words::gave_up : words::out_of_tries)(in);
    if (scene.review() != nullptr && !scene.review()->front().empty()) {
        said.figure = words::candidates_left(in, scene.review()->front().back().after);
        said.detail += ' ' + words::see_coach(in);
    }
}

void tell_duel(Language in, const Scene<Game>& scene, Announcement& said) {
    const Visible& game = scene.visible;
    const auto winner = game.outcome.winner;
    if (!winner) {
        const bool found = game.sheets.first.tries.back().guess == game.sheets.first.secret;
        said.headline = text::drawn(in);
        said.detail = (found ? words::both_found : words::neither_found)(in);
        return;
    }
    const SeatName& seat = scene.seats[number_of(*winner)];
    said.headline = seat.victory.empty() ? words::side_wins(in, seat.name) : seat.victory;
    said.figure = game.gave_up ? words::by_giving_up(in)
                               : text::describe_score(in, Measure::tries,
                                                      std::ssize(game.sheets[*winner].tries));
    if (scene.outcome.status == Status::lost && scene.review() != nullptr &&
        !scene.review()->front().empty()) {
        said.detail =
            fmt::format("{}. {}", words::candidates_left(in, scene.review()->front().back().after),
                        words::see_coach(in));
    }
}

}  // namespace

void announce_ending(Language in, const Scene<Game>& scene, Rect& area) {
    const Visible& game = scene.visible;
    const std::vector<Try>& tries = game.sheets.first.tries;
    Announcement said{.place = area.cut_top(Announcement::height, 6),
                      .figure = text::describe_score(in, Measure::tries, std::ssize(tries)),
                      .to_share = lamps_to_share(game)};
    if (game.rules.mode == Mode::solo) {
        tell_solo(in, scene, said);
    } else if (game.rules.mode == Mode::duel) {
        tell_duel(in, scene, said);
    } else {
        said.headline = words::found(in);
        said.detail = words::secret_was(in, tries.back().guess);
        said.message = said.headline + ". " + said.detail;
    }
    scene.announce(said);
}

}  // namespace noripan::baseball
