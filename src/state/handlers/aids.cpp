#include "state/handlers/aids.hpp"

#include "state/handlers/pages.hpp"

namespace noripan::handlers {
namespace {

template <class G>
void take_findings(Table<G>& table, const Findings<G>& found) {
    const auto take = [&](auto Findings<G>::*kind, Ticket position) {
        if ((found.*kind).about(position)) {
            table.findings.*kind = found.*kind;
        }
    };
    take(&Findings<G>::solution, table.ticket);
    take(&Findings<G>::analysis, table.ticket);
    take(&Findings<G>::hint, table.ticket);
    take(&Findings<G>::review, reviewed_position(table).value_or(0));
}

}  // namespace

void on(GameState& state, SetOverlays set, Instant now) {
    with_shown_table(state, [&]<class G>(Table<G>& table) {
        if (set.overlays.analysis && !Analysed<G>) {
            set.overlays.analysis = false;
            on(state, SetNotice{notice::NoAnalysis{}}, now);
        }
        if (!set.overlays.analysis) {
            table.findings.analysis = {};
        }
        table.overlays = set.overlays;
        table.failed_job.reset();
    });
}

void on(GameState& state, AskHint /*ask*/, Instant now) {
    with_current_table(state, [&]<class G>(Table<G>& table) {
        if (!Hinted<G>) {
            on(state, SetNotice{notice::NoHint{}}, now);
        } else if (state.page == Page::game && can_hint(table)) {
            table.hint_asked_at = table.ticket;
            table.refusal.reset();
        }
    });
}

void on(GameState& state, const Games::Any<Studied>& studied, Instant /*now*/) {
    std::visit(
        [&]<class G>(const Studied<G>& one) {
            take_findings(table_of<G>(state), one.findings);
            if (auto* replay = state.replay ? std::get_if<Table<G>>(&*state.replay) : nullptr) {
                take_findings(*replay, one.findings);
            }
        },
        studied);
}

}  // namespace noripan::handlers
