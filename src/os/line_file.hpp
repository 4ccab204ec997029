#pragma once

#include <fstream>
#include <functional>
#include <string>
#include <string_view>

namespace noripan {

/// A file that grows by whole lines.
class LineFile {
public:
    /// Calls `take` with each line that is there already, and cuts off a last one that has no end.
    LineFile(const std::string& path, const std::function<void(std::string_view)>& take);

    /// The lines outlast the process, though not a power cut. Once it has failed, it always does.
    bool append(std::string_view lines);

private:
    std::ofstream out_;
};

/// With all that is in it. A failure is ignored.
void remove_folder(const std::string& path);

}  // namespace noripan
