#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace noripan::test {

std::string program_path();
std::string source_path(std::string_view relative);
/// In the folder of outside test data, if NORIPAN_REFERENCE_DATA names one.
std::optional<std::string> reference_path(std::string_view relative);

/// A folder that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name) const { return folder_ + '/' + std::string(name); }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::string folder_;
};

}  // namespace noripan::test
