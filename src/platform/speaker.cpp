#include "platform/speaker.hpp"

#include <filesystem>
#include <utility>

#include <SDL.h>

namespace noripan::platform {
namespace {

/// The default output, for as long as this lives. SDL counts its subsystems without a lock, so no
/// other thread may start or stop one meanwhile.
class AudioDevice {
public:
    AudioDevice() {
        // Under sdl2-compat, starting any subsystem switches the window system's events off.
        const int system_events = SDL_EventState(SDL_SYSWMEVENT, SDL_QUERY);
        const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        SDL_EventState(SDL_SYSWMEVENT, system_events);
        if (started) {
            const SDL_AudioSpec format{
                .freq = samples_per_second, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
            id_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
            SDL_PauseAudioDevice(id_, 0);
        }
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() {
        if (SDL_WasInit(SDL_INIT_AUDIO) != 0) {
            SDL_CloseAudioDevice(id_);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    bool is_open() const { return id_ != 0; }

    void play(const std::vector<float>& samples) const {
        SDL_ClearQueuedAudio(id_);
        SDL_QueueAudio(id_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    }

private:
    SDL_AudioDeviceID id_ = 0;
};

/// ALSA is tried only if there is a sound card, because its library prints complaints.
void choose_audio_drivers() {
#ifdef __linux__
    std::error_code ignored;
    const bool has_card = std::filesystem::exists("/dev/snd/by-path", ignored);
    SDL_SetHint(SDL_HINT_AUDIODRIVER, has_card ? "pulseaudio,pipewire,alsa" : "pulseaudio");
#endif
}

}  // namespace

Speaker::~Speaker() {
    const std::scoped_lock lock(mutex_);
    thread_.request_stop();
    asked_.notify_one();
}

void Speaker::play(Sound sound) {
    if (!thread_.joinable()) {
        choose_audio_drivers();
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    }
    const std::scoped_lock lock(mutex_);
    next_ = sound;
    asked_.notify_one();
}

std::optional<Sound> Speaker::await_sound(const std::stop_token& stop,
                                          std::chrono::seconds patience) {
    std::unique_lock lock(mutex_);
    asked_.wait_for(lock, patience, [&] { return next_ || stop.stop_requested(); });
    return std::exchange(next_, std::nullopt);
}

void Speaker::serve(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    constexpr auto kept_open = 10s;
    constexpr auto between_attempts = 1min;

    while (!stop.stop_requested()) {
        std::optional<Sound> sound = await_sound(stop, 24h);
        if (!sound) {
            continue;
        }
        if (const AudioDevice device; device.is_open()) {
            for (; sound; sound = await_sound(stop, kept_open)) {
                device.play(synthesise(*sound));
            }
            continue;
        }
        // A device may yet be plugged in, but looking for one at every click would be a waste.
        std::unique_lock lock(mutex_);
        asked_.wait_for(lock, between_attempts, [&] { return stop.stop_requested(); });
        next_.reset();
    }
}

}  // namespace noripan::platform
