#include "toolkit/host/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.hpp"

namespace noripan {
namespace {

/// Notes struck one after another, as on a marimba.
struct Tune {
    /// In hertz.
    std::vector<float> pitches;
    /// How long each rings, in seconds.
    float ring = 0;
    float loudness = 0;
    /// By how much of itself the pitch has risen at the end of a note.
    float glide = 0;
    /// How much of it is a knock or a hiss, from 0 to 1.
    float noise = 0;
};

Tune tune_of(Sound sound) {
    switch (sound) {
    case Sound::note: return {{1047}, 0.04F, 0.04F};
    case Sound::move: return {{587}, 0.07F, 0.09F};
    case Sound::slip: return {{440}, 0.07F, 0.09F};
    case Sound::tile: return {{520}, 0.06F, 0.09F, 0.9F};
    case Sound::flag: return {{880, 1175}, 0.05F, 0.05F, 0, 0.2F};
    case Sound::blast: return {{110}, 0.55F, 0.15F, -0.6F, 0.7F};
    case Sound::bat: return {{1250}, 0.09F, 0.12F, -0.15F, 0.45F};
    case Sound::lamp: return {{1319}, 0.12F, 0.05F};
    case Sound::pencil: return {{2600, 3100}, 0.08F, 0.06F, 0, 0.95F};
    case Sound::slide: return {{990}, 0.22F, 0.07F, -0.5F};
    case Sound::stone: return {{1900}, 0.035F, 0.15F, -0.1F, 0.6F};
    case Sound::win: return {{523, 659, 784, 1047}, 0.3F, 0.1F};
    case Sound::fanfare: return {{523, 659, 784, 1047, 784, 1047, 1319, 1568}, 0.4F, 0.1F};
    case Sound::loss: return {{330, 262, 196}, 0.3F, 0.1F};
    case Sound::finish: return {{587, 784}, 0.25F, 0.08F};
    }
    return {};
}

/// Starts and ends at zero, since a jump would be heard as a click.
float struck_bar(const Tune& tune, float pitch, float time, float noise) {
    constexpr float attack = 0.003F;
    const float left = 1 - time / tune.ring;
    const float phase =
        2 * std::numbers::pi_v<float> * pitch * time * (1 + tune.glide * (1 - left) / 2);
    const float tone = std::sin(phase) + 0.25F * std::pow(left, 8.0F) * std::sin(4 * phase);
    return std::min(time / attack, 1.0F) * std::pow(left, 3.0F) *
           std::lerp(tone, noise, tune.noise);
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    constexpr std::size_t note_spacing = samples_per_second / 12;
    const Tune tune = tune_of(sound);
    const auto length = static_cast<std::size_t>(tune.ring * samples_per_second);
    Random random(Seed("noise"));
    float noise = 0;
    std::vector<float> samples;
    for (std::size_t note = 0; note < tune.pitches.size(); ++note) {
        const float pitch = tune.pitches[note];
        // Smoothing takes out what lies above the pitch, and leaves the rest quieter.
        const float share = std::min(6 * pitch / samples_per_second, 1.0F);
        samples.resize(note * note_spacing + length);
        for (std::size_t i = 0; i < length; ++i) {
            noise = std::lerp(noise, static_cast<float>(random.below(2001) - 1000) / 1000, share);
            samples[note * note_spacing + i] +=
                tune.loudness * struck_bar(tune, pitch, static_cast<float>(i) / samples_per_second,
                                           std::tanh(noise / std::sqrt(share)));
        }
    }
    return samples;
}

}  // namespace noripan
