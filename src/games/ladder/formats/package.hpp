// The zip archive that an .xlsx is: parts, and the relationships that lead to them (ECMA-376, part
// 2).
#pragma once

#include <map>
#include <memory>

#include <pugixml.hpp>

#include "games/ladder/formats/list_rows.hpp"

struct zip;

namespace noripan::ladder {

class Package {
public:
    struct Relationship {
        std::string id;
        /// The last word of its address, such as "worksheet".
        std::string type;
        std::string part;
    };

    /// The bytes must outlast it.
    explicit Package(std::string_view bytes);

    Result<pugi::xml_document, ListError> read(const std::string& part);
    /// Of a part or, with an empty name, of the package itself.
    std::vector<Relationship> relationships_of(const std::string& part);

private:
    std::shared_ptr<zip> archive_;
    /// By their names in lower case.
    std::map<std::string, std::uint64_t> entries_;
    std::size_t unpacked_ = 0;
};

}  // namespace noripan::ladder
