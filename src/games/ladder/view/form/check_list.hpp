#pragma once

#include "games/ladder/view/form/draft.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {

/// Shows who is in and which rows were left out, and lets the player overrule the reader.
class CheckList {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, Rect area);

private:
    /// `remark` stands after the name unless there is something more urgent to say.
    void row(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, std::size_t place,
             const Entry& entry, const std::string& label, std::string remark, Rect area);
    void correction_field(ui::Ui& ui, Draft& draft, const Entry& entry, Rect area);

    ui::Scroll scroll_;
    /// The key of the entry that is being corrected, and what has been typed for it.
    std::string correcting_;
    std::string typed_;
};

}  // namespace noripan::ladder
