// Writes what room_fuzz and guest_fuzz start from, into talks/room and talks/guest.

#include "os/files.hpp"
#include "support/benchmark.hpp"
#include "support/rooms.hpp"

int main() {
    using namespace noripan;
    return test::run_benchmark([] {
        make_private_folder("talks/room");
        make_private_folder("talks/guest");
        for (int number = 0; const test::Talk& talk : test::sample_talks()) {
            replace_file(fmt::format("talks/room/{}", ++number), talk.to_host);
            replace_file(fmt::format("talks/guest/{}", number), talk.to_guest);
        }
    });
}
