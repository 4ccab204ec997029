#pragma once

#include <map>
#include <string>
#include <vector>

#include "contract/scene.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "toolkit/widgets/tree.hpp"

namespace noripan::tictactoe {

/// The game tree from the position on show. A branch is searched when it is opened.
class LookAhead {
public:
    void draw(ui::Ui& ui, const Position& position, ui::Column& column);

private:
    void rows(ui::Ui& ui, ui::TreeTable& table, const Position& position, const std::string& id);

    std::vector<Cell> root_;
    /// By the id of the row that they are under.
    std::map<std::string, std::vector<ValuedMove>> found_;
};

}  // namespace noripan::tictactoe
