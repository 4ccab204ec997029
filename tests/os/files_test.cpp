#include "os/files.hpp"

#include <filesystem>

#include "os/paths.hpp"
#include "os/window_lock.hpp"
#include "support/check.hpp"
#include "support/file_size_limit.hpp"
#include "support/paths.hpp"

namespace noripan::test {

namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Scratch, "on every system, saving over one of a file's two names changes both") {
    const std::string file = write("file", "the old content");
    fs::create_hard_link(native_path(file), native_path(path("link")));
    CHECK_FALSE(replace_file(path("link"), "new"));
    CHECK(read_file(file) == "new");
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Scratch, "a replaced file keeps its mode and its links") {
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    const std::string file = write("file", "the old content");
    fs::permissions(file, private_file);
    SUBCASE("by its own name") {
        CHECK_FALSE(replace_file(file, "new"));
    }
    SUBCASE("through symbolic links") {
        fs::create_symlink("file", path("link"));
        fs::create_symlink(path("link"), path("outer"));
        CHECK_FALSE(replace_file(path("outer"), "new"));
        CHECK(fs::is_symlink(path("outer")));
    }
    SUBCASE("through a hard link") {
        fs::create_hard_link(file, path("link"));
        CHECK_FALSE(replace_file(path("link"), "new"));
    }
    CHECK(*read_file(file) == "new");
    CHECK(fs::status(file).permissions() == private_file);
}

TEST_CASE_FIXTURE(Scratch, "a link to no file yet makes that file, and a loop is refused") {
    fs::create_symlink("later", path("link"));
    CHECK_FALSE(replace_file(path("link"), "new"));
    CHECK(*read_file(path("later")) == "new");
    fs::create_symlink("loop", path("loop"));
    CHECK(check_writable(path("loop")) == std::errc::too_many_symbolic_link_levels);
}

TEST_CASE_FIXTURE(Scratch, "a write that fails leaves the old file and nothing else") {
    const std::string file = write(std::string(255, 'n'), "old");
    CHECK_FALSE(check_writable(file));
    const std::error_code error = [&] {
        const FileSizeLimit limit(10);
        return replace_file(file, "more than ten bytes");
    }();
    CHECK(error);
    CHECK(*read_file(file) == "old");
    CHECK(std::distance(fs::directory_iterator(path("")), {}) == 1);
}
#endif

TEST_CASE_FIXTURE(Scratch, "files under Korean names are written, replaced, listed and read") {
    const std::string folder = path("홍길동/내 게임");
    const std::string file = path_in(folder, "첫 판.noripan");
    const std::string bytes = "a\r\n\x1A\n";
    REQUIRE_FALSE(make_private_folder(folder));
    CHECK_FALSE(check_writable(file));
    CHECK_FALSE(replace_file(file, "old"));
    CHECK_FALSE(replace_file(file, bytes));
    CHECK(read_file(file).value() == bytes);
    REQUIRE(list_folder(folder)->entries.size() == 1);
    CHECK(list_folder(folder)->entries.front().name == "첫 판.noripan");

    CHECK(read_file(folder).error() == std::errc::is_a_directory);
    CHECK(check_writable(folder) == std::errc::is_a_directory);
    CHECK(read_file(path("none")).error() == std::errc::no_such_file_or_directory);
}

TEST_CASE_FIXTURE(Scratch, "each window has a number of its own, until it closes") {
    const WindowLock first(path(""));
    {
        const WindowLock second(path(""));
        CHECK(second.number() == 1);
        CHECK(first.is_another_windows(1));
        CHECK_FALSE(first.is_another_windows(0));
        CHECK(second.is_another_windows(0));
    }
    CHECK_FALSE(first.is_another_windows(1));
}

}  // namespace noripan::test
