#pragma once

#include "games/mines/view/autopilot.hpp"
#include "games/mines/view/field.hpp"

namespace noripan::mines {

class View {
public:
    static constexpr ViewParts has{.remarks = true, .result_card = true};

    static void icon(const ui::Painter& paint, Rect square, Colour colour);
    static float min_width(const Setup& setup, float height);

    static std::vector<Remark> remarks(Language in, const Review& review);
    static void result_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

    void board(ui::Ui& ui, const Scene<Game>& scene, Rect area);
    void cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

private:
    /// A custom board's width, height and mines, as typed.
    struct Form {
        std::array<std::string, 3> fields;
        /// The position at which it was last refused. The next move clears the message.
        std::optional<Revision> unreadable_at;
    };

    void status_line(ui::Ui& ui, const Scene<Game>& scene, Rect line);
    void custom_form(ui::Ui& ui, const Scene<Game>& scene, Rect row);
    ui::Message message(const ui::Ui& ui, const Scene<Game>& scene) const;
    ui::Message own_message(const ui::Ui& ui, const Scene<Game>& scene) const;

    Field field_;
    Autopilot autopilot_;
    std::optional<Form> form_;
};

}  // namespace noripan::mines
