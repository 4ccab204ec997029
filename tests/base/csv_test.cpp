#include "base/csv.hpp"

#include "support/check.hpp"

namespace noripan::test {

TEST_CASE("a stray quote is a character of its own cell, and leaves the other cells alone") {
    using Rows = std::vector<CsvRow>;
    CHECK(split_csv(R"("Kim, Ann",Robert "Bob" Lee,"Cy")", ',', 9) ==
          Rows{{"Kim, Ann", R"(Robert "Bob" Lee)", "Cy"}});
    CHECK(split_csv("Ann, \"1 Main\nSeoul\" ,5\" tall\nBo", ',', 9) ==
          Rows{{"Ann", "1 Main\nSeoul", "5\" tall"}, {"Bo"}});
    CHECK(split_csv(R"("Bob" Lee;"a ""b""";"";"open)", ';', 9) ==
          Rows{{R"("Bob" Lee)", R"(a "b")", "", "\"open"}});
}

}  // namespace noripan::test
