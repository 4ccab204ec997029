#include "app/ui_map.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "os/files.hpp"

namespace noripan::app {

void UiMapFile::update(long frame, bool settled, const GameState& state, const ui::Screen& screen) {
    using Json = nlohmann::json;
    Json widgets = Json::object();
    for (const ui::ShownWidget& widget : screen.widgets) {
        const Rect rect = widget.rect;
        const std::array pixels{static_cast<int>(rect.x), static_cast<int>(rect.y),
                                static_cast<int>(rect.width), static_cast<int>(rect.height)};
        if (!rect.empty()) {
            widgets.emplace(widget.id, Json{{"rect", pixels},
                                            {"text", widget.text},
                                            {"role", ui::widget_role_names[widget.role()]}});
        }
    }
    const Table& table = shown_table(state);
    const Json map{
        {"settled", settled},
        {"game", (state.page == Page::practice ? state.practice->game : table.game())->id},
        {"page", page_names[state.page]},
        {"status", table.info.paused ? "paused" : status_names[table.match->outcome().status]},
        {"assisted", table.info.assisted},
        {"cut_short", screen.cut_short},
        {"widgets", std::move(widgets)}};
    std::string described = map.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (described == last_screen_) {
        return;
    }
    // The frame number is joined on as text, since it must not count as a change.
    const std::string members = described.substr(1);
    if (!replace_file(path_, fmt::format("{{\"frame\":{},{}\n", frame, members),
                      Durability::passing)) {
        last_screen_ = std::move(described);
    }
}

}  // namespace noripan::app
