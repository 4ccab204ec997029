#include "coding/kit.hpp"

namespace noripan::coding {

std::optional<std::vector<Cell>> cells_in(const Json& json) {
    const auto is_coordinate = [](const Json& one) {
        return one.is_number_integer() && one > -10'000 && one < 10'000;
    };
    if (!json.is_array()) {
        return std::nullopt;
    }
    std::vector<Cell> cells;
    for (const Json& pair : json) {
        if (!pair.is_array() || pair.size() != 2 || !is_coordinate(pair[0]) ||
            !is_coordinate(pair[1])) {
            return std::nullopt;
        }
        cells.push_back({pair[0], pair[1]});
    }
    return cells;
}

Json json_of(const std::vector<Cell>& cells) {
    Json list = Json::array();
    for (const Cell cell : cells) {
        list.push_back({cell.x, cell.y});
    }
    return list;
}

std::vector<Json> with_one_sign_less(const Json& arguments, std::string_view signs, char plain) {
    std::vector<Json> cases;
    for (std::size_t y = 0; y < arguments[0].size(); ++y) {
        const std::string row = arguments[0][y];
        for (std::size_t x = row.find_first_of(signs); x != std::string::npos;
             x = row.find_first_of(signs, x + 1)) {
            cases.emplace_back(arguments)[0][y] = std::string(row).replace(x, 1, 1, plain);
        }
    }
    return cases;
}

}  // namespace noripan::coding
