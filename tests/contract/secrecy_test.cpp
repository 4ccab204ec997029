#include <set>

#include "every_game.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/fixed_entropy.hpp"
#include "support/random_play.hpp"
#include "support/snapshot.hpp"
#include "support/tables.hpp"
#include "table/game_file.hpp"

// Two runs that differ only in a table's secret must look and sound the same on every page, until
// that table is marked or the answer to a move tells them apart. A ladder's seal is left out.

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

/// A game up to the moment at which it has a secret.
template <class G>
struct Opening {
    std::uint32_t entropy = 0;
    Match<G> match;
    std::vector<Action> actions;
};

template <class G>
Opening<G> opening_of(const typename G::Setup& setup, std::uint32_t entropy, std::uint32_t moves) {
    const FixedEntropy source(entropy);
    Random random("moves", moves);
    Opening<G> opening{entropy, *Match<G>::start(setup), {start_of<G>(setup)}};
    Match<G>& match = opening.match;
    match.deal({});
    for (int tries = 0; tries < 50 && !G::holds_secret(match.state()); ++tries) {
        if (const auto move = any_move(match.state(), random); !match.play(move)) {
            opening.actions.emplace_back(move_in<G>(move));
            match.deal({});
        }
    }
    return opening;
}

template <class G>
typename G::Visible seen_here(const Match<G>& match) {
    return match.visible(table_with(match).viewer());
}

/// Takes the seal out of what is visible, in a game that has one.
std::string take_seal(auto& visible) {
    if constexpr (requires { visible.seal; }) {
        return std::exchange(visible.seal, {});
    }
    return {};
}

template <class G>
typename G::Visible unsealed(const Match<G>& match) {
    typename G::Visible visible = seen_here(match);
    take_seal(visible);
    return visible;
}

/// Two openings that differ only in their secret, which is the dealer's or a person's.
template <class G>
std::optional<std::array<Opening<G>, 2>> twins_of(const typename G::Setup& setup,
                                                  std::uint32_t first_entropy) {
    const Opening<G> one = opening_of<G>(setup, first_entropy, 0);
    for (std::uint32_t number = 1; number < 20 && G::holds_secret(one.match.state()); ++number) {
        const Opening<G> other =
            opening_of<G>(setup, first_entropy + number, number % 2 == 0 ? number : 0);
        if (other.actions.size() == one.actions.size() &&
            other.match.state() != one.match.state() &&
            unsealed(other.match) == unsealed(one.match)) {
            return {{one, other}};
        }
    }
    return std::nullopt;
}

/// As a game file, to be pasted and watched.
template <class G>
std::string another_finished_game() {
    Random random("another game");
    while (true) {
        Match<G> match = *Match<G>::start(any_setup(typename G::Setup{}, random));
        for (int tries = 0; tries < 200; ++tries) {
            match.deal("another deal");
            match.play(any_move(match.state(), random));
        }
        if (match.outcome().over()) {
            return write_game_file(table_with(match), {});
        }
    }
}

template <class G>
struct Glimpse {
    std::string place;
    Snapshot snapshot;
    typename G::Visible visible;
};

/// One run, with a note of what it showed after each step for as long as the secret had to be kept.
template <class G>
class Visit {
public:
    explicit Visit(const Opening<G>& opening)
        : entropy_(opening.entropy),
          window_("+reader", Headless::Fonts::system, opening.actions),
          watched_(table_of<G>(window_.state())) {
        FixedEntropy::run_on();
        REQUIRE((match_of<G>(watched_).state() == opening.match.state()));
        look();
    }

    /// Everything but what marks the table, and then a new game and its overlays.
    void tour() {
        for (const AnyGame* game : all_games()) {
            click("nav/" + std::string(game->id));
            window_.skip_start_card();
            if (game->id != G::id) {
                try_every_aid();
            }
        }
        window_.host().copied = another_finished_game<G>();
        press(Key{'v'}, {.ctrl = true});
        try_every_aid();
        press(Key::f1);
        for (const char* page : {"nav/today", "nav/records", "nav/settings", "nav/people",
                                 "nav/together", "together/tournament", "nav/learn", "learn/mines",
                                 "learn/code", "back", "learn/lesson/numbers"}) {
            click(page);
        }
        click("nav/" + std::string(G::id));
        for (const char32_t question : {'s', 'n', 'l', 'b'}) {
            press(Key{question});
        }
        press(Key{'c'}, {.ctrl = true});
        for (const char* popup : {"menu", "setup"}) {
            if (window_.sees(popup)) {
                click(popup);
                press(Key::escape);
            }
        }
        for (const Key dialog : {Key{'o'}, Key{'s'}}) {
            press(dialog, {.ctrl = true});
            click("back");
        }
        press(Key::f2);
        try_every_aid();
    }

    void wander(std::uint32_t number) {
        Random random("wander", number);
        for (int step = 0; step < 40 && !given_away_; ++step) {
            play_at_random(window_, random, 333ms);
            look();
        }
    }

    std::vector<Glimpse<G>> moments;

private:
    void click(const std::string& id) {
        window_.click(id);
        look();
    }

    void press(Key key, Modifiers modifiers = {}) {
        window_.press(key, modifiers);
        look();
        if (window_.sees("confirm/yes")) {
            click("confirm/yes");
        }
    }

    /// The inspector comes first, so that it shows the actions that dealt the secret.
    void try_every_aid() {
        press(Key::f12);
        // Each heading is in view once the state's is folded.
        for (const char* id : {"section/state", "section/frame", "section/actions", "actions/1",
                               "section/actions", "section/frame", "section/state"}) {
            if (window_.sees(id)) {
                click(id);
            }
        }
        for (const Key aid : {Key::f8, Key::f7, Key::f3, Key::f3, Key::f4, Key::f4}) {
            press(aid);
        }
        press(Key{'c'}, {.ctrl = true, .shift = true});
    }

    void look() {
        const GameState& state = window_.state();
        if (const Table& table = table_of<G>(state); table.id == watched_.id) {
            watched_ = table;
            given_away_ |= table.info.assisted || table.info.first_outcome;
        } else {
            // An abandoned game can be watched in the records.
            given_away_ |= watched_.info.begun;
        }
        if (!given_away_) {
            typename G::Visible visible = match_of<G>(watched_).visible(watched_.viewer());
            const std::string seal = take_seal(visible);
            moments.push_back(
                {fmt::format("{} of {}", page_names[state.page], shown_table(state).game()->id),
                 snapshot_of(window_, seal), std::move(visible)});
        }
    }

    FixedEntropy entropy_;
    Headless window_;
    Table watched_;
    bool given_away_ = false;
};

/// Returns the places at which the runs were compared.
template <class G>
std::set<std::string> compare_runs(const std::array<Opening<G>, 2>& twins, const auto& script) {
    std::array<std::vector<Glimpse<G>>, 2> runs;
    for (const int run : {0, 1}) {
        Visit<G> visit(twins[run]);
        script(visit);
        runs[run] = std::move(visit.moments);
    }
    std::set<std::string> places;
    for (std::size_t step = 0; step < std::min(runs[0].size(), runs[1].size()) &&
                               runs[0][step].visible == runs[1][step].visible;
         ++step) {
        const auto& [one, other] = std::tie(runs[0][step].snapshot, runs[1][step].snapshot);
        INFO("step ", step, ", ", runs[0][step].place);
        REQUIRE(one.ui_map == other.ui_map);
        REQUIRE(one.pixels == other.pixels);
        REQUIRE(one.clipboard == other.clipboard);
        REQUIRE(one.sound == other.sound);
        places.insert(runs[0][step].place);
    }
    return places;
}

/// The twins get the same lines from the referee, for as long as a player could not tell them
/// apart.
template <class G>
void check_referee(std::array<Opening<G>, 2> twins) {
    std::array<std::string, 2> inputs;
    for (const int run : {0, 1}) {
        for (const Step<G>& step : twins[run].match.played()) {
            inputs[run] += step.by == Turn::person ? G::write_move(step.move) + '\n' : "";
        }
    }
    Random random("bot");
    for (int tries = 0; tries < 30 && twins[0].match.turn() == Turn::person; ++tries) {
        const auto move = any_move(twins[0].match.state(), random);
        twins[0].match.play(move);
        twins[1].match.play(move);
        if (seen_here(twins[0].match) != seen_here(twins[1].match)) {
            break;
        }
        inputs = {inputs[0] + G::write_move(move) + '\n', inputs[1] + G::write_move(move) + '\n'};
    }
    const auto lines_of = [&](int run) {
        const FixedEntropy source(twins[run].entropy);
        return run_words({"referee", std::string(G::id), "--preset",
                          G::write_setup(twins[run].match.setup())},
                         inputs[run])
            .out;
    };
    CHECK_CONTAINS(lines_of(0), "view");
    CHECK(lines_of(0) == lines_of(1));
}

template <class G>
void check_secrecy() {
    int pairs = 0;
    for (const std::string_view preset : G::presets) {
        Random random{std::string(preset)};
        std::optional<std::array<Opening<G>, 2>> twins;
        for (std::uint32_t setups = 0; setups < 40 && !twins; ++setups) {
            twins = twins_of<G>(G::renewed(any_setup(G::with_preset({}, preset), random)), setups);
        }
        if (!twins) {
            // Only a preset that never holds a secret may go unchecked.
            INFO(preset);
            for (std::uint32_t moves = 0; moves < 20; ++moves) {
                CHECK_FALSE(G::holds_secret(
                    opening_of<G>(G::with_preset({}, preset), moves, moves).match.state()));
            }
            continue;
        }
        INFO(G::write_setup(twins->front().match.setup()));
        const auto toured = compare_runs<G>(*twins, [](Visit<G>& visit) { visit.tour(); });
        // Each game's own page, and every other kind of page.
        CHECK(toured.size() >= all_games().size() + page_names.words.size() - 1);
        compare_runs<G>(*twins, [&](Visit<G>& visit) { visit.wander(pairs); });
        if (G::traits(twins->front().match.setup()).players != Players::no_contest) {
            check_referee<G>(*twins);
        }
        ++pairs;
    }
    CHECK(pairs > 0);
}

}  // namespace

TEST_CASE_TEMPLATE_DEFINE("no page shows a table's secret until it is marked", G, secrecy) {
    if constexpr (G::has.secret) {
        check_secrecy<G>();
    } else {
        CHECK(std::is_same_v<typename G::Visible, typename G::State>);
    }
}
TEST_CASE_TEMPLATE_APPLY(secrecy, EveryGame);

}  // namespace noripan::test
