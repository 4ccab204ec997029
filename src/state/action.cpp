#include "state/action.hpp"

#include "base/overloaded.hpp"
#include "base/unicode.hpp"

namespace noripan {

Action::Action(const Action& other) = default;
Action::Action(Action&& other) noexcept = default;
Action& Action::operator=(const Action& other) = default;
Action& Action::operator=(Action&& other) noexcept = default;
Action::~Action() = default;

std::string log_line(const Action& action) {
    const Overloaded game_line{
        []<class G>(const Start<G>& start) { return "start " + G::write_setup(start.setup); },
        []<class G>(const Play<G>& play) { return G::write_move(play.move); },
        []<class G>(const MachineMove<G>& answer) { return "> " + G::write_move(answer.move); },
        []<class G>(const JobFinished<G>&) { return std::string("> job finished"); },
    };
    const Overloaded line{
        [&]<class... Part>(const std::variant<Part...>& any) { return std::visit(game_line, any); },
        [](const auto& other) { return std::string(other.name); },
    };
    constexpr std::size_t max_length = 60;
    return excerpt(std::visit(line, action), max_length);
}

}  // namespace noripan
