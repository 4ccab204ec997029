#include <cstdint>
#include <cstdlib>
#include <set>

#include "games/ladder/formats/list_file.hpp"
#include "games/ladder/formats/name_list.hpp"

// Any file is either refused, or gives entries that each have a name and a key of their own.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noripan::ladder;
    const auto file = read_list_file({reinterpret_cast<const char*>(data), size});
    if (!file) {
        return 0;
    }
    const auto list = read_name_list(file->sheets[file->likely_sheet()].text);
    if (!list) {
        return 0;
    }
    for (const Reading& reading : list->readings) {
        const Roster roster = roster_of(list->table, reading);
        std::set<std::string> keys;
        for (const Entry& entry : roster.entries) {
            if (entry.name.empty() || !keys.insert(entry.key).second) {
                std::abort();
            }
        }
        gather(roster, {.balanced_column = roster.columns.empty()
                                               ? std::nullopt
                                               : std::optional(roster.columns.size() - 1)});
    }
    return 0;
}
