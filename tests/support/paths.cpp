#include "support/paths.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "os/files.hpp"
#include "os/paths.hpp"

namespace noripan::test {

std::string program_path() {
    return NORIPAN_PROGRAM;
}

std::string source_path(std::string_view relative) {
    return NORIPAN_SOURCE "/" + std::string(relative);
}

Scratch::Scratch()
    : folder_(path_in(path_text(std::filesystem::temp_directory_path()),
                      "noripan-test-" + std::to_string(std::random_device{}()))) {
    if (!std::filesystem::create_directory(native_path(folder_))) {
        throw std::runtime_error("cannot make " + folder_);
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(native_path(folder_), ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
    std::ofstream(native_path(path(name)), std::ios::binary) << content;
    return path(name);
}

std::optional<std::string> reference_path(std::string_view relative) {
    const char* folder = std::getenv("NORIPAN_REFERENCE_DATA");
    return folder != nullptr ? std::optional(folder + ('/' + std::string(relative))) : std::nullopt;
}

}  // namespace noripan::test
