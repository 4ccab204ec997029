#include "toolkit/host/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noripan {
namespace {

/// Notes struck one after another, as on a marimba.
struct Tune {
    /// In hertz.
    std::vector<float> pitches;
    /// How long each rings, in seconds.
    float ring = 0;
    float loudness = 0;
};

Tune tune_of(Sound sound) {
    switch (sound) {
    case Sound::note: return {{1047}, 0.04F, 0.04F};
    case Sound::move: return {{587}, 0.07F, 0.09F};
    case Sound::reply: return {{440}, 0.07F, 0.09F};
    case Sound::win: return {{523, 659, 784, 1047}, 0.3F, 0.1F};
    case Sound::fanfare: return {{523, 659, 784, 1047, 784, 1047, 1319, 1568}, 0.4F, 0.1F};
    case Sound::loss: return {{330, 262, 196}, 0.3F, 0.1F};
    case Sound::finish: return {{587, 784}, 0.25F, 0.08F};
    }
    return {};
}

/// Starts and ends at zero, since a jump would be heard as a click.
float struck_bar(float pitch, float ring, float time) {
    constexpr float attack = 0.003F;
    const float left = 1 - time / ring;
    const float phase = 2 * std::numbers::pi_v<float> * pitch * time;
    const float overtone = 0.25F * std::pow(left, 8.0F) * std::sin(4 * phase);
    return std::min(time / attack, 1.0F) * std::pow(left, 3.0F) * (std::sin(phase) + overtone);
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    constexpr std::size_t note_spacing = samples_per_second / 12;
    const auto [pitches, ring, loudness] = tune_of(sound);
    const auto length = static_cast<std::size_t>(ring * samples_per_second);
    std::vector<float> samples;
    for (std::size_t note = 0; note < pitches.size(); ++note) {
        samples.resize(note * note_spacing + length);
        for (std::size_t i = 0; i < length; ++i) {
            const float time = static_cast<float>(i) / samples_per_second;
            samples[note * note_spacing + i] += loudness * struck_bar(pitches[note], ring, time);
        }
    }
    return samples;
}

}  // namespace noripan
