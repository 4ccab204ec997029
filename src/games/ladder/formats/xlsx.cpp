#include "games/ladder/formats/xlsx.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/package.hpp"

namespace noripan::ladder {
namespace {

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

/// "_x000D_" stands for one unit of UTF-16.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string plain;
    std::string units;
    const auto end_units = [&] {
        plain += units.empty() ? "" : decode(std::exchange(units, {}), "UTF-16BE").value().text;
    };
    while (!text.empty()) {
        unsigned unit = 0;
        if (text.size() >= length && text.starts_with("_x") && text[length - 1] == '_' &&
            std::from_chars(&text[2], &text[length - 1], unit, 16).ptr == &text[length - 1]) {
            units += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
            text.remove_prefix(length);
        } else {
            end_units();
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    end_units();
    return tidy_line(plain);
}

/// Plain, or in runs of several styles. A phonetic guide is no part of it.
std::string string_in(pugi::xml_node item) {
    std::string text = child(item, "t").text().get();
    for (const pugi::xml_node run : children(item, "r")) {
        text += child(run, "t").text().get();
    }
    return unescaped(text);
}

/// From 0, for a reference such as "AB12".
std::size_t column_in(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3)) {
        column = letter >= 'A' && letter <= 'Z' ? column * 26 + (letter - 'A') + 1 : column;
    }
    return std::max<std::size_t>(column, 1) - 1;
}

int row_in(std::string_view reference) {
    return parse_count(
               reference.substr(std::min(reference.find_first_of("0123456789"), reference.size())))
        .value_or(0);
}

/// By their numbers in the sheet.
using NumberedRows = std::map<int, CsvRow>;

std::vector<bool> hidden_columns(pugi::xml_node sheet) {
    constexpr int most_columns = 16'384;
    std::vector<bool> hidden;
    for (const pugi::xml_node span : children(child(sheet, "cols"), "col")) {
        const int last = std::clamp(span.attribute("max").as_int(), 0, most_columns);
        // Spans rise and do not overlap.
        const int first =
            std::max(span.attribute("min").as_int() - 1, static_cast<int>(hidden.size()));
        if (span.attribute("hidden").as_bool() && first < last) {
            hidden.resize(first, false);
            hidden.resize(last, true);
        }
    }
    return hidden;
}

/// Only the first cell of a merged range has its value. False if the ranges cover far too much.
bool mark_merged_cells(pugi::xml_node sheet, NumberedRows& rows) {
    std::size_t marked = 0;
    for (const pugi::xml_node merged : children(child(sheet, "mergeCells"), "mergeCell")) {
        std::string_view last = merged.attribute("ref").value();
        const std::string_view first = take_until(last, ':');
        const std::size_t column = column_in(first);
        auto row = rows.find(row_in(first));
        if (row == rows.end() || cell_at(row->second, column).empty()) {
            continue;
        }
        for (++row; row != rows.end() && row->first <= row_in(last); ++row) {
            if (++marked > max_list_cells) {
                return false;
            }
            row->second.resize(std::max(row->second.size(), column + 1));
            row->second[column] = ditto;
        }
    }
    return true;
}

Result<std::string, ListError> value_of(pugi::xml_node cell,
                                        const std::vector<std::string>& shared) {
    const std::string_view type = cell.attribute("t").as_string("n");
    std::string_view value = child(cell, "v").text().get();
    if (type == "inlineStr") {
        return string_in(child(cell, "is"));
    }
    if (type == "s" && !value.empty()) {
        const int place = parse_count(value).value_or(-1);
        if (place < 0 || place >= std::ssize(shared)) {
            return unexpected(ListError::bad_workbook);
        }
        return shared[place];
    }
    value.remove_suffix(type == "n" && value.ends_with(".0") ? 2 : 0);
    return unescaped(value);
}

Sheet read_sheet(pugi::xml_node xml, const std::vector<std::string>& shared) {
    const std::vector<bool> hidden = hidden_columns(xml);
    Sheet sheet;
    NumberedRows rows;
    std::size_t width = 0;
    std::size_t written = 0;
    int number = 0;
    for (const pugi::xml_node row : children(child(xml, "sheetData"), "row")) {
        number = std::max(std::clamp(row.attribute("r").as_int(), 0, 1 << 24), number + 1);
        CsvRow cells;
        std::size_t column = 0;
        for (const pugi::xml_node cell : children(row, "c")) {
            column = std::max(column, column_in(cell.attribute("r").value()));
            const auto value = value_of(cell, shared);
            if (value && !value->empty() && (column >= hidden.size() || !hidden[column])) {
                written += value->size();
                cells.resize(column);
                cells.push_back(quoted_if_needed(*value));
            }
            ++column;
            width = std::max(width, cells.size());
            if (!value || written + width * (rows.size() + 1) > max_list_bytes) {
                return {.error = value ? ListError::too_long : value.error()};
            }
        }
        if (!cells.empty()) {
            sheet.hidden_rows += row.attribute("hidden").as_bool() ? 1 : 0;
            rows[number] = std::move(cells);
        }
    }
    if (!mark_merged_cells(xml, rows)) {
        return {.error = ListError::too_long};
    }
    // Rows of one length, which is how the reader knows a table from a list that runs on.
    for (const auto& [row_number, row] : rows) {
        for (std::size_t column = 0; column < width; ++column) {
            sheet.text.append(cell_at(row, column)).append(column + 1 < width ? "\t" : "\n");
        }
    }
    return sheet;
}

}  // namespace

Result<std::vector<Sheet>, ListError> read_xlsx(std::string_view bytes) {
    using Link = Package::Relationship;
    Package package(bytes);
    const std::vector<Link> roots = package.relationships_of("");
    const auto main = std::ranges::find(roots, "officeDocument", &Link::type);
    const std::string book_part = main != roots.end() ? main->part : "xl/workbook.xml";
    const auto book = package.read(book_part);
    if (!book) {
        return unexpected(book.error());
    }
    std::map<std::string, std::string> worksheets;
    std::vector<std::string> shared;
    for (const Link& link : package.relationships_of(book_part)) {
        if (link.type == "worksheet") {
            worksheets[link.id] = link.part;
        } else if (link.type == "sharedStrings") {
            const auto strings = package.read(link.part);
            if (!strings) {
                return unexpected(strings.error());
            }
            std::ranges::transform(children(strings->document_element(), "si"),
                                   std::back_inserter(shared), string_in);
        }
    }
    std::vector<Sheet> sheets;
    std::size_t text_bytes = 0;
    for (const pugi::xml_node sheet :
         children(child(book->document_element(), "sheets"), "sheet")) {
        const std::string_view state = sheet.attribute("state").value();
        const auto part = worksheets.find(sheet
                                              .find_attribute([](pugi::xml_attribute one) {
                                                  return local_name(one.name()) == "id";
                                              })
                                              .value());
        if (state == "hidden" || state == "veryHidden" || part == worksheets.end()) {
            continue;
        }
        // A few shared strings could otherwise fill any number of sheets.
        const auto xml = text_bytes < 64 * max_list_bytes ? package.read(part->second)
                                                          : unexpected(ListError::too_long);
        sheets.push_back(xml ? read_sheet(xml->document_element(), shared)
                             : Sheet{.error = xml.error()});
        sheets.back().name = unescaped(sheet.attribute("name").value());
        text_bytes += sheets.back().error ? max_list_bytes : sheets.back().text.size();
    }
    if (std::ranges::all_of(sheets, [](const Sheet& sheet) { return sheet.error.has_value(); })) {
        return unexpected(sheets.empty() ? ListError::bad_workbook : *sheets.front().error);
    }
    return sheets;
}

}  // namespace noripan::ladder
