#include <map>

#include "contract/match.hpp"
#include "games/baseball/rules/game.hpp"
#include "games/baseball/solver/search.hpp"
#include "support/check.hpp"

namespace noripan::test::baseball_coach {
namespace {

using namespace baseball;

struct Totals {
    int guesses = 0;
    int longest = 0;
};

/// Plays every secret that fits the tries, by the coach's own advice and the rules' own scoring.
void play_all(Secrets secrets, std::vector<Try>& tries, Totals& totals) {
    const Advice advice = advise(secrets, tries, std::nullopt);
    REQUIRE(advice.proof != Advice::Proof::none);
    std::vector<Score> scores;
    for (const Code secret : candidates_after(secrets, tries)) {
        ++totals.guesses;
        const Score scored = score(to_text(secret, secrets.digits), advice.guess);
        if (scored.strikes < secrets.digits && std::ranges::count(scores, scored) == 0) {
            scores.push_back(scored);
        }
    }
    totals.longest = std::max(totals.longest, static_cast<int>(tries.size()) + 1);
    for (const Score scored : scores) {
        tries.push_back({advice.guess, scored});
        play_all(secrets, tries, totals);
        tries.pop_back();
    }
}

/// With no bounds, symmetry or shortcuts.
struct PlainSearch {
    std::vector<Code> guesses;
    std::map<std::uint64_t, int> known;

    int min_total(const std::vector<Code>& candidates) {
        if (const auto found = known.find(key_of(candidates, 0)); found != known.end()) {
            return found->second;
        }
        const auto size = static_cast<int>(candidates.size());
        int best = size <= 2 ? 2 * size - 1 : 1000;
        for (auto guess = guesses.begin(); guess != guesses.end() && best > 2 * size - 1; ++guess) {
            const auto parts = split_by_answer(candidates, *guess);
            int total = parts.front().size() == candidates.size() ? best : size;
            for (auto part = parts.begin(); part != parts.end() && total < best; ++part) {
                total += min_total(*part);
            }
            best = std::min(best, total);
        }
        return known[key_of(candidates, 0)] = best;
    }
};

Match<Game> duel(std::string_view rules, const std::vector<Move>& moves) {
    Match<Game> match = *Match<Game>::start(Game::read_setup(rules).value());
    for (const Move& move : moves) {
        REQUIRE_FALSE(match.play(move));
    }
    return match;
}

}  // namespace

TEST_CASE("the coach finds every secret in the least total of guesses") {
    for (const auto& [digits, guesses, longest] :
         {std::array{3, 3576, 6}, std::array{4, 26'274, 7}}) {
        std::vector<Try> tries;
        Totals totals;
        play_all({digits}, tries, totals);
        CHECK(totals.guesses == guesses);
        CHECK(totals.longest == longest);
    }
}

TEST_CASE("any first guess stays on the optimal line") {
    std::vector<Try> tries{{"9527", {1, 2}}};
    std::vector<Try> usual{{"0123", {1, 2}}};
    Totals renamed;
    Totals plain;
    play_all({4}, tries, renamed);
    play_all({4}, usual, plain);
    CHECK(renamed.guesses == plain.guesses);
}

TEST_CASE("the search proves the totals for three digits, and agrees with a plain search") {
    Budget budget;
    const std::vector<Code> all = candidates_after({3}, {});
    Search search({3}, Search::any_width, budget);
    CHECK(search.best_plan(all, Symmetry({3}), 6).value().total == 3576);
    CHECK(search.best_plan(all, Symmetry({3}), 7).value().total == 3575);
    CHECK(search.exhaustive());

    for (const Zero zero : {Zero::anywhere, Zero::not_first, Zero::never}) {
        const Secrets secrets{3, zero};
        const std::vector<Try> tries{{"123", {2, 0}}, {"145", {0, 0}}};
        const std::vector<Code> left = candidates_after(secrets, tries);
        CHECK(Search(secrets, Search::any_width, budget)
                  .best_plan(left, Symmetry(secrets).after("123").after("145"), Search::no_limit)
                  .value()
                  .total == PlainSearch{candidates_after(secrets, {})}.min_total(left));
    }
}

TEST_CASE("the coach follows house rules and claims no proof that it lacks") {
    CHECK(advise({3, Zero::never}, {}, 9).guess.find('0') == std::string::npos);
    CHECK(advise({4, Zero::not_first}, {}, std::nullopt).candidates == 4536);
    const std::vector<Try> tries{{"01234", {1, 2}}};
    CHECK(advise({5}, tries, std::nullopt).proof == Advice::Proof::none);
    // On the last try only a guess that can win makes sense.
    CHECK(score(advise({5}, tries, 2).guess, "01234") == Score{1, 2});
}

TEST_CASE("a contradiction names just the tries that conflict") {
    const std::vector<Try> tries{
        {"012", {0, 0}}, {"345", {1, 0}}, {"678", {0, 1}}, {"210", {0, 1}}};
    CHECK(advise({3}, tries, std::nullopt).conflict == std::vector{0, 3});
}

TEST_CASE("scores are read as people write them, and impossible ones are refused") {
    for (const char* written :
         {"1S2B", "2b 1s", "S: 1,B: 2", "1스트라이크 2볼", "１Ｓ ２Ｂ", "1 strike, 2 balls"}) {
        CHECK(read_score(written) == Score{1, 2});
    }
    for (const char* written :
         {"아웃", "낫싱", "포볼", "out", "OUT!", "nothing", "0B0S", "3 out"}) {
        CHECK(read_score(written) == Score{});
    }
    for (const char* written : {"", "12", "1S1S", "S", "1S2", "-1S", "one"}) {
        CHECK_FALSE(read_score(written));
    }
    CHECK(check_try({3}, {"123", {2, 1}}).value().reason == Refusal::Reason::lone_ball);
    CHECK(check_try({3}, {"123", {2, 2}}).value().reason == Refusal::Reason::score_too_high);
    CHECK_FALSE(check_try({3}, {"112", {1, 2}}));
}

TEST_CASE("in a duel the second side gets its last turn, so a draw is possible") {
    const std::vector<Move> start{Secret{"123"}, Secret{"456"}, Guess{"456"}};
    Match<Game> match = duel("duel friend", start);
    CHECK_FALSE(match.outcome().over());
    CHECK(match.visible().sheets.second.secret.empty());
    match.play(Guess{"123"});
    CHECK(match.outcome().status == Status::drawn);

    match = duel("duel friend", start);
    match.play(Guess{"132"});
    CHECK(match.outcome() == Outcome{Status::won, Side::first});
    CHECK(duel("duel friend tries=1", {Secret{"123"}, Secret{"456"}, Guess{"789"}, Guess{"789"}})
              .outcome()
              .status == Status::drawn);
}

TEST_CASE("the computer works from the scores alone, and its levels differ") {
    std::vector<std::size_t> totals;
    for (const char* level : {"duel easy", "duel normal", "duel best"}) {
        Random random("levels");
        std::size_t tries = 0;
        for (int game = 0; game < 150; ++game) {
            Match<Game> match = duel(level, {Secret{"012"}});
            match.play(Game::deal(match.state(), random));
            while (!match.outcome().over()) {
                match.play(Guess{"345"});
                const Visible seen = Game::observe(match.state(), Side::second);
                REQUIRE(seen.sheets.second.secret.empty());
                REQUIRE_FALSE(match.play(
                    Game::reply(seen, match.setup().seats.computer.value().level, random, {})));
            }
            tries += match.state().sheets.second.tries.size();
        }
        totals.push_back(tries);
    }
    CHECK(totals[0] > totals[1] + 150);
    CHECK(totals[1] > totals[2]);
}

}  // namespace noripan::test::baseball_coach
