#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

// The cards of the Records page. Each draws nothing where it would have nothing to say.
namespace noripan::ui {

void presets_card(const ShellPass& pass, const RecordsView& view, Column& column);
/// Where a preset's games differ, as by the computer's level and the rule.
void setups_card(const ShellPass& pass, const RecordsView& view, Column& column);
void head_to_head_card(const ShellPass& pass, const RecordsView& view, Column& column);
void top_ten_card(const ShellPass& pass, const RecordsView& view, Column& column);
// These two reach down to `bottom`, if they would end above it.
void progress_card(const ShellPass& pass, const RecordsView& view, Column& column, float bottom);
void history_card(const ShellPass& pass, const RecordsView& view, Column& column, float bottom);
void import_card(const ShellPass& pass, const LibraryImport& import, Column& column);

inline void load_records(const ShellPass& pass, RecordsQuery query, int page = 0) {
    query.page = page;
    pass.actions.emplace_back(RequestIo{io::LoadRecords{std::move(query)}});
}

/// A stored setup in the player's words. Empty where the preset's name says it all.
inline std::string describe_setup(Language in, const AnyGame* game, const std::string& stored) {
    const AnySetup setup = game->read_setup(stored);
    return setup.has_value() ? game->describe_setup(in, setup) : stored;
}

/// Tabs for one of the query's choices, which load the records again.
template <class Enum, std::size_t count>
void query_tabs(const ShellPass& pass, std::string_view id, Rect rect, const RecordsQuery& query,
                Enum RecordsQuery::*choice, const std::array<std::string_view, count>& names,
                const std::array<Label, count>& labels) {
    if (const auto picked = segmented(pass.ui, id, rect, choices(pass.ui, names, labels),
                                      static_cast<int>(query.*choice))) {
        RecordsQuery changed = query;
        changed.*choice = static_cast<Enum>(*picked);
        load_records(pass, changed);
    }
}

}  // namespace noripan::ui
