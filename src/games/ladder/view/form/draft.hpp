#pragma once

#include "contract/scene.hpp"
#include "games/ladder/formats/classes.hpp"
#include "games/ladder/formats/list_file.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/formats/trimming.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/text/stakes.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ladder {

/// The file that the names came from, kept so that it can be read another way.
struct Source {
    std::string file_name;
    std::string bytes;
    ListFile file;
    std::size_t sheet = 0;

    bool awaits_encoding() const { return file.basis == DecodedText::Basis::suggested; }
};

/// What has been entered on the form, and the group that it comes to. It is kept in the game's
/// settings, so it outlasts the draw and the program.
class Draft {
public:
    Draft(const Scene<Game>& scene, Day today);
    void remember(const Scene<Game>& scene);

    /// The names as typed, and what the player has said about them.
    struct People {
        std::string text;
        /// The key of the reading that the player chose.
        std::string column;
        Corrections corrections;
        std::set<std::string> absent;
        Pairs apart;
        /// The label or the number of the column that teams are balanced on.
        std::string balanced_on;
        /// What to call the group once it is saved.
        std::string name;
        /// The text is from a file or a paste, and may hold what must be neither stored nor shown.
        bool brought = false;
    };

    People people;
    std::string title;
    Stakes stakes;
    bool by_turns = false;
    std::string rota;
    /// Whose teammates to avoid: the last teams', or those of the last before today, for a redraw.
    enum class Avoid { none, last, before_today };
    Avoid avoid = Avoid::none;
    /// Otherwise the names show as text.
    bool shows_checks = false;
    std::optional<Source> source;
    /// Why the last paste or file was not taken.
    std::optional<ListError> refused;

    /// Each of these replaces the people, unless it is refused.
    bool take_text(std::string text);
    void take_file(std::string file_name, std::string bytes, const std::string& encoding = "");
    void take_sheet(std::size_t sheet);
    void take_class(const SchoolClass& chosen);
    void take_group(const std::string& name, const SavedGroup& group);

    const Result<NameList, ListError>& list();
    /// Null while the names cannot be read.
    const Reading* reading();
    /// Empty while the names cannot be read.
    const Roster& roster();
    bool is_present(const Entry& entry) const;
    int present();
    /// Whether the reader left something out, doubts something, or found a table.
    bool needs_checking();
    std::optional<std::size_t> balanced_column();
    /// Empty unless the list has several.
    const std::vector<SchoolClass>& classes();
    bool awaits_class() { return !classes().empty() && std::ssize(roster().names()) > max_players; }
    std::string rota_name() const;
    /// Null if there are none.
    const PastDraw* teams_to(Avoid which, const SavedGroups& groups);
    bool takes_turns() const { return by_turns && stakes.picks(); }

    /// The people as they may be stored and shown: of a brought text, only what a draw uses.
    People kept();
    /// Whether `kept` leaves something out.
    bool holds_more() { return people.brought && trimmed_list().has_value(); }
    void drop_the_rest();

    /// For saving under a name. A group that is stored whole stays so while its text is the same.
    SavedGroup as_saved(const SavedGroups& groups, const std::string& name);
    /// Whether a group is stored with more than its names, which only the player may drop.
    bool holds_more(const SavedGroup& group) {
        return group.extent != SavedGroup::Extent::trimmed && read(group).holds_more;
    }
    /// The group, with its people called as the form calls them. Valid until the next call.
    const SavedGroup& as_shown(const SavedGroup& group);
    /// Of the saved group that these people are.
    std::span<const PastDraw> past_draws(const SavedGroups& groups);
    /// The saved group that has these names, or that has this name and most of them.
    const SavedGroups::value_type* among(const SavedGroups& groups);
    /// Whether saving over a group would keep everyone in it.
    bool has_all_of(const SavedGroup& group) { return share_kept(group) == 1; }
    /// Names that turn out to be a saved group's get back what was said about them.
    void recall(const SavedGroups& groups);
    Result<Group, StakesError> group(Language in, const SavedGroups& groups);
    Day today() const { return today_; }

private:
    struct ReadRoster {
        std::string column;
        Corrections corrections;
        Roster as_read;
        Roster roster;
        std::vector<SchoolClass> classes = classes_in(roster);
        /// With the column that was balanced then.
        std::optional<std::pair<std::optional<std::size_t>, std::optional<TrimmedList>>> trimmed;
    };

    struct ReadGroup {
        std::set<std::string> keys;
        bool holds_more = true;
        bool had_contacts = false;
    };

    const std::optional<TrimmedList>& trimmed_list();
    const ReadGroup& read(const SavedGroup& group);
    /// The share of a group's people who are on the form too.
    double share_kept(const SavedGroup& group);
    void recall_column(const SavedGroups& groups);
    void take_details(const std::string& name, const SavedGroup& group);

    Day today_;
    /// The group whose details have been taken already.
    std::string recalled_;
    /// The text, and what was read from it.
    std::optional<std::pair<std::string, Result<NameList, ListError>>> read_;
    std::optional<ReadRoster> roster_;
    /// By a group's column and text.
    std::map<std::pair<std::string, std::string>, ReadGroup> read_groups_;
    /// A group as it is stored, and as it is shown.
    std::optional<std::pair<SavedGroup, SavedGroup>> shown_group_;
    bool just_restored_ = true;
};

}  // namespace noripan::ladder
