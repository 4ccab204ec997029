#include "games/ladder/view/form/rota_controls.hpp"

#include "base/unicode.hpp"
#include "games/ladder/groups/tasks.hpp"
#include "games/ladder/rules/rota.hpp"
#include "games/ladder/text/form.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

void known_duties(Ui& ui, Draft& draft, std::span<const PastDraw> draws, Column& column) {
    // With how many its last draw picked.
    std::map<std::string, std::size_t> duties;
    for (const PastDraw& draw : draws) {
        if (counts_for_a_rota(draw) && !draw.shares.empty()) {
            duties[draw.rota] =
                draw.all_revealed ? draw.shares.front().names.size() : duties[draw.rota];
        }
    }
    if (duties.size() == 1 && duties.contains(draft.rota_name())) {
        return;
    }
    const int across = std::max(static_cast<int>(column.width / 110), 1);
    Rect row;
    for (int place = 0; const auto& [duty, picked] : duties) {
        row = place % across == 0 ? column.take(28, 4) : row;
        if (button(ui, "ladder/rota/" + duty, row.column(place++ % across, across, 4),
                   duty.empty() ? ui.say(words::no_duty) : excerpt(duty, 12),
                   {.selected = duty == draft.rota_name(), .text_size = size::small_text})) {
            draft.rota = duty;
            draft.stakes.chosen = picked > 0 ? static_cast<int>(picked) : draft.stakes.chosen;
            ui.screen.unfinished = true;
        }
    }
}

}  // namespace

void rota_controls(Ui& ui, const Scene<Game>& scene, Draft& draft, Column& column) {
    const std::span draws = draft.past_draws(groups_in(scene));
    known_duties(ui, draft, draws, column);
    text_field(ui, "ladder/rota", column.take(30, 6), ui.say(words::duty_placeholder), draft.rota);
    const std::string rota = draft.rota_name();
    const auto last = std::find_if(draws.rbegin(), draws.rend(), [&](const PastDraw& draw) {
        return draw.rota == rota && counts_for_a_rota(draw);
    });
    if (last == draws.rend()) {
        return;
    }
    const std::string& group = draft.among(groups_in(scene))->first;
    const std::vector due = turns_due(regulars_of(draft.roster(), {}), rota, draws);
    const Rect line = column.take(20, 2);
    const std::string so_far =
        ui.say(words::turns_so_far, static_cast<int>(std::ranges::count(due, 0)),
               static_cast<int>(due.size()));
    ui.paint.text(line, so_far, {ui.theme.dim, size::small_text});
    ui.report("ladder/rota-progress", line, so_far);
    const Rect row = column.take(28, size::gap);
    if (button(ui, "ladder/rota-reset", row.column(0, 2, 4), ui.say(words::reset_rota),
               {.enabled = !last->shares.empty(), .text_size = size::small_text})) {
        const PastDraw reset{.seal = fmt::format("reset {}", draws.size()),
                             .day = draft.today(),
                             .title = rota,
                             .starts_round = true,
                             .rota = rota};
        scene.ask(AskStore{scene.game, add_to_history({group, reset})});
    }
    if (button(ui, "ladder/rota-undo", row.column(1, 2, 4), ui.say(words::undo_rota),
               {.text_size = size::small_text})) {
        scene.ask(AskStore{scene.game, give_turns_back({group, *last})});
    }
    ui.explain(row.column(1, 2, 4), ui.say(words::undo_rota_note));
}

}  // namespace noripan::ladder
