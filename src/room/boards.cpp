// A Party's orders for a tournament.
#include "base/unicode.hpp"
#include "room/duel.hpp"
#include "room/party.hpp"
#include "room/words.hpp"

namespace noripan::room {

Sentence Party::follow_tournament(std::string_view lines) {
    std::string_view game_and_setup = take_until(lines, '\n');
    const std::string wanted(take_word(game_and_setup));
    if (wanted.empty() || wanted != tournament) {
        std::string_view setup = game_and_setup;
        const AnyGame* game = find_game(take_word(setup));
        if (wanted.empty() || !is_duel(game, setup) || is_under_way()) {
            return words::not_now;
        }
        choose(game_and_setup);
        tournament = wanted;
        practice = false;
    }
    heading = excerpt(take_until(lines, '\n'), 150);
    for (auto& [member_id, one] : members) {
        one.rank = 0;
        one.points.clear();
    }
    while (!lines.empty()) {
        std::string_view line = take_until(lines, '\n');
        if (const auto one = members.find(parse_count(take_word(line)).value_or(-1));
            one != members.end()) {
            one->second.rank = parse_count(take_word(line)).value_or(0);
            one->second.points = excerpt(line);
        }
    }
    return {};
}

Sentence Party::start_boards(const std::vector<int>& bouts_and_players, Instant now) {
    if (tournament.empty()) {
        return words::not_now;
    }
    const auto is_free = [&](int one) {
        return member(one) != nullptr && (!plays(one) || sitting_for(one)->round->is_over());
    };
    for (std::span rest(bouts_and_players); rest.size() >= 3; rest = rest.subspan(3)) {
        const int bout = rest[0];
        // Someone may have gone since the host looked, and that must not hold up the others.
        if (bout == 0 || rest[1] == rest[2] || !is_free(rest[1]) || !is_free(rest[2]) ||
            std::ranges::count(sittings, bout, &Sitting::bout) > 0) {
            continue;
        }
        if (auto sitting = lay_out({rest[1], rest[2]}, after_countdown(now))) {
            put_away([&](const Sitting& old) {
                return old.player_of(rest[1]) || old.player_of(rest[2]);
            });
            sitting->bout = bout;
            sittings.push_back(std::move(*sitting));
        }
    }
    return {};
}

}  // namespace noripan::room
