#include "games/ladder/formats/xlsx.hpp"

#include <map>

#include <fmt/format.h>
#include <zip.h>

#include "base/parse.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/paths.hpp"

namespace noripan::test::workbooks {

using Parts = std::map<std::string, std::string>;
using People = std::vector<std::string>;

std::string link(std::string_view id, std::string_view type, std::string_view target) {
    return fmt::format(R"(<Relationship Id="{}" Type="urn:any/{}" Target="{}"/>)", id, type,
                       target);
}

/// From lines of cells with commas between them.
std::string sheet(std::string_view table, std::string_view before = "",
                  std::string_view after = "") {
    std::string rows;
    while (!table.empty()) {
        rows += "<row>";
        for (std::string_view line = take_until(table, '\n'); !line.empty();) {
            rows +=
                fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", take_until(line, ','));
        }
        rows += "</row>";
    }
    return fmt::format("<worksheet>{}<sheetData>{}</sheetData>{}</worksheet>", before, rows, after);
}

Parts book_of(const std::vector<std::string>& sheets) {
    Parts parts{{"_rels/.rels", "<R>" + link("a", "officeDocument", "/book/main.xml") + "</R>"}};
    std::string listed;
    std::string links;
    for (std::size_t place = 0; place < sheets.size(); ++place) {
        listed += fmt::format(R"(<sheet name="S{0}" state="show" r:id="s{0}"/>)", place);
        links += link(fmt::format("s{}", place), "worksheet",
                      fmt::format("./../My%20Sheets/{}.xml", place));
        parts[fmt::format("my sheets\\{}.xml", place)] = sheets[place];
    }
    parts["book/main.xml"] = "<workbook><sheets>" + listed + "</sheets></workbook>";
    parts["book/_rels/main.xml.rels"] = "<R>" + links + "</R>";
    return parts;
}

std::string write_zip(const Scratch& scratch, const Parts& parts) {
    std::string path = scratch.path("book.xlsx");
    zip_t* const archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        zip_file_add(archive, name.c_str(),
                     zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    }
    REQUIRE(zip_close(archive) == 0);
    return path;
}

ladder::Roster roster_in(const Parts& parts) {
    const Scratch scratch;
    const auto file = ladder::read_list_file(read_file(write_zip(scratch, parts)).value()).value();
    const auto list = ladder::read_name_list(file.sheets[file.likely_sheet()].text).value();
    REQUIRE(list.find("") != nullptr);
    return ladder::roster_of(list.table, *list.find(""));
}

const People two{"Ida Moss", "Rex Vale"};

TEST_CASE("a workbook's parts are found through their relationships, however those are spelt") {
    CHECK(roster_in(book_of({sheet("Name\nIda Moss\nRex Vale")})).names() == two);
}

TEST_CASE("escapes are decoded, and hidden columns are not read") {
    CHECK(roster_in(book_of({sheet("Ida_x0020_Moss_x000d_\n_x005F_x0041_\n_xD83D__xDE00_")}))
              .names() == People{"Ida Moss", "_x0041_", "😀"});
    CHECK(roster_in(book_of({sheet("Name,Name\nOld One,Ida Moss\nOld Two,Rex Vale",
                                   R"(<cols><col min="1" max="1" hidden="true"/></cols>)")}))
              .names() == two);
}

TEST_CASE("a sheet of notes is passed over, and a sheet past the limit costs no other") {
    const std::string people = sheet("Name\nIda Moss\nRex Vale");
    CHECK(roster_in(book_of({sheet("Read this first\nAsk us"), people})).names() == two);
    const Parts parts = book_of({sheet(std::string(ladder::max_list_bytes + 1, 'x')), people});
    CHECK(roster_in(parts).names() == two);
    const Scratch scratch;
    CHECK_CONTAINS(
        run_words({"ladder", "draw", "--sheet", "S0", "--names-file", write_zip(scratch, parts)})
            .errors,
        "too long");
}

TEST_CASE("a merged cell holds for all its rows, and a merged name is one person") {
    const ladder::Roster classes = roster_in(book_of(
        {sheet("Class,Name\nA,Ida Moss\n,Rex Vale\nB,Una Holt\n,Ivo Kerr", "",
               R"(<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>)")}));
    CHECK(gather(classes, {.balanced_column = 0}).conditions.values == People{"a", "a", "b", "b"});
    CHECK(roster_in(
              book_of({sheet(
                  "Name,Parent\nIda Moss,mother\n,father\nRex Vale,mother\n,father", "",
                  R"(<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>)")}))
              .names() == two);
}

}  // namespace noripan::test::workbooks
