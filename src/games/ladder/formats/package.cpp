#include "games/ladder/formats/package.hpp"

#include <algorithm>
#include <array>

#include <zip.h>

#include "base/parse.hpp"

namespace noripan::ladder {
namespace {

constexpr std::size_t max_part_bytes = 16 << 20;
constexpr std::size_t max_package_bytes = 4 * max_part_bytes;

/// Names do not mind case, and some programs for Windows part them with backslashes.
std::string part_name(const std::string& folder, std::string_view target) {
    std::string path = ascii_lower(percent_unescape(target).value_or(std::string(target)));
    std::ranges::replace(path, '\\', '/');
    path = path.starts_with('/') ? path : folder + path;
    CsvRow steps;
    for (std::string_view rest = path; !rest.empty();) {
        const std::string_view step = take_until(rest, '/');
        if (step == ".." && !steps.empty()) {
            steps.pop_back();
        } else if (step != "." && step != ".." && !step.empty()) {
            steps.emplace_back(step);
        }
    }
    return joined(steps, "/");
}

}  // namespace

Package::Package(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* const opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (opened == nullptr) {
        zip_source_free(source);
        return;
    }
    archive_.reset(opened, zip_discard);
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        if (const char* name = zip_get_name(opened, index, ZIP_FL_ENC_RAW)) {
            entries_.emplace(part_name("", name), index);
        }
    }
}

Result<pugi::xml_document, ListError> Package::read(const std::string& part) {
    const auto entry = entries_.find(part);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        entry != entries_.end() ? zip_fopen_index(archive_.get(), entry->second, 0) : nullptr,
        zip_fclose);
    // The size that the archive states may be a lie, so count what really comes.
    std::string xml;
    std::array<char, 1 << 14> chunk{};
    zip_int64_t got = -1;
    while (file && (got = zip_fread(file.get(), chunk.data(), chunk.size())) > 0) {
        xml.append(chunk.data(), got);
        unpacked_ += got;
        if (xml.size() > max_part_bytes || unpacked_ > max_package_bytes) {
            return unexpected(ListError::too_long);
        }
    }
    pugi::xml_document document;
    if (got < 0 || !document.load_buffer(xml.data(), xml.size(),
                                         pugi::parse_default | pugi::parse_ws_pcdata_single)) {
        return unexpected(ListError::bad_workbook);
    }
    return document;
}

std::vector<Package::Relationship> Package::relationships_of(const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const auto list = read(folder + "_rels/" + part.substr(folder.size()) + ".rels");
    std::vector<Relationship> found;
    for (const pugi::xml_node link : list ? list->document_element() : pugi::xml_node()) {
        const std::string type = link.attribute("Type").value();
        found.push_back({link.attribute("Id").value(), type.substr(type.rfind('/') + 1),
                         part_name(folder, link.attribute("Target").value())});
    }
    return found;
}

}  // namespace noripan::ladder
