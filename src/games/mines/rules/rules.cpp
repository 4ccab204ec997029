#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

#include "games/mines/rules/deal.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {
namespace {

using Reason = Refusal::Reason;
using Watch = Watcher<RuleStep>;
using Doing = RuleStep::Kind;

bool has_begun(const State& state) {
    return state.laid && state.first_click;
}

void mark(State& state, Cell cell, Cover cover) {
    const int set = cover == Cover::flagged ? 1 : 0;
    state.flags += set - (std::exchange(state.covers[cell], cover) == Cover::flagged ? 1 : 0);
    state.flags_set += set;
    if (state.flags == 0 && !has_begun(state)) {
        // Playing with flags before the start costs nothing once they are all gone.
        state.clicks = {};
        state.flags_set = 0;
    }
}

/// Opens a covered cell and spreads from zeros. Flagged cells stay shut.
void uncover(State& state, Cell first, Watch watch) {
    if (state.ground[first].mine && state.setup.race) {
        mark(state, first, Cover::flagged);
        ++state.mines_hit;
        state.just_hit = true;
        return;
    }
    if (state.ground[first].mine) {
        state.covers[first] = Cover::open;
        state.exploded = true;
        state.last_opened.push_back(first);
        watch({Doing::explode, first});
        return;
    }
    std::vector<Cell> queue{first};
    state.covers[first] = Cover::queued;
    watch({Doing::start, first, 1, queue});
    for (std::size_t taken = 0; taken < queue.size();) {
        const Cell cell = queue[taken++];
        assert(!state.ground[cell].mine && state.safe_cells_left > 0);
        state.covers[cell] = Cover::open;
        --state.safe_cells_left;
        state.last_opened.push_back(cell);
        watch({Doing::open, cell, 0, std::span(queue).subspan(taken)});
        if (state.ground[cell].mines_around > 0) {
            continue;
        }
        int joined = 0;
        for (const Cell near : state.covers.around(cell)) {
            if (can_open(state.covers[near])) {
                state.covers[near] = Cover::queued;
                queue.push_back(near);
                ++joined;
            }
        }
        watch({Doing::spread, cell, joined, std::span(queue).subspan(taken)});
    }
}

std::optional<Refusal> chord_objection(const State& state, Cell cell) {
    const auto cover_at = [&](Cell near) { return state.covers[near]; };
    const Neighbours around = state.covers.around(cell);
    if (state.covers[cell] != Cover::open) {
        return Refusal{Reason::chord_on_covered};
    }
    if (std::ranges::none_of(around, can_open, cover_at)) {
        return Refusal{Reason::chord_opens_nothing};
    }
    const int number = state.ground[cell].mines_around;
    const auto flags = static_cast<int>(std::ranges::count(around, Cover::flagged, cover_at));
    return flags == number ? std::nullopt
                           : std::optional(Refusal{Reason::chord_flag_count, number, flags});
}

void open(State& state, Cell cell, Watch watch) {
    state.first_click = state.first_click.value_or(cell);
    state.deal_failed = false;
    if (state.laid) {
        uncover(state, cell, watch);
        watch({Doing::judge});
    } else {
        watch({Doing::keep_click, cell});
    }
}

void chord(State& state, Cell cell, Watch watch) {
    watch({Doing::chord, cell});
    for (const Cell near : state.covers.around(cell)) {
        if (can_open(state.covers[near]) && !state.just_hit) {
            uncover(state, near, watch);
        }
    }
    watch({Doing::judge});
}

void count_clicks(State& state, const Touch& touch) {
    const Clicks made = touch.gesture ? touch.gesture->clicks : one_click(touch.kind);
    const auto add = [](int& count, int more) { count = std::clamp(count + more, 0, max_clicks); };
    add(state.clicks.left, made.left);
    add(state.clicks.right, made.right);
    add(state.clicks.chord, has_begun(state) ? made.chord : 0);
}

std::optional<Refusal> make(State& state, const Touch& touch, Watch watch) {
    if (auto refusal = objection(state, touch)) {
        return refusal;
    }
    count_clicks(state, touch);
    state.last_opened.clear();
    state.just_hit = false;
    const Cell cell = touch.cell;
    switch (touch.kind) {
    case Touch::Kind::open: open(state, cell, watch); break;
    case Touch::Kind::chord: chord(state, cell, watch); break;
    case Touch::Kind::flag:
        mark(state, cell, state.covers[cell] == Cover::covered ? Cover::flagged : Cover::covered);
        break;
    case Touch::Kind::question: mark(state, cell, Cover::questioned); break;
    case Touch::Kind::rest: break;
    }
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Layout& layout, Watch watch) {
    if (!is_fair_layout(layout, state.setup, state.first_click.value_or(Cell{}))) {
        return Refusal{Reason::bad_layout};
    }
    const GridSize size = state.ground.size();
    for (int laid = 0; const int index : layout.mines) {
        state.ground[size.cell_at(index)].mine = true;
        watch({Doing::lay, size.cell_at(index), ++laid});
    }
    for (int counted = 0; const int index : layout.mines) {
        for (const Cell near : state.ground.around(size.cell_at(index))) {
            ++state.ground[near].mines_around;
        }
        watch({Doing::count, size.cell_at(index), ++counted});
    }
    state.laid = true;
    if (state.first_click) {
        uncover(state, *state.first_click, watch);
        watch({Doing::judge});
    }
    return std::nullopt;
}

std::optional<Refusal> make(State& state, NoLayout /*move*/, Watch /*watch*/) {
    if (!state.setup.no_guess || state.setup.origin != Origin::dealt) {
        return Refusal{Reason::bad_layout};
    }
    state.first_click.reset();
    state.deal_failed = true;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Position& position, Watch /*watch*/) {
    const GridSize size = state.covers.size();
    if (state.setup.origin != Origin::imported || std::ssize(position.faces) != size.count()) {
        return Refusal{Reason::bad_layout};
    }
    for (const Cell cell : AllCells(size)) {
        if (const Face face = position.faces[size.index_of(cell)]; is_number(face)) {
            state.covers[cell] = Cover::open;
            state.ground[cell].mines_around = static_cast<std::uint8_t>(face);
        } else if (face == Face::flag) {
            mark(state, cell, Cover::flagged);
        }
    }
    state.position_only = true;
    return std::nullopt;
}

Face plain_face(const State& state, Cell cell) {
    switch (state.covers[cell]) {
    case Cover::covered:
    case Cover::queued: return Face::covered;
    case Cover::flagged: return Face::flag;
    case Cover::questioned: return Face::question;
    case Cover::open: break;
    }
    return Face{state.ground[cell].mines_around};
}

}  // namespace

Clicks one_click(Touch::Kind kind) {
    switch (kind) {
    case Touch::Kind::open: return {.left = 1};
    case Touch::Kind::flag:
    case Touch::Kind::question: return {.right = 1};
    case Touch::Kind::chord: return {.chord = 1};
    case Touch::Kind::rest: break;
    }
    return {};
}

std::optional<Refusal> objection(const State& state, const Touch& touch) {
    if (!state.covers.size().contains(touch.cell)) {
        return Refusal{Reason::outside};
    }
    // A gesture has times of its own, and in a race only the host's count.
    if (state.setup.race && (touch.gesture || touch.kind == Touch::Kind::rest)) {
        return Refusal{Reason::out_of_turn};
    }
    if (touch.kind == Touch::Kind::rest) {
        return std::nullopt;
    }
    if (state.position_only && opens_cells(touch.kind)) {
        return Refusal{Reason::position_only};
    }
    if (touch.kind == Touch::Kind::chord) {
        return chord_objection(state, touch.cell);
    }
    const Cover cover = state.covers[touch.cell];
    if (cover == Cover::open) {
        return Refusal{Reason::already_open};
    }
    const bool flag_in_the_way = touch.kind == Touch::Kind::open && cover == Cover::flagged;
    return flag_in_the_way ? std::optional(Refusal{Reason::flagged}) : std::nullopt;
}

std::vector<Cell> cells_opened_by(const Move& move, const State& state) {
    const auto* touch = std::get_if<Touch>(&move);
    if (touch == nullptr || !opens_cells(touch->kind)) {
        return {};
    }
    if (touch->kind == Touch::Kind::open) {
        return {touch->cell};
    }
    std::vector<Cell> cells;
    std::ranges::copy_if(state.covers.around(touch->cell), std::back_inserter(cells),
                         [&](Cell near) { return can_open(state.covers[near]); });
    return cells;
}

int percent_cleared(const Visible& game) {
    const auto [size, mines] = game.setup.board;
    return static_cast<int>(100 * std::ranges::count_if(game.faces.values(), is_number) /
                            (size.count() - mines));
}

std::optional<Face> face_at(const State& state, Cell cell) {
    return state.covers.size().contains(cell) ? std::optional(plain_face(state, cell))
                                              : std::nullopt;
}

Face face_with_mines(const State& state, Cell cell) {
    const Cover cover = state.covers[cell];
    if (!state.ground[cell].mine) {
        return cover == Cover::flagged && state.laid ? Face::wrong_flag : plain_face(state, cell);
    }
    if (cover == Cover::open) {
        return Face::hit;
    }
    return cover == Cover::flagged ? Face::flagged_mine : Face::mine;
}

Result<State, Refusal> Game::start(const Setup& setup) {
    const auto [size, mines] = setup.board;
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_side) {
        return unexpected(Refusal{Reason::bad_size, max_side});
    }
    if (mines < 0 || mines >= size.count()) {
        return unexpected(Refusal{Reason::too_many_mines, size.count() - 1, mines});
    }
    return State{.setup = setup,
                 .covers = Grid<Cover>(size),
                 .ground = Grid<Ground>(size),
                 .safe_cells_left = size.count() - mines};
}

std::optional<Refusal> Game::apply(State& state, const Move& move, Watch watch) {
    if (outcome(state).over()) {
        return Refusal{Reason::game_over};
    }
    if (std::holds_alternative<Touch>(move) == awaits_deal(state)) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind, watch); }, move);
}

bool Game::awaits_deal(const State& state) {
    const bool due = state.first_click || state.setup.origin != Origin::dealt;
    return due && !state.laid && !state.position_only;
}

Outcome Game::outcome(const State& state) {
    if (state.exploded) {
        return {Status::lost};
    }
    return {state.safe_cells_left == 0 ? Status::won : Status::playing};
}

bool Game::clock_runs(const State& state) {
    return has_begun(state) && !outcome(state).over();
}

void Game::stamp(State& state, Millis time) {
    constexpr std::chrono::seconds first_hold{5};
    // By then a hold outlasts any race.
    constexpr int most_doublings = 12;
    if (state.just_hit) {
        state.held_until = time + first_hold * (1 << std::min(state.mines_hit - 1, most_doublings));
    }
}

std::optional<std::int64_t> Game::score(const State& state, Millis time) {
    return preset_of(state.setup) == custom_preset ? std::nullopt : std::optional(time.count());
}

Visible Game::observe(const State& state, Viewer /*viewer*/) {
    // A racer who has finished is shown no mine, since others have not.
    const bool won = outcome(state).status == Status::won && !state.setup.race;
    Grid<Face> faces(state.covers.size());
    for (const Cell cell : faces.cells()) {
        if (state.exploded) {
            faces[cell] = face_with_mines(state, cell);
        } else {
            faces[cell] = won && state.ground[cell].mine ? Face::flag : plain_face(state, cell);
        }
    }
    return {.setup = state.setup,
            .faces = std::move(faces),
            .mines_left = won ? 0 : state.setup.board.mines - state.flags,
            .begun = has_begun(state),
            .position_only = state.position_only,
            .deal_failed = state.deal_failed,
            .outcome = outcome(state)};
}

}  // namespace noripan::mines
