#include "support/paths.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace noripan::test {

std::string program_path() {
    return NORIPAN_PROGRAM;
}

std::string source_path(std::string_view relative) {
    return NORIPAN_SOURCE "/" + std::string(relative);
}

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "noripan-test-XXXXXX") {
    if (mkdtemp(folder_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + folder_);
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
}

std::optional<std::string> reference_path(std::string_view relative) {
    const char* folder = std::getenv("NORIPAN_REFERENCE_DATA");
    return folder != nullptr ? std::optional(folder + ('/' + std::string(relative))) : std::nullopt;
}

}  // namespace noripan::test
