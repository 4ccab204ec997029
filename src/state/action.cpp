#include "state/action.hpp"

#include <fmt/core.h>

#include "core/overloaded.hpp"
#include "core/unicode.hpp"

namespace noripan {

std::string log_line(const Action& action) {
    const Overloaded game_line{
        []<class G>(const Start<G>& start) { return "start " + G::write_setup(start.setup); },
        []<class G>(const Play<G>& play) { return G::write_move(play.move); },
        []<class G>(const Answer<G>& answer) { return "> " + G::write_move(answer.move); },
    };
    const Overloaded line{
        [&]<class... Part>(const std::variant<Part...>& any) { return std::visit(game_line, any); },
        [](ChooseGame choose) { return fmt::format("game {}", id_of(choose.game)); },
        [](ShowPage show) { return fmt::format("page {}", page_names[show.page]); },
        [](ChoosePreset choose) { return fmt::format("preset {}", choose.preset); },
        [](const NewGame&) { return std::string("new game"); },
        [](Undo) { return std::string("undo"); },
        [](Redo) { return std::string("redo"); },
        [](SetOverlays) { return std::string("overlays"); },
        [](ChangeSettings) { return std::string("settings"); },
        [](const SetNotice&) { return std::string("notice"); },
        [](ToggleFullScreen) { return std::string("full screen"); },
        [](Quit) { return std::string("quit"); },
    };
    constexpr std::size_t max_length = 60;
    return excerpt(std::visit(line, action), max_length);
}

}  // namespace noripan
