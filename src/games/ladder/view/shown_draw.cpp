#include "games/ladder/view/shown_draw.hpp"

#include <fmt/format.h>

#include "os/calendar.hpp"

namespace noripan::ladder {

Day day_in(const ui::Ui& ui) {
    return local_day(ui.host.calendar_time());
}

ShownDraw::ShownDraw(const ui::Ui& ui, const Scene<Game>& scene)
    : group(scene.setup.group.value()),
      visible(scene.visible),
      circumstances{scene.seeded, scene.assisted},
      language(ui.language),
      today(day_in(ui)) {}

std::string ShownDraw::as_chat_text() const {
    return visible.covered() ? as_text(language, group, visible, circumstances)
                             : as_message(language, group, visible, circumstances, today);
}

std::string ShownDraw::file_name(std::string_view ending) const {
    return fmt::format("ladder-{}.{}", visible.seal.substr(0, short_seal_digits), ending);
}

}  // namespace noripan::ladder
