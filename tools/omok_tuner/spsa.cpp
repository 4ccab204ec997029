#include "omok_tuner/spsa.hpp"

#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace noripan::omok::tuner {

void tune_selectivity(Player player, int pairs, Random& random, std::ostream& report) {
    using Settings = std::array<float, sizeof(Selectivity) / sizeof(float)>;
    constexpr float first_step = 0.2F;
    auto settings = std::bit_cast<Settings>(player.selectivity);
    const Settings first = settings;
    for (int pair = 1; pair <= pairs; ++pair) {
        Settings nudges{};
        Settings up{};
        Settings down{};
        for (std::size_t i = 0; i < settings.size(); ++i) {
            nudges[i] = (0.3F * first[i] + 0.05F) * (random.below(2) == 0 ? 1.0F : -1.0F);
            up[i] = std::max(0.0F, settings[i] + nudges[i]);
            down[i] = std::max(0.0F, settings[i] - nudges[i]);
        }
        Player rival = player;
        player.selectivity = std::bit_cast<Selectivity>(up);
        rival.selectivity = std::bit_cast<Selectivity>(down);
        const float lead =
            play_pair(even_opening(any_rule(random), player, random), player, rival) - 0.5F;
        const float rate =
            first_step * (1 - 0.8F * static_cast<float>(pair) / static_cast<float>(pairs));
        for (std::size_t i = 0; i < settings.size(); ++i) {
            settings[i] = std::max(0.0F, settings[i] + rate * lead * nudges[i]);
        }
        if (pair % 100 == 0) {
            report << fmt::format("{}: {:.3g}", pair, fmt::join(settings, ", ")) << std::endl;
        }
    }
}

}  // namespace noripan::omok::tuner
