#include "os/line_file.hpp"

#include <filesystem>

#include "os/paths.hpp"

namespace noripan {

LineFile::LineFile(const std::string& path, const std::function<void(std::string_view)>& take) {
    std::uintmax_t whole = 0;
    std::ifstream in(native_path(path), std::ios::binary);
    for (std::string line; std::getline(in, line) && !in.eof(); whole += line.size() + 1) {
        take(line);
    }
    in.close();
    std::error_code missing;
    std::filesystem::resize_file(native_path(path), whole, missing);
    out_.open(native_path(path), std::ios::binary | std::ios::app);
}

bool LineFile::append(std::string_view lines) {
    return static_cast<bool>(out_ << lines << std::flush);
}

void remove_folder(const std::string& path) {
    std::error_code ignored;
    std::filesystem::remove_all(native_path(path), ignored);
}

}  // namespace noripan
