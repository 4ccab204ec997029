#include <algorithm>

#include "games/mines/deal.hpp"
#include "games/mines/game.hpp"

namespace noripan::mines {
namespace {

using Reason = Refusal::Reason;

int count_around(const State& state, Cell cell, Cover cover) {
    return static_cast<int>(std::ranges::count(state.covers.around(cell), cover,
                                               [&](Cell near) { return state.covers[near]; }));
}

/// Opens a covered cell and spreads from zeros. Flagged cells stay shut.
void uncover(State& state, Cell first) {
    state.covers[first] = Cover::open;
    if (state.ground[first].mine) {
        state.exploded = true;
        return;
    }
    std::vector<Cell> opened{first};
    while (!opened.empty()) {
        const Cell cell = opened.back();
        opened.pop_back();
        --state.safe_cells_left;
        if (state.ground[cell].mines_around > 0) {
            continue;
        }
        for (const Cell near : state.covers.around(cell)) {
            if (state.covers[near] == Cover::covered) {
                state.covers[near] = Cover::open;
                opened.push_back(near);
            }
        }
    }
}

std::optional<Refusal> open(State& state, Cell cell) {
    if (state.covers[cell] != Cover::covered) {
        return Refusal{state.covers[cell] == Cover::open ? Reason::already_open : Reason::flagged};
    }
    if (state.laid) {
        uncover(state, cell);
    } else {
        state.first_click = cell;
        state.deal_failed = false;
    }
    return std::nullopt;
}

std::optional<Refusal> flag(State& state, Cell cell) {
    Cover& cover = state.covers[cell];
    if (cover == Cover::open) {
        return Refusal{Reason::already_open};
    }
    cover = cover == Cover::covered ? Cover::flagged : Cover::covered;
    state.flags += cover == Cover::flagged ? 1 : -1;
    return std::nullopt;
}

std::optional<Refusal> chord(State& state, Cell cell) {
    if (state.covers[cell] != Cover::open) {
        return Refusal{Reason::chord_on_covered};
    }
    if (count_around(state, cell, Cover::covered) == 0) {
        return Refusal{Reason::chord_opens_nothing};
    }
    const int number = state.ground[cell].mines_around;
    if (const int flags = count_around(state, cell, Cover::flagged); flags != number) {
        return Refusal{Reason::chord_flag_count, number, flags};
    }
    for (const Cell near : state.covers.around(cell)) {
        if (state.covers[near] == Cover::covered) {
            uncover(state, near);
        }
    }
    return std::nullopt;
}

std::optional<Refusal> make(State& state, Touch touch) {
    if (!state.covers.size().contains(touch.cell)) {
        return Refusal{Reason::outside};
    }
    switch (touch.kind) {
    case Touch::Kind::open: return open(state, touch.cell);
    case Touch::Kind::flag: return flag(state, touch.cell);
    case Touch::Kind::chord: break;
    }
    return chord(state, touch.cell);
}

std::optional<Refusal> make(State& state, const Layout& layout) {
    const Cell first_click = state.first_click.value();
    if (!is_fair_layout(layout, state.setup, first_click)) {
        return Refusal{Reason::bad_layout};
    }
    for (const int index : layout.mines) {
        const Cell mine = state.ground.size().cell_at(index);
        state.ground[mine].mine = true;
        for (const Cell near : state.ground.around(mine)) {
            ++state.ground[near].mines_around;
        }
    }
    state.laid = true;
    uncover(state, first_click);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, NoLayout /*move*/) {
    if (!state.setup.no_guess) {
        return Refusal{Reason::bad_layout};
    }
    state.first_click.reset();
    state.deal_failed = true;
    return std::nullopt;
}

Face plain_face(const State& state, Cell cell) {
    if (state.covers[cell] == Cover::open) {
        return Face{state.ground[cell].mines_around};
    }
    return state.covers[cell] == Cover::flagged ? Face::flag : Face::covered;
}

}  // namespace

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
        return Refusal{Reason::bad_size, max_side};
    }
    if (mines < 0 || mines >= size.count()) {
        return Refusal{Reason::too_many_mines, size.count() - 1, mines};
    }
    return State{.setup = setup,
                 .covers = Grid<Cover>(size),
                 .ground = Grid<Ground>(size),
                 .safe_cells_left = size.count() - mines};
}

std::optional<Refusal> Game::apply(State& state, const Move& move) {
    if (outcome(state).over()) {
        return Refusal{Reason::game_over};
    }
    if (std::holds_alternative<Touch>(move) != (turn(state) == Turn::person)) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind); }, move);
}

Turn Game::turn(const State& state) {
    return state.first_click && !state.laid ? Turn::dealer : Turn::person;
}

Outcome Game::outcome(const State& state) {
    if (state.exploded) {
        return {Status::lost};
    }
    return {state.safe_cells_left == 0 ? Status::won : Status::playing};
}

bool Game::clock_runs(const State& state) {
    return state.laid && !outcome(state).over();
}

std::optional<std::int64_t> Game::score(const State& state, Millis time) {
    return preset_of(state.setup) == custom_preset ? std::nullopt : std::optional(time.count());
}

Visible Game::observe(const State& state, Viewer /*viewer*/) {
    const bool won = outcome(state).status == Status::won;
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
            .laid = state.laid,
            .deal_failed = state.deal_failed,
            .outcome = outcome(state)};
}

}  // namespace noripan::mines
