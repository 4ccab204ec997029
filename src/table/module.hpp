#pragma once

// Makes an AnyGame of a game's rules, words and view. Only a game's module.cpp includes this.

#include "table/typed_match.hpp"

namespace noripan {

/// A view has an `icon`, a `badge_colour` and a `board`, and in a game with lessons an `exercise`.
/// Every other function that is named here is optional.
template <Playable G, class View>
class TypedView final : public AnyView {
public:
    Cloned<AnyView> clone() const override { return *this; }

    void board(ui::Ui& ui, const Stage& stage, const AnyMatch& match, Rect area) override {
        if constexpr (G::has.lessons) {
            if (const auto* practised = dynamic_cast<const Practised<G>*>(&match)) {
                view_.exercise(ui, scene_of(stage, match), practised->exercise, area);
                return;
            }
        }
        view_.board(ui, scene_of(stage, match), area);
    }

    void cards(Cards which, ui::Ui& ui, const Stage& stage, const AnyMatch& match,
               ui::Column& column) override {
        if constexpr (requires { &View::cards; }) {
            if (which == Cards::own) {
                view_.cards(ui, scene_of(stage, match), column);
            }
        }
        if constexpr (requires { &View::menu; }) {
            if (which == Cards::menu) {
                view_.menu(ui, scene_of(stage, match), column);
            }
        }
        if constexpr (requires { &View::analysis_card; }) {
            if (which == Cards::analysis) {
                view_.analysis_card(ui, scene_of(stage, match), column);
            }
        }
        if constexpr (requires { &View::result_card; }) {
            if (which == Cards::result) {
                view_.result_card(ui, scene_of(stage, match), column);
            }
        }
        if constexpr (requires { &View::inspector_section; }) {
            if (which == Cards::inspector) {
                view_.inspector_section(ui, match_in<G>(match)->state(), column);
            }
        }
    }

    std::string options([[maybe_unused]] ui::Ui& ui, [[maybe_unused]] AnySetup& draft,
                        [[maybe_unused]] std::string_view preset,
                        [[maybe_unused]] ui::Column& column) override {
        if constexpr (requires { &View::options; }) {
            return view_.options(ui, std::any_cast<typename G::Setup&>(draft), preset, column);
        }
        return {};
    }

    void start(const Stage& stage, const AnyMatch& match, const AnySetup& draft) override {
        const auto& setup = std::any_cast<const typename G::Setup&>(draft);
        if constexpr (requires { &View::start; }) {
            view_.start(scene_of(stage, match), setup);
        } else {
            scene_of(stage, match).start(setup);
        }
    }

    bool fills_window() const override {
        if constexpr (requires { &View::fills_window; }) {
            return view_.fills_window();
        }
        return false;
    }

private:
    static Scene<G> scene_of(const Stage& stage, const AnyMatch& any) {
        const auto& setup = std::any_cast<const typename G::Setup&>(any.setup);
        const Match<G>* match = match_in<G>(any);
        if (match == nullptr) {
            return {stage, setup, dynamic_cast<const Seen<G>&>(any).visible};
        }
        Scene<G> scene{stage, setup, match->visible(stage.viewer),
                       stage.revealing ? &match->state() : nullptr,
                       stage.findings[JobKind::review].about<typename G::Review>(stage.reviewed)};
        if (stage.replaying) {
            scene.playback = {match->history(), any.played(), stage.clock.elapsed({}),
                              &match->state()};
        }
        return scene;
    }

    View view_;
};

/// The rules of a game of two sides know no loss, only the other side's win.
inline Outcome outcome_by_rules(Outcome outcome) {
    return {outcome.winner ? Status::won : outcome.status, outcome.winner};
}

/// A game without a secret is seen by its moves.
template <Playable G>
std::optional<typename G::Visible> visible_in(const typename G::Setup& setup, const Fact& view,
                                              [[maybe_unused]] Outcome outcome) {
    if constexpr (G::has.secret) {
        return G::read_view(setup, view, outcome);
    } else {
        Match<G> match = *Match<G>::start(setup);
        for (const Fact& step : view["steps"].parts) {
            std::string_view line = step.text();
            const auto time = parse_count(take_word(line));
            if (const auto move = G::read_move(line);
                !time || !move || match.play(*move, Millis(*time))) {
                return std::nullopt;
            }
        }
        return match.state();
    }
}

template <Playable G, class Kind>
Result<Cloned<AnyMatch>, Sentence> start_as(const AnySetup& setup) {
    auto match = Match<G>::start(std::any_cast<const typename G::Setup&>(setup));
    if (!match) {
        return unexpected(in_words(match.error()));
    }
    return Kind(std::move(*match));
}

template <Playable G>
void add_rules(AnyGame& game) {
    using Setup = typename G::Setup;
    using Move = typename G::Move;
    using std::any_cast;
    static constexpr auto or_empty = [](auto read) {
        return read ? std::any(std::move(*read)) : std::any();
    };
    game.read_setup = [](std::string_view text) { return or_empty(G::read_setup(text)); };
    game.read_move = [](std::string_view text) { return or_empty(G::read_move(text)); };
    game.write_move = [](const AnyMove& move) {
        return G::write_move(any_cast<const Move&>(move));
    };
    game.with_preset = [](const AnySetup& setup, std::string_view preset) {
        return AnySetup(G::with_preset(any_cast<const Setup&>(setup), preset));
    };
    game.renewed = [](const AnySetup& setup) {
        return AnySetup(G::renewed(any_cast<const Setup&>(setup)));
    };
    game.terms_of = [](const AnySetup& any) {
        const auto& setup = any_cast<const Setup&>(any);
        Terms terms{G::write_setup(setup), G::traits(setup), G::preset_of(setup),
                    G::preset_of(setup)};
        terms.traits.timed &= G::has.clock;
        if constexpr (G::has.score.has_value()) {
            terms.category = G::category_of(setup);
        }
        if constexpr (G::has.opponent) {
            if (const auto& computer = setup.seats.computer) {
                terms.computer = computer->side;
                terms.level = static_cast<int>(computer->level);
            }
        }
        return terms;
    };
    game.read_view = [](const AnySetup& setup, const Fact& view, const Situation& now) {
        auto visible =
            visible_in<G>(any_cast<const Setup&>(setup), view, outcome_by_rules(now.outcome));
        return visible ? Seen<G>(setup, std::move(*visible), now) : Cloned<AnyMatch>();
    };
    game.describe_setup = [](Language in, const AnySetup& setup) {
        return describe(in, any_cast<const Setup&>(setup));
    };
    game.describe_move = [](Language in, const AnyMove& move) {
        return describe_move(in, G{}, any_cast<const Move&>(move));
    };
}

template <Playable G>
AnySetup against_level(const AnySetup& any, std::optional<int> level) {
    const auto& setup = std::any_cast<const typename G::Setup&>(any);
    auto computer = setup.seats.computer.value_or(ComputerSeat<typename G::Level>{});
    computer.level = static_cast<typename G::Level>(level.value_or(0));
    return G::against(setup, level ? std::optional(computer) : std::nullopt);
}

template <Playable G>
void add_lessons(AnyGame& game) {
    game.read_exercise = [](std::string_view line) {
        auto exercise = G::read_exercise(line);
        return exercise ? Practised<G>(std::move(*exercise)) : Cloned<AnyMatch>();
    };
    game.judge = [](const AnyMatch& before, const AnyMove& move, const Budget& limits) {
        Exercise<G> exercise = dynamic_cast<const Practised<G>&>(before).exercise;
        const auto* tried = std::any_cast<typename G::Move>(&move);
        auto judgement = G::judge(exercise, tried ? *tried : G::answer(exercise, limits), limits);
        Practised<G> after(std::move(exercise));
        if (!judgement) {
            return Attempt{std::move(after), {}, in_words(judgement.error())};
        }
        after.judgement = *judgement;
        return Attempt{std::move(after), judgement->ruling};
    };
    game.coach = [](Language in, const AnyMatch& any) {
        const auto& now = dynamic_cast<const Practised<G>&>(any);
        Comment task = task_of(in, now.exercise);
        const Comment comment =
            now.judgement ? comment_on(in, now.exercise, *now.judgement) : Comment{};
        const std::size_t of_task = task.highlights.size();
        std::ranges::copy(comment.highlights, std::back_inserter(task.highlights));
        return Coaching{task.text, comment.text, task.highlights, of_task};
    };
    if constexpr (G::has.puzzles) {
        game.puzzle_rules = G::puzzle_rules;
        if constexpr (requires { G::puzzle_kinds; }) {
            game.puzzle_kinds = G::puzzle_kinds;
        }
        game.puzzle = [](const PuzzleId& id) {
            return Cloned<AnyMatch>(Practised<G>(G::puzzle(id)));
        };
        game.puzzle_facts = [](const PuzzleId& id) { return G::puzzle_facts(G::puzzle(id)); };
    }
}

template <Playable G>
void add_formats(AnyGame& game) {
    static constexpr auto worded = in_words<typename G::FileFault>;
    game.import_extensions = G::import_extensions;
    game.export_extensions = G::export_extensions;
    game.import_file = [](std::string_view bytes, std::string_view extension,
                          std::string_view encoding) {
        const auto read = G::import_file(bytes, extension, encoding);
        const auto hidden = [](const TranscriptOf<G>& typed) { return as_any(typed); };
        return read ? std::optional(read->map(hidden).map_error(worded)) : std::nullopt;
    };
    game.export_file = [](const AnyMatch& match, bool assisted, const GameSource& source,
                          std::string_view extension) {
        TranscriptOf<G> whole = match_in<G>(match)->transcript();
        whole.assisted = assisted;
        whole.source = source;
        return G::export_file(whole, extension).map_error(worded);
    };
    game.adapt = [](const AnyMatch& opened, const AnySetup& in_play) {
        return as_any(G::adapt(match_in<G>(opened)->transcript(),
                               std::any_cast<const typename G::Setup&>(in_play)));
    };
}

/// `Kind` is the class of the game's matches. A game with lessons has a Course.
template <Playable G, class View, class Kind = Played<G>>
AnyGame any_game(const About& about, const Course* course = nullptr) {
    static_assert(G::has.secret != std::same_as<typename G::Visible, typename G::State>);
    AnyGame game{G::id, G::has, about, G::presets, G::presets, G::sample_move, typename G::Setup{}};
    add_rules<G>(game);
    game.start = start_as<G, Kind>;
    game.icon = View::icon;
    game.badge_colour = View::badge_colour;
    game.make_view = [] { return Cloned<AnyView>(TypedView<G, View>()); };
    if constexpr (requires { &View::sound_of; }) {
        game.sound_of = [](const AnyMove& move) {
            return View::sound_of(std::any_cast<const typename G::Move&>(move));
        };
    }
    game.has_options = G::has.opponent || requires { &View::options; };
    game.has_cards = requires { &View::cards; };
    game.has_analysis_card = requires { &View::analysis_card; };
    game.has_result_card = requires { &View::result_card; };
    if constexpr (requires { &View::remarks; }) {
        game.remarks = [](Language in, const std::any& review) {
            return View::remarks(in, std::any_cast<const typename G::Review&>(review));
        };
    }
    if constexpr (G::has.lessons) {
        game.course = course;
        add_lessons<G>(game);
    }
    if constexpr (G::has.opponent) {
        game.against = against_level<G>;
    }
    if constexpr (G::has.score.has_value()) {
        if constexpr (requires { G::all_categories(); }) {
            game.categories = G::all_categories();
        } else {
            game.categories = G::categories;
        }
    }
    if constexpr (G::has.figures) {
        game.describe_figures = [](Language in, const NamedFigures& figures) {
            return describe_figures(in, G{}, figures);
        };
    }
    if constexpr (G::has.challenge) {
        game.challenges = G::challenges;
        game.challenge = [](std::string_view name) { return as_any(G::challenge(name)); };
    }
    if constexpr (G::has.formats) {
        add_formats<G>(game);
    }
    return game;
}

}  // namespace noripan
