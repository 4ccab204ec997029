#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "toolkit/host/input.hpp"
#include "toolkit/screen.hpp"

namespace noripan::test {

/// Plays through the UI map, as a person would with a mouse and a keyboard.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    bool sees(const std::string& id) const { return widgets_.contains(id); }
    std::string text(const std::string& id) const { return widget(id).text; }
    Rect rect(const std::string& id) const { return widget(id).rect; }
    /// The ids that start with a prefix and show a text.
    std::vector<std::string> showing(std::string_view prefix, std::string_view text) const;

    // Each of these returns when the screen has settled.
    void click(const std::string& id, Button button = Button::left);
    void hold(const std::string& id, Button button);
    void release(Button button);
    void press(Key key, Modifiers modifiers = {});
    void type(std::string_view text);
    void settle();
    /// Clicks these on the start card, and starts the game.
    void start_with(std::initializer_list<std::string> ids);
    /// On the bar if it is there, and otherwise on the card.
    void choose_preset(std::string_view preset);
    /// Closes the start card, if it is open.
    void skip_start_card();
    void click_in_menu(const std::string& id);

protected:
    virtual void send_motion(Point pixel) = 0;
    virtual void send_button(Button button, bool down) = 0;
    virtual void send_key(Key key, Modifiers modifiers) = 0;
    virtual void send_text(std::string_view text) = 0;
    /// Waits for the input to take effect, and returns what is then on screen.
    virtual std::vector<ui::ShownWidget> await_screen() = 0;
    /// Waits for a widget that earlier input may yet bring.
    virtual void await_widget(const std::string& /*id*/) {}

private:
    const ui::ShownWidget& widget(const std::string& id) const;

    std::map<std::string, ui::ShownWidget> widgets_;
};

std::string mines_cell(Cell cell);

}  // namespace noripan::test
