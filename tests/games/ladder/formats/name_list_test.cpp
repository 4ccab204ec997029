#include "games/ladder/formats/name_list.hpp"

#include <algorithm>

#include "games/ladder/formats/list_file.hpp"
#include "games/ladder/formats/trimming.hpp"
#include "games/ladder/text/form.hpp"
#include "os/encoding.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace std::string_view_literals;
using NameRow = std::vector<std::string>;

ladder::Roster roster_in(std::string_view text) {
    const auto list = ladder::read_name_list(text);
    const ladder::Reading* reading = list->find("");
    REQUIRE(reading != nullptr);
    return ladder::roster_of(list->table, *reading);
}

NameRow doubts_in(std::string_view text) {
    NameRow doubted;
    for (const ladder::Entry& entry : roster_in(text).entries) {
        if (entry.is_doubtful()) {
            doubted.push_back(entry.name);
        }
    }
    return doubted;
}

NameRow names_in(std::string_view bytes, std::string_view column = "") {
    const auto list = ladder::read_name_list(text_of_file(bytes));
    const ladder::Reading* reading = list->find(column);
    return reading != nullptr ? ladder::roster_of(list->table, *reading).names()
                              : NameRow{"ambiguous"};
}

}  // namespace

TEST_CASE("lists as people really have them all give the same names") {
    for (const std::string_view list : {
             "가은\n민수\n서연"sv,
             "\uFEFF 가은 \r\n\r\n민수\u00A0\r\n서연\r\n"sv,
             "가은\r민수\r서연\r"sv,
             "가은, 민수,서연,"sv,
             "가은; 민수; 서연"sv,
             "가은\t민수\t서연"sv,
             "가은，민수、서연"sv,
             "가은, 민수\n서연"sv,
             "가은,\n민수,\n서연"sv,
             "참가자: 가은, 민수, 서연"sv,
             "1. 가은\n2) 민수\n(3) 서연"sv,
             "금요일 커피\n① 가은\n② 민수\n③ 서연"sv,
             "- 가은\n- 민수\n• 서연"sv,
             "이름\n\"가은\"\n\"민수\"\n\"서연\""sv,
             "3반 명단\n가은\n민수\n서연"sv,
             "sep=;\n우리 반;;\n;;\n번호;성명;팀\n1;가은;\"A;B\"\n2;민수;B\n3;서연;C\n합계;3;"sv,
             "1\t가은\t010-0000-0001\n2\t민수\t010-0000-0002\n3\t서연\t"sv,
             "No,Who\n1,가은\n2,민수\n3,서연"sv,
             "| Name | Team |\n|---|---|\n| 가은 | A |\n| 민수 | B |\n| 서연 | C |"sv,
             "\u1100\u1161\u110B\u1173\u11AB\n\u1106\u1175\u11AB\u1109\u116E\n서연"sv,
             "\xFE\xFF\xAC\x00\xC7\x40\x00\n\xBB\xFC\xC2\x18\x00\n\xC1\x1C\xC5\xF0"sv,
         }) {
        CAPTURE(text_of_file(list));
        CHECK(names_in(list) == NameRow{"가은", "민수", "서연"});
    }
}

TEST_CASE("a roster is read by its structure") {
    for (
        const std::string_view roster : {
            "번호,성명\n1,김가은\n2,이민수\n,소계\n3,박서연\n,담임 최선생"sv,
            "2반 명렬표,\n번호,성명\n1,김가은\n2,이민수\n- 1 -,\n2반 명렬표,\n번호,성명\n3,박서연\n- 2 -,"sv,
            "번호,성명,번호,성명\n1,김가은,3,박서연\n2,이민수,4,"sv,

            "성,이름\n김,가은\n이,민수\n박,서연"sv,
            "이름,성\n김가은,여\n이민수,남\n박서연,여"sv,
            "1 김가은 여\n2 이민수 남\n3 박서연 여"sv,
            "[1모둠]\n김가은\n이민수\n[2모둠]\n박서연"sv,
            "사원명\n김가은\n이민수\n박서연"sv,
            "김가은 이민수 박서연"sv,
            "번호,이름,\n1,김,가은\n2,이,민수\n3,박,서연"sv,
            "김가은 <a@example.org>; 이민수 <b@example.org>; 박서연 <c@example.org>"sv,
            "김가은\n이민수\n12\n박서연\n소계"sv,
        }) {
        CAPTURE(roster);
        CHECK(names_in(roster) == NameRow{"김가은", "이민수", "박서연"});
    }
    CHECK(names_in("No,Name,No,Name\n1,Al,2,Bo\n3,Cy,4,Di") == NameRow{"Al", "Bo", "Cy", "Di"});
    CHECK(names_in("First name,Last name\nAna,Kim\nBen,Lee") == NameRow{"Ana Kim", "Ben Lee"});
    CHECK(names_in("Last,First,Last,First\nKim,Al,Wu,Cy\nLee,Bo,Ito,Di") ==
          NameRow{"Al Kim", "Bo Lee", "Cy Wu", "Di Ito"});
    CHECK(names_in("1 팀\n2 팀") == NameRow{"1 팀", "2 팀"});
}

TEST_CASE("what is taken in doubt is pointed out, and a correction settles it") {
    CHECK(doubts_in("김가은\n이민수\n박서연").empty());
    CHECK(doubts_in("김가은\n이민수\n김가은") == NameRow{"김가은"});
    CHECK(doubts_in("김가은\n이민수\n박서연\n2026년 3월 2일 작성") ==
          NameRow{"2026년 3월 2일 작성"});
    CHECK(doubts_in("김가은\n이민수\n정하늘\n한지민\n박서연/최다솜") == NameRow{"박서연/최다솜"});

    CHECK(doubts_in("남학생\n이민수\n정하늘\n한지민\n여학생\n김가은") ==
          NameRow{"남학생", "여학생"});
    CHECK(doubts_in("김가은\n이민수(전출)\n박서연") == NameRow{"이민수(전출)"});
    CHECK(roster_in("번호,성명,비고\n1,김가은,\n2,이민수,전출\n3,박서연,").entries.at(2).finding ==
          ladder::Finding::remarked);
    CHECK(doubts_in("Al Kim\nBo Lee\nCy Wu\nSent from my phone") == NameRow{"Sent from my phone"});

    const ladder::Corrections corrections{{"김가은#2", {"김가은B"}}, {"이민수#1", {"", false}}};
    const ladder::Roster roster = corrected(roster_in("김가은\n이민수\n김가은"), corrections);
    CHECK(roster.names() == NameRow{"김가은", "김가은B"});
    CHECK(std::ranges::none_of(roster.entries, &ladder::Entry::is_doubtful));
    CHECK(ladder::read_corrections(write_corrections(corrections)) == corrections);
}

TEST_CASE("a comma inside an amount parts no results") {
    CHECK(*ladder::read_results("10,000원, 20,000원", 2) == NameRow{"10,000원", "20,000원"});
    CHECK(*ladder::read_results("10,000원, 20,000원", 4) == NameRow{"10,000원", "20,000원"});
    CHECK(*ladder::read_results("1,500,2,500", 2) == NameRow{"1,500", "2,500"});
    CHECK(*ladder::read_results("100,200,300", 3) == NameRow{"100", "200", "300"});
}

TEST_CASE("names stay whole") {
    CHECK(names_in("Al\nAl\n\"Kim, Minsu\"\n2NE1\n👩‍👩‍👧") ==
          NameRow{"Al", "Al", "Kim, Minsu", "2NE1", "👩‍👩‍👧"});
    CHECK(names_in("1\n2\n3") == NameRow{"1", "2", "3"});
    CHECK(*ladder::read_plain_list("12,000\n1. prize") == NameRow{"12,000", "1. prize"});
}

TEST_CASE("a role or a title word among the names is no heading") {
    CHECK(names_in("1,가,팀장\n2,나,팀원\n3,다,대리", "2") == NameRow{"가", "나", "다"});
    CHECK(names_in("가\t학생\n나\t교사") == NameRow{"ambiguous"});
    CHECK(names_in("Al\nPlayer\nBo").size() == 3);
    CHECK(names_in("참가자1\n참가자2").size() == 2);
    CHECK(names_in("이름,가,나") == NameRow{"가", "나"});
    CHECK(names_in("점심 내기\n가, 나, 다").size() == 3);
    CHECK(names_in("Al\nBo\nKing, Jr.") == NameRow{"ambiguous"});
}

TEST_CASE("an ambiguous table is not guessed at") {
    constexpr std::string_view table = "Kim,Minsu\nLee,Jiwoo";
    CHECK(names_in(table) == NameRow{"ambiguous"});
    CHECK(names_in(table, "2") == NameRow{"Minsu", "Jiwoo"});
    CHECK(names_in(table, "all").size() == 4);
    CHECK(names_in(table, "rows") == NameRow{"Kim, Minsu", "Lee, Jiwoo"});
    CHECK(names_in("성명,연락처,성명,관계\n가은,010,철수,부\n민수,011,영희,모") ==
          NameRow{"ambiguous"});
    CHECK(names_in("Name,Contact,\n,Name,Phone\nAl,Jo,1\nBo,Ma,2") == NameRow{"ambiguous"});
    CHECK(names_in("번호,남,번호,여\n1,민수,51,가은\n2,지훈,52,서연", "2+4").size() == 4);
    CHECK(names_in("이름,닉네임\n가은,별\n민수,달") == NameRow{"ambiguous"});
    CHECK(names_in("이름,닉네임\n가은,별\n민수,달", "닉네임") == NameRow{"별", "달"});
}

TEST_CASE("what is no list is refused") {
    CHECK(ladder::read_name_list("PK\3\4\x14\0\0"sv).error() == ladder::ListError::has_nul);
    CHECK(ladder::read_name_list(std::string(200'000, ',')).error() == ladder::ListError::too_long);
    CHECK(names_in("").empty());
}

TEST_CASE("telephone numbers, addresses and pupils' ids come off the names") {
    for (const std::string_view list :
         {"윤가은 010-1111-2222\n한민수 010-3333-4444\n오서연 010-5555-6666",
          "윤가은(01011112222), 한민수 (모: 010 3333 4444), 오서연",
          "+82 10-1111-2222 윤가은\n(02) 333-4444 / 한민수\n오서연 o@example.org",
          "윤가은\n010-1111-2222\n한민수\n010-3333-4444\n오서연\n010-5555-6666",
          "30201 윤가은\n30202 한민수\n30203 오서연", "3201윤가은\n3202한민수\n오서연",
          "윤가은(20260001)\n한민수 (30202)\n오서연 30203"}) {
        CAPTURE(list);
        CHECK(names_in(list) == NameRow{"윤가은", "한민수", "오서연"});
    }
    CHECK(names_in("Room 1001\nRoom 1002") == NameRow{"Room 1001", "Room 1002"});
    CHECK(names_in("cat1234567\ndog7654321") == NameRow{"cat1234567", "dog7654321"});
    CHECK(names_in("20260001\n20260002") == NameRow{"20260001", "20260002"});
}

TEST_CASE("a person without a number is taken and pointed out, and a note is left out") {
    for (const std::string_view list :
         {"번호,이름\n1,윤가은\n2,한민수\n3,배지훈\n,오서연\n,작성일 3월 2일",
          "1. 윤가은\n2. 한민수\n3. 배지훈\n오서연"}) {
        CAPTURE(list);
        CHECK(names_in(list) == NameRow{"윤가은", "한민수", "배지훈", "오서연"});
        CHECK(doubts_in(list) == NameRow{"오서연"});
    }
    CHECK(doubts_in("No,Name\n1,Ida Moss\n2,Rex Vale\n3,Una Holt\n,Ivo Kerr") ==
          NameRow{"Ivo Kerr"});
}

TEST_CASE("ids and contacts come off however they are written, and years stay") {
    for (const char* list :
         {"윤가은10101\n한민수10102", "3-2-01 윤가은\n3-2-02 한민수",
          "S2024001 윤가은\nS2024002 한민수", "윤가은 2014.3.5\n한민수 2014.11.25",
          "윤가은 010–7777–0001 천식\n한민수 010–7777–0002",
          "010-7777-0001 윤가은\n010-7777-0002 한민수"}) {
        CAPTURE(list);
        CHECK(names_in(list) == NameRow{"윤가은", "한민수"});
    }
    CHECK(names_in("Dracula 1992\nHeat 1995") == NameRow{"Dracula 1992", "Heat 1995"});
    CHECK(roster_in("20240001 윤가은\n20240002 윤가은").entries.at(1).number == "20240002");
}

TEST_CASE("a row is a person if it has a number of its own, or is filled in like the others") {
    const std::string top = "번호,이름,성별\n1,윤가은,여\n2,한민수,남\n3,배지훈,남\n";
    CHECK(names_in(top + "4,〃,남").size() == 4);
    CHECK(names_in(top + ",Nguyen Van An,남\n,이상,").back() == "Nguyen Van An");
    CHECK(names_in(top + "번호,성명,성별\n1,윤가은,남\n2,한민수,여").size() == 5);
    CHECK(names_in("우리반\n1. 윤가은\n2. 한민수\n3. 배지훈").size() == 3);
}

TEST_CASE("columns with one heading are told apart by their numbers") {
    const auto list =
        ladder::read_name_list("성명,성명,반\n윤가은,윤철수,1\n한민수,한영희,2").value();
    CHECK(describe(Language::english, *list.find("2")) == "성명, column 2");
}

TEST_CASE("a meeting's report gives each person once, whatever tables stand round them") {
    CHECK(names_in("Id,Title,Attendees,Participants\n7,Club,a@example.org,2\n\n"
                   "Name,Minutes\nIda Moss,40\nRex Vale,38") == NameRow{"Ida Moss", "Rex Vale"});
    const std::string first = "Name;Role\nIda Moss;Host\nRex Vale;Guest\nUna Holt;Guest\n\n";
    CHECK(names_in(first + "Activity\nName;Joined\nIda Moss;9:00\nRex Vale;9:01\nRex Vale;9:20") ==
          NameRow{"Ida Moss", "Rex Vale", "Una Holt"});
    // Another class is no repetition.
    CHECK(names_in("번호,이름\n1,윤가은\n2,한민수\n번호,성명\n1,배지훈\n2,오서연").size() == 4);
}

TEST_CASE("a row of notes under the headings is pointed out, and a failed formula is no name") {
    const std::string_view marks = "Student,Id,Login,Group,Test\nOut of,,,,20\nIda Moss,71,im,A,9\n"
                                   "Rex Vale,72,rv,A,12\nUna Holt,73,uh,B,17";
    CHECK(doubts_in(marks) == NameRow{"Out of"});
    CHECK(names_in("번호,이름\n1,윤가은\n2,#REF!\n3,오서연") == NameRow{"윤가은", "오서연"});
}

TEST_CASE("a trimmed roster keeps its people, the column in use, and namesakes' numbers") {
    const std::string roster =
        "번호,이름,성별,전화\n1,윤가은,여,010-1111-2222\n2,한민수,남,010-3333-4444\n";
    CHECK(ladder::trimmed(roster_in(roster), {}, {})->text == "윤가은\n한민수\n");
    CHECK(ladder::trimmed(roster_in(roster), {}, 1)->text ==
          "이름\t성별\n윤가은\t여\n한민수\t남\n");
    CHECK(ladder::trimmed(roster_in(roster + "3,한민수,남,\n"), {}, {})->text ==
          "번호\t이름\n1\t윤가은\n2\t한민수\n3\t한민수\n");
    const std::string commas =
        ladder::trimmed(roster_in("Name;Id\nMoss, Ida;7\nVale, Rex;9"), {}, {})->text;
    CHECK(names_in(commas) == NameRow{"Moss, Ida", "Vale, Rex"});
    CHECK_FALSE(ladder::trimmed(roster_in("윤가은, 한민수"), {}, {}));
}

}  // namespace noripan::test
