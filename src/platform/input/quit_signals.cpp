#include "platform/input/quit_signals.hpp"

#include <csignal>

#include <SDL.h>
#include <semaphore.h>

namespace noripan::platform {
namespace {

/// Posting to a semaphore is one of the few things that a signal handler may do.
sem_t signalled;

void on_signal(int /*number*/) {
    sem_post(&signalled);
}

}  // namespace

QuitSignals::QuitSignals() {
    sem_init(&signalled, 0, 0);
    for (const int number : {SIGTERM, SIGINT}) {
        static_cast<void>(std::signal(number, on_signal));
    }
    listener_ = std::jthread([](const std::stop_token& stop) {
        while (sem_wait(&signalled) != 0) {
        }
        if (!stop.stop_requested()) {
            SDL_Event quit{.type = SDL_QUIT};
            SDL_PushEvent(&quit);
        }
    });
}

QuitSignals::~QuitSignals() {
    listener_.request_stop();
    sem_post(&signalled);
}

}  // namespace noripan::platform
