#include "games/ladder/formats/xlsx.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include <pugixml.hpp>
#include <zip.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan::ladder {
namespace {

constexpr std::size_t max_unpacked_bytes = 16 << 20;

/// Some programs give every element a prefix, as in "x:row".
std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node node : parent) {
        if (local_name(node.name()) == name) {
            found.push_back(node);
        }
    }
    return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return local_name(node.name()) == name; });
}

/// Plain, or in runs of several styles. A phonetic guide is no part of it.
std::string string_in(pugi::xml_node item) {
    std::string text = child(item, "t").text().get();
    for (const pugi::xml_node run : children(item, "r")) {
        text += child(run, "t").text().get();
    }
    // Excel's spelling of a carriage return.
    constexpr std::string_view escape = "_x000D_";
    for (auto at = text.find(escape); at != std::string::npos; at = text.find(escape, at)) {
        text.replace(at, escape.size(), escape.size(), ' ');
    }
    return tidy_line(text);
}

/// From 0, for a reference such as "AB12".
std::size_t column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3)) {
        column = letter >= 'A' && letter <= 'Z' ? column * 26 + (letter - 'A') + 1 : column;
    }
    return std::max<std::size_t>(column, 1) - 1;
}

std::string quoted_if_needed(const std::string& cell) {
    if (cell.find_first_of("\",;|") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char c : cell) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

class Workbook {
public:
    explicit Workbook(std::string_view bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive_) {
            zip_source_free(source);
        }
    }

    Result<std::vector<Sheet>, ListError> sheets() {
        const pugi::xml_document links = part("_rels/workbook.xml.rels");
        std::map<std::string_view, std::string> targets;
        for (const pugi::xml_node link : links.document_element()) {
            const std::string target = targets[link.attribute("Id").value()] =
                link.attribute("Target").value();
            if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) {
                const pugi::xml_document shared = part(target);
                std::ranges::transform(children(shared.document_element(), "si"),
                                       std::back_inserter(strings_), string_in);
            }
        }
        const pugi::xml_document book = part("workbook.xml");
        std::vector<Sheet> found;
        for (const pugi::xml_node sheet :
             children(child(book.document_element(), "sheets"), "sheet")) {
            const pugi::xml_attribute id = sheet.find_attribute(
                [](pugi::xml_attribute one) { return local_name(one.name()) == "id"; });
            if (std::string_view(sheet.attribute("state").as_string("visible")) == "visible") {
                found.push_back(read_sheet(part(targets[id.value()])));
                found.back().name = tidy_line(sheet.attribute("name").value());
            }
        }
        if (error_ || found.empty()) {
            return unexpected(error_.value_or(ListError::bad_workbook));
        }
        return found;
    }

private:
    /// Empty from the first error on. The path is from the workbook's folder or the archive's root.
    pugi::xml_document part(const std::string& path) {
        pugi::xml_document document;
        const std::string name = path.starts_with('/') ? path.substr(1) : "xl/" + path;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            archive_ && !error_ ? zip_fopen(archive_.get(), name.c_str(), ZIP_FL_NOCASE) : nullptr,
            zip_fclose);
        // The size that the archive states may be a lie, so count what really comes.
        std::string xml;
        std::array<char, 1 << 14> chunk{};
        zip_int64_t got = -1;
        while (file && unpacked_ <= max_unpacked_bytes &&
               (got = zip_fread(file.get(), chunk.data(), chunk.size())) > 0) {
            xml.append(chunk.data(), got);
            unpacked_ += got;
        }
        if (got > 0) {
            error_ = ListError::too_long;
        } else if (got < 0 ||
                   !document.load_buffer(xml.data(), xml.size(),
                                         pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            error_ = error_.value_or(ListError::bad_workbook);
        }
        return document;
    }

    std::string value_of(pugi::xml_node cell) {
        const std::string_view type = cell.attribute("t").as_string("n");
        std::string_view value = child(cell, "v").text().get();
        if (type == "inlineStr") {
            return string_in(child(cell, "is"));
        }
        if (type == "s" && !value.empty()) {
            const int place = parse_count(value).value_or(-1);
            if (place < 0 || place >= std::ssize(strings_)) {
                error_ = error_.value_or(ListError::bad_workbook);
                return "";
            }
            return strings_[place];
        }
        value.remove_suffix(type == "n" && value.ends_with(".0") ? 2 : 0);
        return tidy_line(value);
    }

    Sheet read_sheet(const pugi::xml_document& document) {
        Sheet sheet;
        Rows rows;
        std::size_t width = 0;
        for (const pugi::xml_node row :
             children(child(document.document_element(), "sheetData"), "row")) {
            CsvRow cells;
            std::size_t column = 0;
            for (const pugi::xml_node cell : children(row, "c")) {
                column = std::max(column, column_in(cell.attribute("r").value()));
                if (std::string value = value_of(cell); !value.empty()) {
                    written_ += value.size();
                    cells.resize(column);
                    cells.push_back(quoted_if_needed(value));
                }
                ++column;
                width = std::max(width, cells.size());
                if (written_ + width * (rows.size() + 1) > max_list_bytes) {
                    error_ = ListError::too_long;
                    return sheet;
                }
            }
            if (!cells.empty()) {
                sheet.hidden_rows += row.attribute("hidden").as_bool() ? 1 : 0;
                rows.push_back(std::move(cells));
            }
        }
        written_ += width * rows.size();
        // Rows of one length, which is how the reader knows a table from a list that runs on.
        for (const CsvRow& row : rows) {
            for (std::size_t column = 0; column < width; ++column) {
                sheet.text.append(cell_at(row, column)).append(column + 1 < width ? "\t" : "\n");
            }
        }
        return sheet;
    }

    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
    std::vector<std::string> strings_;
    std::size_t unpacked_ = 0;
    std::size_t written_ = 0;
    std::optional<ListError> error_;
};

}  // namespace

Result<std::vector<Sheet>, ListError> read_xlsx(std::string_view bytes) {
    return Workbook(bytes).sheets();
}

}  // namespace noripan::ladder
