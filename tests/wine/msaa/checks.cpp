#include <algorithm>
#include <set>

#include "support/check.hpp"
#include "wine/msaa/client.hpp"

// installed_test.cpp opens a Korean window for each suite.

namespace noripan::test::msaa {
namespace {

void set_narrator_running(DWORD running) {
    RegSetKeyValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Narrator\NoRoam)", L"RunningState",
                    REG_DWORD, &running, sizeof running);
}

void press(const Object& object) {
    REQUIRE(object->accDoDefaultAction(child_id()) == S_OK);
}

/// The one event of a kind.
Event only(const Events& events, DWORD kind) {
    REQUIRE(events.of(kind).size() == 1);
    return events.of(kind).front();
}

void check_gone(const Object& object) {
    BSTR name = nullptr;
    IDispatch* parent = nullptr;
    CHECK(object->get_accName(child_id(), &name) == CO_E_OBJNOTCONNECTED);
    CHECK(object->get_accParent(&parent) == CO_E_OBJNOTCONNECTED);
    CHECK(object->accDoDefaultAction(child_id()) == CO_E_OBJNOTCONNECTED);
}

void check_coming_on(const Client& client) {
    // As the touch keyboard asks.
    CHECK(client.root().children().empty());
    CHECK(client.has_loaded(L"noripan-core.dll"));
    CHECK_FALSE(client.has_loaded(L"oleacc.dll"));
    set_narrator_running(1);
    client.root();
    const Events events = client.await_events(EVENT_OBJECT_FOCUS);
    CHECK(only(events, EVENT_OBJECT_FOCUS).name == "빈칸, 가운데");
    CHECK_CONTAINS(only(events, EVENT_OBJECT_LIVEREGIONCHANGED).name, "화살표로 움직이고");
}

void check_tree(const Client& client) {
    const Object root = client.root();
    CHECK(root.name() == "놀이판");
    CHECK(root.role() == ROLE_SYSTEM_CLIENT);
    CHECK(root.parent().Get() != nullptr);
    CHECK_CONTAINS(client.await(ROLE_SYSTEM_PUSHBUTTON, "1번 선수").description(), "이름이나 상대");

    const Object centre = client.await(ROLE_SYSTEM_CELL, "가운데");
    CHECK(centre.parent().children().size() == 9);
    CHECK(centre.action() == "누르기");
    CHECK(centre.is(STATE_SYSTEM_FOCUSABLE));
    CHECK(centre.is(STATE_SYSTEM_FOCUSED));
    CHECK_FALSE(centre.is(STATE_SYSTEM_OFFSCREEN | STATE_SYSTEM_UNAVAILABLE));
    VARIANT found{};
    root->get_accFocus(&found);
    CHECK(Object(found).name() == centre.name());
    root->accHitTest(centre.centre().x, centre.centre().y, &found);
    CHECK(Object(found).name() == centre.name());
    CHECK(WindowFromPoint(centre.centre()) == client.window());
    centre->accNavigate(NAVDIR_NEXT, child_id(), &found);
    CHECK(Object(found).name() == "빈칸, 오른쪽");

    CHECK(root->accHitTest(-5000, -5000, &found) == S_FALSE);
    for (const VARIANT& nobody : {child_id(1000), child_id(-100000), VARIANT{}}) {
        CHECK(root->get_accRole(nobody, &found) == E_INVALIDARG);
    }
    CHECK(centre->put_accValue(child_id(), nullptr) == DISP_E_MEMBERNOTFOUND);
}

void play_to_a_win(const Client& client) {
    const std::vector<Object> cells = client.root().all(ROLE_SYSTEM_CELL);
    REQUIRE(cells.size() == 9);
    const Object undo = client.await(any_role, "되돌리기");
    CHECK(undo.is(STATE_SYSTEM_UNAVAILABLE));
    CHECK(cells[0]->accSelect(SELFLAG_TAKEFOCUS, child_id()) == S_OK);
    const Event focus = only(client.await_events(EVENT_OBJECT_FOCUS), EVENT_OBJECT_FOCUS);
    CHECK(focus.name == "빈칸, 왼쪽 위");

    press(cells[0]);
    const std::vector<Event> renamed =
        client.await_events(EVENT_OBJECT_NAMECHANGE).of(EVENT_OBJECT_NAMECHANGE);
    CHECK(std::ranges::count(renamed, focus.child, &Event::child) == 1);
    CHECK(cells[0].name() == "O, 왼쪽 위");
    CHECK_FALSE(undo.is(STATE_SYSTEM_UNAVAILABLE));
    for (const int place : {3, 1, 4}) {
        press(cells[place]);
        const Events events = client.await_events(EVENT_OBJECT_FOCUS);
        CHECK(only(events, EVENT_OBJECT_FOCUS).name == cells[place].name());
    }
    press(cells[2]);
    const Events events = client.await_events(EVENT_OBJECT_LIVEREGIONCHANGED);
    CHECK_CONTAINS(only(events, EVENT_OBJECT_LIVEREGIONCHANGED).name, "O가 이겼어요");
}

void check_switch(const Client& client) {
    const Object overlay = client.await(ROLE_SYSTEM_CHECKBUTTON, "정답");
    CHECK_FALSE(overlay.is(STATE_SYSTEM_CHECKED));
    overlay->accSelect(SELFLAG_TAKEFOCUS, child_id());
    const Event focus = only(client.await_events(EVENT_OBJECT_FOCUS), EVENT_OBJECT_FOCUS);
    press(overlay);
    const Events events = client.await_events(EVENT_OBJECT_STATECHANGE);
    CHECK(std::ranges::count(events.of(EVENT_OBJECT_STATECHANGE), focus.child, &Event::child) == 1);
    CHECK(overlay.is(STATE_SYSTEM_CHECKED));
}

void check_field(const Client& client) {
    const Object covered = client.await(ROLE_SYSTEM_CELL);
    press(client.await(ROLE_SYSTEM_PUSHBUTTON, "게임 설정"));
    const Object field = client.await(ROLE_SYSTEM_TEXT);
    check_gone(covered);
    field->accSelect(SELFLAG_TAKEFOCUS, child_id());
    client.await_events(EVENT_OBJECT_FOCUS);
    CHECK(field.is(STATE_SYSTEM_FOCUSED));

    BSTR name = SysAllocString(L"가은");
    CHECK(field->put_accValue(child_id(), name) == S_OK);
    SysFreeString(name);
    CHECK(only(client.await_events(EVENT_OBJECT_VALUECHANGE), EVENT_OBJECT_VALUECHANGE).name ==
          field.name());
    CHECK(field.value() == "가은");
    // Typing still gets through the window's procedure.
    PostMessageW(client.window(), WM_CHAR, L'이', 0);
    client.await_events(EVENT_OBJECT_VALUECHANGE);
    CHECK(field.value() == "가은이");
}

void check_going_off(const Client& client) {
    const Object root = client.root();
    set_narrator_running(0);
    SendMessageW(client.window(), WM_SETTINGCHANGE, 0, 0);
    pump_until("the tree to go", [&] { return root.name().empty(); });
    check_gone(root);
    CHECK(client.root().children().empty());
}

}  // namespace

TEST_CASE("a reader comes, plays a game, fills a field and goes" *
          doctest::test_suite("tictactoe")) {
    const Client client;
    check_coming_on(client);
    check_tree(client);
    play_to_a_win(client);
    check_switch(client);
    check_field(client);
    check_going_off(client);
}

TEST_CASE("a board that changes all over makes few events" * doctest::test_suite("mines")) {
    const Client client;
    SystemParametersInfoW(SPI_SETSCREENREADER, TRUE, nullptr, 0);
    const std::vector<Object> cells = client.await(ROLE_SYSTEM_CELL).parent().children();
    client.await_events(EVENT_OBJECT_FOCUS);
    press(cells.front());
    client.await_events(EVENT_OBJECT_LIVEREGIONCHANGED);
    const auto names = [&] {
        std::set<std::string> all;
        for (const Object& cell : cells) {
            all.insert(cell.name());
        }
        return all;
    };
    const std::set<std::string> before = names();

    // The overlay renames every closed cell.
    const std::vector<Object> switches = client.root().all(ROLE_SYSTEM_CHECKBUTTON);
    const auto overlay = std::ranges::find(switches, "F3", &Object::description);
    REQUIRE(overlay != switches.end());
    press(*overlay);
    CHECK(client.await_events(EVENT_OBJECT_REORDER).size() < 20);
    CHECK(std::ranges::count_if(names(), [&](auto& name) { return !before.contains(name); }) > 200);
}

}  // namespace noripan::test::msaa
