#include "console/file_errors.hpp"

#include "base/unicode.hpp"
#include "os/files.hpp"

namespace noripan::text {
namespace {

constexpr std::size_t longest_path = 200;

std::string cause_of(Language in, std::error_code error) {
    if (error == std::errc::file_too_large) {
        return Phrase<int>{"a file can be at most {} MiB", "파일은 {} MiB를 넘을 수 없어요"}(
            in, max_input_mib);
    }
    if (error == std::errc::no_such_file_or_directory) {
        return Label{"there is no such file or folder", "그런 파일이나 폴더가 없어요"}(in);
    }
    if (error == std::errc::is_a_directory) {
        return Label{"it is a folder", "파일이 아니라 폴더예요"}(in);
    }
    if (error == std::errc::permission_denied) {
        return Label{"permission is denied", "권한이 없어요"}(in);
    }
    if (error == std::errc::not_supported) {
        return Label{"it is not an ordinary file", "일반 파일이 아니에요"}(in);
    }
    return error.message();
}

}  // namespace

std::string cannot_read(Language in, const std::string& path, std::error_code error) {
    return Phrase<std::string, std::string>{"Cannot read {}: {}.", "읽을 수 없어요 ({}): {}."}(
        in, excerpt(path, longest_path), cause_of(in, error));
}

std::string cannot_write(Language in, const std::string& path, std::error_code error) {
    return Phrase<std::string, std::string>{"Cannot write {}: {}.", "쓸 수 없어요 ({}): {}."}(
        in, excerpt(path, longest_path), cause_of(in, error));
}

}  // namespace noripan::text
