#include <sstream>

#include "cli/run.hpp"
#include "os/files.hpp"
#include "store/store.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace noripan::test {

TEST_CASE_FIXTURE(Scratch,
                  "a terminal gets control characters spelt out, and a file gets them whole") {
    store::Store store(path("data"));
    store.stage({.records = {{{.game = "mines", .seed = "\x1b[2J\u009b\r한"}}}});
    store.write_staged();
    const auto records = [&](const char* format, bool to_terminal) {
        std::istringstream in;
        std::ostringstream out;
        cli::Console console{.in = in, .out = out, .errors = out, .out_is_terminal = to_terminal};
        static_cast<void>(cli::run({"records", format, "--data-dir", path("data")}, console));
        return out.str();
    };
    CHECK(records("--csv", true).ends_with("\"\\u001b[2J\\u009b\\u000d한\"\r\n"));
    CHECK_CONTAINS(records("--json", true), R"("\u001b[2J\u009b\r한")");
    CHECK(records("--csv", false).ends_with("\"\x1b[2J\u009b\r한\"\r\n"));
}

TEST_CASE_FIXTURE(Scratch, "the language is the first of the user's that Noripan speaks") {
    for (const auto& [variables, korean] : {std::pair{"LANG=ko_KR.UTF-8", true},
                                            {"LANG=en_US.UTF-8 LANGUAGE=ja:ko", true},
                                            {"LANG=ko_KR.UTF-8 LANGUAGE=en:ko", false},
                                            {"LANG=ko_KR.UTF-8 LC_ALL=C", false},
                                            {"LC_MESSAGES=ko.UTF-8", true},
                                            {"", false}}) {
        Process command(
            {"sh", "-c", std::string(variables) + " exec \"$0\" --help", program_path()}, {},
            path("log"));
        CHECK(command.wait() == 0);
        CHECK_MESSAGE(contains(*read_file(path("log")), "숫자야구") == korean, variables);
    }
}

// The sanitizers reserve far more address space than the limit.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE_FIXTURE(Scratch, "autoplay makes do with the threads that the system allows") {
    // With a stack as large as all the memory, no second thread can start.
    for (const std::string stack : {"8192", "2097152"}) {
        Process command({"bash", "-c",
                         "ulimit -v 2097152 -s " + stack + " && exec \"$0\" mines autoplay " +
                             "--threads 256 --games 300 --json",
                         program_path()},
                        {}, path("log"));
        CHECK(command.wait() == 0);
        CHECK_CONTAINS(*read_file(path("log")), R"("games":300)");
    }
}
#endif

}  // namespace noripan::test
