#include "app/room_runner.hpp"

#include "base/overloaded.hpp"
#include "net/client.hpp"
#include "shell/text/together.hpp"

namespace noripan::app {

RoomRunner::RoomRunner(Host& host, room::Venue venue, const std::string& data_folder)
    : host_(host), venue_(std::move(venue)), rooms_folder_(path_in(data_folder, "rooms")) {}

RoomsStranded RoomRunner::find_stranded() const {
    return {room::stranded_rooms(rooms_folder_, calendar_now())};
}

void RoomRunner::open(const GameState& state, const OpenRoom& wanted) {
    using Asked = room::Order::Kind;
    const Language in = state.settings.language;
    const Person person = person_in(state.game_settings, state.person);
    const std::string name =
        looks_blank(person.name) ? "" : excerpt(tidy_line(person.name), room::longest_name - 1);
    room::HostingOptions options{
        .venue = venue_,
        .rooms_folder = rooms_folder_,
        .language = in,
        .first_orders = {{Asked::join, static_cast<int>(person.face),
                          name.empty() ? text::host(in) : name},
                         {Asked::title, 0,
                          name.empty() ? text::our_room(in) : text::room_of(in, name)},
                         {Asked::plays, wanted.host_plays ? 1 : 0}},
        .resumes = wanted.reopens,
        .fits = [](const room::Party& /*party*/) { return true; }};
    if (wanted.game != nullptr) {
        options.first_orders.push_back(
            {Asked::choose, 0, fmt::format("{} {}", wanted.game->id, wanted.setup)});
    }
    // The player has chosen a new room instead.
    for (const int port : wanted.reopens ? std::vector<int>() : find_stranded().ports) {
        room::erase_room(rooms_folder_, port);
    }
    auto hosting = room::Hosting::open(options, [this] { host_.wake(); });
    if (!hosting) {
        answers_ = {RoomNews{room::Parted{hosting.error()}}, find_stranded()};
        return;
    }
    hosting_ = std::move(*hosting);
    visit_.emplace(*hosting_, room::Hello{.language = in}, "");
    answers_.emplace_back(RoomOpened{hosting_->urls()});
}

void RoomRunner::leave() {
    visit_.reset();
    client_.reset();
    finder_.reset();
    nearby_.clear();
    if (const auto hosting = std::move(hosting_)) {
        hosting->close(Millis(300));
    }
}

void RoomRunner::run(const GameState& state, const std::vector<RoomRequest>& requests) {
    const auto wake = [this] { host_.wake(); };
    for (const RoomRequest& request : requests) {
        std::visit(Overloaded{[&](const OpenRoom& wanted) { open(state, wanted); },
                              [&](LookForRooms) {
                                  finder_ = room::look_for_rooms(venue_.is_on_loopback(), wake);
                              },
                              [&](const EnterRoom& enter) {
                                  leave();
                                  client_ = net::connect(enter.url, wake);
                                  visit_.emplace(*client_, enter.hello, enter.url.authority());
                              },
                              [&](const room::Order& order) {
                                  if (visit_) {
                                      visit_->ask(order);
                                  }
                              },
                              [&](LeaveRoom) { leave(); }},
                   request);
    }
    // A room in the middle of a game is left to be opened again, as after a crash.
    if (state.quitting && !state.together.status.has_game_on()) {
        leave();
    }
    if (!answers_.empty()) {
        host_.wake();
    }
}

std::vector<Action> RoomRunner::take_answers() {
    if (finder_) {
        if (auto nearby = room::rooms_found(*finder_); std::exchange(nearby_, nearby) != nearby) {
            answers_.emplace_back(RoomsFound{std::move(nearby)});
        }
    }
    for (room::News& news : visit_ ? visit_->take(host_.now()) : std::vector<room::News>()) {
        if (auto* game = std::get_if<tournament::EnterGame>(&news)) {
            game->day = local_day(host_.calendar_time());
        }
        answers_.emplace_back(RoomNews{std::move(news)});
    }
    return std::exchange(answers_, {});
}

}  // namespace noripan::app
