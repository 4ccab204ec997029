#include "app/worker.hpp"

#include <semaphore>

#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a job that throws is answered by a notice, and the worker's thread goes on") {
    std::counting_semaphore answered(0);
    app::Worker worker(app::Worker::Mode::threaded, [&] { answered.release(); });
    worker.submit([]() -> app::Worker::Answers { throw std::bad_alloc(); });
    worker.submit([] { return app::Worker::Answers{Undo{}}; });
    answered.acquire();
    answered.acquire();
    const app::Worker::Answers answers = worker.take_answers();
    REQUIRE(answers.size() == 2);
    CHECK(std::holds_alternative<notice::ErrandFailed>(
        std::get<SetNotice>(answers[0]).notice.value()));
    CHECK(std::holds_alternative<Undo>(answers[1]));
}

}  // namespace noripan::test
