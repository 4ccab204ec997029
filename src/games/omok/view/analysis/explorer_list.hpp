#pragma once

#include "contract/scene.hpp"
#include "games/omok/explorer/tasks.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::omok {

/// The moves that were played from this position, how they fared, and the files that say so.
class ExplorerList {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect area);

private:
    enum class Source { all, own, imported };

    /// What a page was looked up for.
    struct Question {
        Revision position = 0;
        Source source = Source::all;
        std::shared_ptr<const Book> own;
        std::shared_ptr<const Book> imported;
        bool operator==(const Question&) const = default;
    };

    const BookPage& page_for(const Scene<Game>& scene, const ExplorerGames& games);

    ui::Scroll scroll_;
    bool has_asked_store_ = false;
    Source source_ = Source::all;
    Question question_;
    BookPage page_;
};

}  // namespace noripan::omok
