#include "console/command.hpp"

#include "base/unicode.hpp"
#include "console/file_errors.hpp"
#include "console/words.hpp"
#include "os/files.hpp"

namespace noripan::cli {

Option json_option() {
    return {"--json", "", text::json_option};
}

Option seed_option() {
    return {"--seed", "TEXT", text::seed_option};
}

std::string listed(const std::vector<std::string_view>& words) {
    std::string list;
    for (const std::string_view word : words) {
        list += list.empty() ? "" : ", ";
        list += word;
    }
    return list;
}

Result<int, Exit> count_option(const Arguments& arguments, const std::string& name, int usual,
                               int most, const Console& console, int least) {
    const auto given = arguments.find(name);
    if (!given) {
        return usual;
    }
    if (const auto count = parse_count(*given); count && *count >= least && *count <= most) {
        return *count;
    }
    return unexpected(console.fail(
        Exit::bad_usage, text::bad_count(console.language, name, excerpt(*given), least, most)));
}

Result<std::string, Exit> read_input_file(const std::string& path, const Console& console) {
    auto bytes = read_file(path);
    if (!bytes) {
        return unexpected(console.fail(Exit::bad_input,
                                       text::cannot_read(console.language, path, bytes.error())));
    }
    return std::move(*bytes);
}

}  // namespace noripan::cli
