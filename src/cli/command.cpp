#include "cli/command.hpp"

#include "text/command_line.hpp"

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

}  // namespace noripan::cli
