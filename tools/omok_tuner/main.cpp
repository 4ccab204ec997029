#include <fstream>
#include <iostream>
#include <sstream>

#include "omok_tuner/fit.hpp"
#include "omok_tuner/spsa.hpp"

namespace noripan::omok::tuner {
namespace {

constexpr std::string_view usage =
    R"(Tunes the Game engine by self-play. Results go to standard output.
  omok_tuner play WEIGHTS NODES GAMES SEED          games, one on each line
  omok_tuner fit EPOCHS GAMES_FILE...               weights, as in weights.inc
  omok_tuner search WEIGHTS NODES PAIRS SEED        the numbers of selectivity.hpp
  omok_tuner match WEIGHTS NODES PAIRS SEED RIVAL   the score against other weights
Weights are read from a file; an empty one is a network that knows nothing.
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
    return std::bit_cast<Weights>(numbers);
}

void print_weights(const Weights& weights) {
    std::cout << "// Written by omok_tuner, in the order of weights.hpp.\n";
    int count = 0;
    for (const int number : std::bit_cast<FixedNumbers>(weights)) {
        std::cout << number << (++count % features_per_side == 0 ? ",\n" : ",");
    }
    std::cout << '\n';
}

void fit_files(int epochs, std::span<const std::string> paths) {
    std::vector<Sample> samples;
    for (const std::string& path : paths) {
        std::ifstream file = opened(path);
        for (PlayedGame game; file >> game;) {
            add_samples(game, samples);
        }
    }
    print_weights(fit(samples, epochs, std::cerr));
}

bool run(const std::vector<std::string>& words) {
    if (words.size() >= 3 && words[0] == "fit") {
        fit_files(std::stoi(words[1]), std::span(words).subspan(2));
        return true;
    }
    if (words.size() < 5) {
        return false;
    }
    const Weights weights = read_weights(words[1]);
    const Player player{&weights, {}, std::stoi(words[2])};
    const int count = std::stoi(words[3]);
    Random random(words[4]);
    if (words[0] == "play") {
        for (int game = 0; game < count; ++game) {
            std::cout << play_game(even_opening(player, random), player, player) << std::flush;
        }
    } else if (words[0] == "search") {
        tune_selectivity(player, count, random, std::cout);
    } else if (words[0] == "match" && words.size() == 6) {
        const Weights rival = read_weights(words[5]);
        float total = 0;
        for (int pair = 0; pair < count; ++pair) {
            total += play_pair(player, {&rival, {}, player.nodes}, random);
        }
        std::cout << total / static_cast<float>(count) << '\n';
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
