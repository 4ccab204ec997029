#pragma once

// table: one game in progress, of any kind, and the driver that takes its turns. Here a game's
// types are hidden, so that the folders above are plain code.

#include "contract/about.hpp"
#include "contract/course.hpp"
#include "contract/scene.hpp"
#include "table/any_match.hpp"
#include "toolkit/host/sound.hpp"
#include "toolkit/paint/icons.hpp"

namespace noripan {

namespace ui {
struct Ui;
struct Column;
}  // namespace ui
namespace cli {
struct Command;
struct Report;
}  // namespace cli
namespace coding {
struct Kit;
}
namespace room {
struct RoomGame;
}

/// What a game's view may add to the panel, and to the menu.
enum class Cards { own, analysis, result, inspector, menu };

/// Holds what is neither saved nor undone, such as a cursor or half-typed text. It is made anew for
/// each game.
class AnyView {
public:
    virtual ~AnyView() = default;
    virtual Cloned<AnyView> clone() const = 0;

    virtual void board(ui::Ui& ui, const Stage& stage, const AnyMatch& match, Rect area) = 0;
    virtual void cards(Cards which, ui::Ui& ui, const Stage& stage, const AnyMatch& match,
                       ui::Column& column) = 0;
    /// Its part of the start card, which changes a draft. The answer is why that cannot start yet.
    virtual std::string options(ui::Ui& ui, AnySetup& draft, std::string_view preset,
                                ui::Column& column) = 0;
    /// Starts that draft.
    virtual void start(const Stage& stage, const AnyMatch& match, const AnySetup& draft) = 0;
    /// Whether its board takes the whole window just now, without any bar.
    virtual bool fills_window() const = 0;
};

/// The outcome of a fair draw for places.
struct DrawnOrder {
    /// For each name, from 0.
    std::vector<int> places;
    /// The draw as a game file.
    std::string file;
};

/// One of the games, as `any_game<G, View>` makes it. A function is null where the game lacks the
/// capability that it is for.
struct AnyGame {
    using Words = std::span<const std::string_view>;

    std::string_view id;
    Capabilities has;
    const About& about;
    Words presets;
    Words categories;
    std::string_view sample_move;

    AnySetup usual_setup;
    /// These two give an empty value for what is not the game's notation.
    AnySetup (*read_setup)(std::string_view) = nullptr;
    AnyMove (*read_move)(std::string_view) = nullptr;
    std::string (*write_move)(const AnyMove&) = nullptr;
    AnySetup (*with_preset)(const AnySetup&, std::string_view preset) = nullptr;
    /// The computer at a level or, with none, another person.
    AnySetup (*against)(const AnySetup&, std::optional<int> level) = nullptr;
    AnySetup (*renewed)(const AnySetup&) = nullptr;
    Terms (*terms_of)(const AnySetup&) = nullptr;
    Result<Cloned<AnyMatch>, Sentence> (*start)(const AnySetup&) = nullptr;
    /// A guest's match, from the facts of a view. Null if they are none.
    Cloned<AnyMatch> (*read_view)(const AnySetup&, const Fact&, const Situation&) = nullptr;

    /// Empty where the preset's name says it all.
    std::string (*describe_setup)(Language, const AnySetup&) = nullptr;
    std::string (*describe_move)(Language, const AnyMove&) = nullptr;
    std::string (*describe_figures)(Language, const NamedFigures&) = nullptr;

    ui::Icon icon = nullptr;
    /// A white icon stands out on it in every theme.
    Colour badge_colour;
    Cloned<AnyView> (*make_view)() = nullptr;
    /// Of a move that does not end the game, and of a loss.
    Sound (*sound_of)(const AnyMove&) = nullptr;
    Sound losing_sound = Sound::loss;
    bool has_options = false;
    bool has_cards = false;
    bool has_analysis_card = false;
    bool has_result_card = false;
    /// The moments of a review, for a replay's timeline.
    std::vector<Remark> (*remarks)(Language, const std::any& review) = nullptr;

    const Course* course = nullptr;
    Words puzzle_rules;
    Words puzzle_kinds;
    /// Null for a line that is no exercise.
    Cloned<AnyMatch> (*read_exercise)(std::string_view line) = nullptr;
    Cloned<AnyMatch> (*puzzle)(const PuzzleId&) = nullptr;
    Facts (*puzzle_facts)(const PuzzleId&) = nullptr;
    /// Without a move, it makes a right one.
    Attempt (*judge)(const AnyMatch& exercise, const AnyMove&, const Budget&) = nullptr;
    Coaching (*coach)(Language, const AnyMatch& exercise) = nullptr;

    Words challenges;
    AnyTranscript (*challenge)(std::string_view name) = nullptr;

    Words import_extensions;
    Words export_extensions;
    std::optional<Result<AnyTranscript, Sentence>> (*import_file)(
        std::string_view bytes, std::string_view extension, std::string_view encoding) = nullptr;
    Result<std::string, Sentence> (*export_file)(const AnyMatch&, bool assisted, const GameSource&,
                                                 std::string_view extension) = nullptr;
    AnyTranscript (*adapt)(const AnyMatch& opened, const AnySetup& in_play) = nullptr;

    // A game's module sets these if it has them.
    /// The subcommands under its id.
    cli::Command (*commands)() = nullptr;
    /// What `noripan info` says of its files beyond what it says of every game's.
    void (*add_info)(const AnyMatch&, Millis, Language, cli::Report&) = nullptr;
    /// Reads what it keeps in its own part of the database.
    StoreTask load_kept;
    /// Reads a file of many games, which is slow, and gives the task that keeps them there. A file
    /// with that extension goes this way by itself if it cannot be opened whole.
    StoreTask (*import_games)(const std::string& path) = nullptr;
    std::string_view database_extension;
    /// A solved exercise, as a document for its analysis board.
    AnyTranscript (*analyse_exercise)(const AnyMatch& exercise) = nullptr;
    /// How it is played between devices.
    const room::RoomGame* room = nullptr;
    /// Its bots and exercises.
    const coding::Kit* kit = nullptr;
    /// For the game that draws lots: the names in each list of people that it keeps, and a draw
    /// among 2 to 100 tidy names.
    std::map<std::string, std::vector<std::string>> (*rosters)(const std::any& kept) = nullptr;
    DrawnOrder (*draw_order)(const std::vector<std::string>& names, const Seed&) = nullptr;

    Label short_name() const { return about.short_name.value_or(about.name); }
    bool is_document(std::string_view preset) const {
        return terms_of(with_preset(usual_setup, preset)).traits.document;
    }
    Sentence category_label(std::string_view category) const;
    /// For a transcript that keeps the rules.
    Cloned<AnyMatch> match_of(const AnyTranscript& transcript) const;
};

/// In the order of the menu. games/all.cpp has the list.
std::span<const AnyGame* const> all_games();
std::vector<const AnyGame*> games_with_lessons();
std::vector<std::string_view> game_ids();
/// Null for an id that no game has.
const AnyGame* find_game(std::string_view id);

}  // namespace noripan
