#include "table/any_game.hpp"

#include <algorithm>

namespace noripan {

AnyMatch::AnyMatch(const AnyGame* its_game, AnySetup its_setup)
    : game(its_game), setup(std::move(its_setup)), terms(game->terms_of(setup)) {}

std::string AnyMatch::move_text(std::size_t index) const {
    return game->write_move(move(index));
}

int AnyMatch::moves_by(Turn mover) const {
    int moves = 0;
    for (std::size_t index = 0; index < played(); ++index) {
        moves += step(index).by == mover ? 1 : 0;
    }
    return moves;
}

bool AnyMatch::is_full() const {
    return std::cmp_greater_equal(played(), game->has.max_moves) && turn() == Turn::person;
}

Sentence AnyGame::category_label(std::string_view category) const {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(categories, category) - categories.begin());
    if (about.name_category != nullptr) {
        return [name = about.name_category, index](Language in) { return name(in, index); };
    }
    const std::span labels = about.categories.empty() ? about.presets : about.categories;
    return labels[index];
}

Cloned<AnyMatch> AnyGame::match_of(const AnyTranscript& transcript) const {
    Cloned<AnyMatch> match = start(transcript.setup).value();
    for (const auto& [move, time] : transcript.moves) {
        [[maybe_unused]] const Sentence refusal = match->add(move, time);
        assert(!refusal);
    }
    return match;
}

std::vector<const AnyGame*> games_with_lessons() {
    std::vector games(all_games().begin(), all_games().end());
    std::erase_if(games, [](const AnyGame* game) { return game->course == nullptr; });
    return games;
}

std::vector<std::string_view> game_ids() {
    std::vector<std::string_view> ids;
    std::ranges::transform(all_games(), std::back_inserter(ids), &AnyGame::id);
    return ids;
}

const AnyGame* find_game(std::string_view id) {
    const auto found = std::ranges::find(all_games(), id, &AnyGame::id);
    return found != all_games().end() ? *found : nullptr;
}

}  // namespace noripan
