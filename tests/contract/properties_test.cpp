#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include "contract/match.hpp"
#include "every_game.hpp"
#include "support/check.hpp"
#include "support/tables.hpp"
#include "table/sight.hpp"
#include "table/walkthrough.hpp"

// What must hold for every game, checked over random play. ctest fixes RapidCheck's seed.

namespace noripan::test {
namespace {

template <class G>
struct PlayedGame {
    Table table;
    /// The position before the person's first move and after each accepted one.
    std::vector<typename G::State> positions;

    const Match<G>& match() const { return match_of<G>(table); }

    void let_machines_move(Random& random) {
        // Some of a dealer's moves come only from files, or after seconds of searching.
        if (table.match->turn() == Turn::dealer && random.below(3) == 0) {
            table.match->add(typename G::Move(any_move(match().state(), random)), {});
        }
        if (table.match->awaits_reply()) {
            table.match->take_reply(1);
        }
        driver::let_machines_move(table, {});
        RC_ASSERT(table.match->turn() == Turn::person);
        positions.push_back(match().state());
    }
};

template <class G>
PlayedGame<G> play_at_random(std::uint32_t number) {
    const Seed seed = std::to_string(number);
    Random random(seed, 1000);
    const auto preset = G::with_preset({}, G::presets[number % G::presets.size()]);
    PlayedGame<G> game{{game_of<G>()->start(any_setup(preset, random)).value(), {seed}}};
    Table& table = game.table;
    game.let_machines_move(random);
    for (int tries = random.below(60); tries > 0; --tries) {
        const std::size_t steps = table.match->size();
        if (driver::play(table, {}, typename G::Move(any_move(game.match().state(), random)), {})) {
            // In a document, an edit can take the place of the one before it.
            if (table.match->size() == steps) {
                game.positions.pop_back();
            }
            game.let_machines_move(random);
        } else {
            RC_ASSERT((game.match().state() == game.positions.back()));
            RC_ASSERT(table.match->size() == steps);
            RC_ASSERT(table.refusal(Language::english) != table.refusal(Language::korean));
        }
    }
    return game;
}

}  // namespace

TEST_CASE_TEMPLATE_DEFINE("random play reaches every kind of move of every preset", G, reach) {
    for (std::uint32_t first = 0; first < G::presets.size(); ++first) {
        const Kinds wanted = kinds_of_move(G::with_preset({}, G::presets[first]));
        Kinds reached;
        for (std::uint32_t game = 0; game < 1000 && reached != wanted; ++game) {
            const auto number = static_cast<std::uint32_t>(first + game * G::presets.size());
            for (const auto& move : play_at_random<G>(number).match().moves()) {
                const std::string notation = G::write_move(move);
                reached.insert(notation.substr(0, notation.find(' ')));
            }
        }
        CHECK_MESSAGE(reached == wanted,
                      fmt::format("{} reached {}", G::presets[first], fmt::join(reached, " ")));
    }
}
TEST_CASE_TEMPLATE_APPLY(reach, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("a seed repeats a game, and refused moves change nothing", G, repeats) {
    CHECK(rc::check([](std::uint32_t number) {
        RC_ASSERT((play_at_random<G>(number).positions == play_at_random<G>(number).positions));
    }));
}
TEST_CASE_TEMPLATE_APPLY(repeats, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("undo and redo pass through every position", G, history) {
    CHECK(rc::check([](std::uint32_t number) {
        PlayedGame<G> game = play_at_random<G>(number);
        Match<G> match = game.match();
        const auto is_at = [&](std::size_t i) {
            return match.state() == game.positions[i] &&
                   match.visible() == observe<G>(game.positions[i], {});
        };
        for (std::size_t i = game.positions.size() - 1; i > 0; --i) {
            match.undo();
            RC_ASSERT(is_at(i - 1));
        }
        RC_ASSERT(!match.can_undo());
        for (std::size_t i = 1; i < game.positions.size(); ++i) {
            match.redo();
            RC_ASSERT(is_at(i));
        }
        RC_ASSERT(!match.can_redo());
    }));
}
TEST_CASE_TEMPLATE_APPLY(history, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("a game's notation plays it again without a random source", G, notation) {
    CHECK(rc::check([](std::uint32_t number) {
        const Match<G> original = play_at_random<G>(number).match();
        Match<G> copy = *Match<G>::start(G::read_setup(G::write_setup(original.setup())).value());
        for (const Step<G>& step : original.played()) {
            const auto move = G::read_move(G::write_move(step.move));
            RC_ASSERT((move == step.move));
            RC_ASSERT(!copy.play(*move).has_value());
        }
        RC_ASSERT((copy.state() == original.state()));
    }));
}
TEST_CASE_TEMPLATE_APPLY(notation, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("every move has steps, in both languages, and watching changes nothing",
                          G, steps) {
    CHECK(rc::check([](std::uint32_t number) {
        const PlayedGame<G> game = play_at_random<G>(number);
        const Variation moves{*game.table.match, game.table.match->played()};
        Table walked{moves.position_after(0)};
        for (std::size_t index = 0; index < moves.size();) {
            const MoveRange range = moves.move_around(index);
            RC_ASSERT(range.first == index);
            std::array<std::string, 2> last;
            moves.walk(*walked.match, range, [&](const Moment& moment) {
                last = {moment.sentence(Language::english), moment.sentence(Language::korean)};
                RC_ASSERT(last[0] != last[1]);
            });
            RC_ASSERT(!last[0].empty());
            index = range.end;
        }
        RC_ASSERT((match_of<G>(walked).state() == game.match().state()));
    }));
}
TEST_CASE_TEMPLATE_APPLY(steps, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("what each seat may see comes back whole from its JSON", G, sight) {
    CHECK(rc::check([](std::uint32_t number) {
        const PlayedGame<G> game = play_at_random<G>(number);
        for (const Viewer viewer : {Viewer(), Viewer(Side::first), Viewer(Side::second)}) {
            // No room plays an aid, and a guest refuses one.
            if (game.table.traits().advises) {
                return;
            }
            const Table guest = read_sight(cli::to_fact(cli::JsonRequest::parse(
                                               cli::dump(write_sight(game.table, viewer, {})))),
                                           {})
                                    .value();
            RC_ASSERT((dynamic_cast<const Seen<G>&>(*guest.match).visible ==
                       game.match().visible(viewer)));
            RC_ASSERT(guest.match->turn() == game.match().turn());
        }
    }));
}
TEST_CASE_TEMPLATE_APPLY(sight, EveryGame);

TEST_CASE_TEMPLATE_DEFINE("presets know their names and nonsense is not notation", G, presets) {
    for (const std::string_view preset : G::presets) {
        CHECK(G::preset_of(G::with_preset({}, preset)) == preset);
    }
    CHECK(game_of<G>()->about.presets.size() == G::presets.size());
    for (const std::string_view nonsense : {"", "?", "open", "rungs ,", "mark 1,", "9x9/"}) {
        CHECK_FALSE(G::read_move(nonsense));
        CHECK_FALSE(G::read_setup(nonsense));
    }
}
TEST_CASE_TEMPLATE_APPLY(presets, EveryGame);

}  // namespace noripan::test
