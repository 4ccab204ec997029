#include <fstream>
#include <iostream>
#include <sstream>

#include "omok_tuner/fit.hpp"
#include "omok_tuner/spsa.hpp"

namespace noripan::omok::tuner {
namespace {

constexpr std::string_view usage =
    R"(Tunes Omok's engine by self-play. Results go to standard output.
  omok_tuner start                                  weights that know nothing, as in weights.inc
  omok_tuner alpha-beta WEIGHTS NODES GAMES SEED    games of every rule and size, one on each line
  omok_tuner tree WEIGHTS VISITS GAMES SEED         the same, by a best-first search
  omok_tuner fit WEIGHTS EPOCHS RATE GAMES_FILE...  the weights, trained further
  omok_tuner search WEIGHTS NODES PAIRS SEED        the numbers of selectivity.hpp
  omok_tuner match WEIGHTS NODES PAIRS SEED RIVAL   the score against other weights, by rule
)";

using FixedNumbers = std::array<std::int16_t, sizeof(Weights) / sizeof(std::int16_t)>;

std::ifstream opened(const std::string& path) {
    std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("Cannot read " + path);
    }
    return file;
}

Weights read_weights(const std::string& path) {
    std::ifstream file = opened(path);
    FixedNumbers numbers{};
    std::string heading;
    std::getline(file, heading);
    char comma = 0;
    for (std::int16_t& number : numbers) {
        file >> number >> comma;
    }
    if (!file) {
        throw std::runtime_error(path + " holds too few weights");
    }
    return std::bit_cast<Weights>(numbers);
}

void print_weights(const Weights& weights) {
    std::cout << "// Written by omok_tuner, in the order of weights.hpp.\n";
    int count = 0;
    for (const int number : std::bit_cast<FixedNumbers>(weights)) {
        std::cout << number << (++count % 16 == 0 ? ",\n" : ",");
    }
    std::cout << '\n';
}

std::vector<PlayedGame> read_games(std::span<const std::string> paths) {
    std::vector<PlayedGame> games;
    for (const std::string& path : paths) {
        std::ifstream file = opened(path);
        for (PlayedGame game; file >> game;) {
            games.push_back(game);
        }
    }
    return games;
}

void print_match(const Player& player, const Player& rival, int pairs, Random& random) {
    for (const Rule rule : every_rule) {
        float total = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            total += play_pair(even_opening(rule, player, random), player, rival);
        }
        std::cout << rule_names[rule] << ' ' << total / static_cast<float>(pairs) << '\n';
    }
}

bool run(const std::vector<std::string>& words) {
    if (words.size() == 1 && words[0] == "start") {
        print_weights(untrained_weights());
        return true;
    }
    if (words.size() >= 5 && words[0] == "fit") {
        print_weights(fit(read_weights(words[1]), read_games(std::span(words).subspan(4)),
                          std::stoi(words[2]), std::stof(words[3]), std::cerr));
        return true;
    }
    if (words.size() < 5) {
        return false;
    }
    const std::vector<Network> networks = networks_of(read_weights(words[1]));
    const Player player{networks, {}, std::stoi(words[2])};
    const int count = std::stoi(words[3]);
    Random random(words[4]);
    if (words[0] == "alpha-beta" || words[0] == "tree") {
        const Teacher teacher = words[0] == "tree" ? Teacher::tree : Teacher::alpha_beta;
        for (int game = 0; game < count; ++game) {
            std::cout << practice_game(player, teacher, random) << std::flush;
        }
    } else if (words[0] == "search") {
        tune_selectivity(player, count, random, std::cout);
    } else if (words[0] == "match" && words.size() == 6) {
        print_match(player, {networks_of(read_weights(words[5])), {}, player.nodes}, count, random);
    } else {
        return false;
    }
    return true;
}

}  // namespace
}  // namespace noripan::omok::tuner

int main(int count, char** words) {
    try {
        if (noripan::omok::tuner::run({words + 1, words + count})) {
            return 0;
        }
        std::cerr << noripan::omok::tuner::usage;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 2;
}
