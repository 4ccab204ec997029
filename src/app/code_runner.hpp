#pragma once

#include "app/worker.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::app {

/// Runs the programs that the Workshop asks for, and ends those that it no longer does. A frame
/// never waits for one.
class CodeRunner {
public:
    /// Starters are written into `folder`.
    CodeRunner(Host& host, std::string folder);

    void run(const GameState& state);
    std::vector<Action> take_answers();

private:
    /// A thread that works at one thing at a time.
    class Lane {
    public:
        explicit Lane(Host& host) : worker(Worker::Mode::threaded, [&host] { host.wake(); }) {}
        Lane(const Lane&) = delete;
        Lane& operator=(const Lane&) = delete;
        ~Lane() { stop_.request_stop(); }

        /// Stops what it was doing, if that was another thing. True if there is a new one, which 0
        /// is not.
        bool turn_to(std::uint64_t thing);
        /// One that is stopped has no answer.
        void submit(std::function<Worker::Answers(const std::stop_token&)> task);

        Worker worker;

    private:
        std::uint64_t thing_ = 0;
        std::stop_source stop_;
    };

    void run_errands(const GameState& state);
    void run_file(const GameState& state);
    void run_duel(const GameState& state);
    void run_room_seat(const GameState& state);

    Host& host_;
    std::string folder_;
    Lane writing_{host_};
    Lane waiting_for_save_{host_};
    Lane watching_{host_};
    Lane judging_{host_};
    Lane duelling_{host_};
    Lane sitting_{host_};
    /// Only its lane touches what this points to.
    std::shared_ptr<std::optional<coding::Bot>> opponent_ =
        std::make_shared<std::optional<coding::Bot>>();
    Revision asked_at_ = 0;
};

}  // namespace noripan::app
