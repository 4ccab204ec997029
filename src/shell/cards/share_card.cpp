#include "shell/cards/share_card.hpp"

#include "shell/text/records.hpp"
#include "state/daily.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float offer_height = 30;
constexpr float offer_gap = 6;

bool is_todays_daily(const ShellPass& pass) {
    const GameChoice game = pass.state.current;
    return shown_info(pass.state).seed ==
           daily_seed(pass.today(), id_of(game),
                      with_current_table(pass.state, []<class G>(const Table<G>& table) {
                          return category_of<G>(table.match.setup());
                      }));
}

}  // namespace

void share_card(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const GameState& state = pass.state;
    const auto offer = [&](std::string_view id, Rect rect, const Label& label,
                           ButtonLook look = {}) {
        look.text_size = size::small_text;
        return button(ui, id, rect, ui.say(label), look);
    };
    card(ui, column, ui.say(text::share), [&](Column& body) {
        const bool over = shown_outcome(state).over();
        const bool has_daily =
            !state.replay && capabilities_of(state.current).score &&
            shown_players(state) != Players::no_contest &&
            (is_todays_daily(pass) || !is_challenge(shown_info(state).seed, state.current));
        const bool has_retry = can_retry(state) && (over || state.replay);
        if (has_daily) {
            const Rect daily = body.take(offer_height, offer_gap);
            if (offer("daily", daily, text::daily_game, {.selected = is_todays_daily(pass)})) {
                pass.actions.emplace_back(StartDaily{pass.today()});
            }
            ui.explain(daily, ui.say(text::daily_note));
        }
        if (const int count = (has_retry ? 1 : 0) + (state.replay ? 0 : 1); count > 0) {
            const Rect row = body.take(offer_height, offer_gap);
            if (has_retry) {
                const Rect retry = row.column(0, count, offer_gap);
                if (offer("retry", retry, text::retry)) {
                    pass.actions.emplace_back(Retry{});
                }
                ui.explain(retry, ui.say(text::retry_note));
            }
            if (!state.replay && offer("replay", row.column(count - 1, count, offer_gap),
                                       text::replay, {.enabled = over})) {
                pass.actions.emplace_back(StartReplay{});
            }
        }
        const Rect out = body.take(offer_height, offer_gap);
        if (offer("save", out.column(0, 2, offer_gap), text::save_game)) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::save_game, pass.today()});
        }
        if (offer("copy", out.column(1, 2, offer_gap), text::copy_game)) {
            pass.actions.emplace_back(ExportGame{});
        }
        if (secrecy::given_away_by_export(state)) {
            ui.explain(out, ui.say(text::export_marks));
        }
        const Rect in = body.take(offer_height);
        if (offer("open", in.column(0, 2, offer_gap), text::open_game)) {
            pass.actions.emplace_back(ChooseFile{FilePurpose::open_game});
        }
        if (offer("paste", in.column(1, 2, offer_gap), text::paste_game)) {
            pass.actions.emplace_back(RequestIo{io::OpenText{ui.host.clipboard()}});
        }
    });
}

}  // namespace noripan::ui
