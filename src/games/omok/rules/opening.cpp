#include "games/omok/rules/opening.hpp"

#include <algorithm>

#include "games/omok/rules/symmetry.hpp"

namespace noripan::omok {
namespace {

int stones_on(const Position& position) {
    return static_cast<int>(position.played().size());
}

}  // namespace

Side Opening::player_to_act(const Position& position) const {
    return duty_ == Duty::play ? player_of(position.to_move()) : actor_;
}

std::optional<int> Opening::reach(const Position& position) const {
    const bool limited = rule_ == OpeningRule::taraguchi && duty_ == Duty::place_stone;
    return limited ? std::optional(stones_on(position)) : std::nullopt;
}

bool Opening::allows(const Position& position, Cell point) const {
    if (duty_ == Duty::pick_fifth) {
        return std::ranges::count(offers_, point) > 0;
    }
    const int middle = position.marks().size().width / 2;
    const auto limit = reach(position);
    return (duty_ == Duty::play || duty_ == Duty::place_stone) &&
           (!limit || steps_between(point, {middle, middle}) <= *limit);
}

bool Opening::can_extend(const Position& position) const {
    return duty_ == Duty::choose_colour &&
           stones_on(position) == (rule_ == OpeningRule::swap2 ? 3 : 4);
}

bool Opening::repeats_an_offer(const Position& position, Cell point) const {
    // A symmetry of the stones keeps their centre of gravity, so all is measured from there.
    const std::vector<Cell>& stones = position.played();
    Cell sum;
    for (const Cell stone : stones) {
        sum = sum + stone;
    }
    const auto offset = [&](Cell cell) { return cell * stones_on(position) + sum * -1; };
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        const auto is_image = [&](Cell from, Cell to) {
            return turned(offset(from), symmetry, 1) == offset(to);
        };
        const auto has_image = [&](Cell stone) {
            return std::ranges::any_of(stones, [&](Cell other) {
                return is_image(stone, other) && position.marks()[stone] == position.marks()[other];
            });
        };
        if (std::ranges::all_of(stones, has_image) &&
            std::ranges::any_of(offers_, [&](Cell offer) { return is_image(offer, point); })) {
            return true;
        }
    }
    return false;
}

void Opening::follow_stone(const Position& after) {
    const int stones = stones_on(after);
    if (duty_ == Duty::pick_fifth) {
        duty_ = Duty::play;
        offers_.clear();
    } else if (duty_ == Duty::place_stone &&
               (rule_ == OpeningRule::taraguchi || stones == 3 || stones == 5)) {
        duty_ = Duty::choose_colour;
        actor_ = opponent(actor_);
    }
}

void Opening::take(Side colour, const Position& position) {
    swapped_ = colour != actor_;
    actor_ = player_of(position.to_move());
    const bool goes_on = rule_ == OpeningRule::taraguchi && stones_on(position) < 5;
    duty_ = goes_on ? Duty::place_stone : Duty::play;
}

void Opening::extend() {
    duty_ = rule_ == OpeningRule::swap2 ? Duty::place_stone : Duty::offer_fifth;
}

void Opening::offer(Cell point) {
    offers_.push_back(point);
    if (offers_.size() == fifth_moves) {
        duty_ = Duty::pick_fifth;
        actor_ = opponent(actor_);
    }
}

std::optional<NamedOpening> named_opening(std::span<const Ply> plies) {
    constexpr Cell centre{7, 7};
    if (plies.size() < 3 || plies[0] != centre || !plies[1] || !plies[2]) {
        return std::nullopt;
    }
    const Cell second = *plies[1] + centre * -1;
    const bool direct = second.x == 0 || second.y == 0;
    // The third stone of each, in the order of their numbers, after h8 h9 or after h8 i9.
    const std::string_view thirds =
        direct ? "h10i10j10i9j9i8j8h7i7j7h6i6j6" : "j10j9j8j7j6i8i7i6h7h6g7g6f6";
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        if (turned(second, symmetry, 1) != Cell{direct ? 0 : 1, 1}) {
            continue;
        }
        const std::string third = point_name(turned(*plies[2], symmetry, 15));
        std::string_view rest = thirds;
        for (int number = 1; !rest.empty(); ++number) {
            if (take_listed_move(rest) == third) {
                return NamedOpening{direct, number};
            }
        }
    }
    return std::nullopt;
}

}  // namespace noripan::omok
