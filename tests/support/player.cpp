#include "support/player.hpp"

#include <stdexcept>

#include "base/parse.hpp"

namespace noripan::test {

const ui::ShownWidget& Player::widget(const std::string& id) const {
    if (!sees(id)) {
        throw std::runtime_error("not on screen: " + id);
    }
    return widgets_.at(id);
}

std::vector<std::string> Player::showing(std::string_view prefix, std::string_view text) const {
    std::vector<std::string> ids;
    for (const auto& [id, shown] : widgets_) {
        if (id.starts_with(prefix) && shown.text == text) {
            ids.push_back(id);
        }
    }
    return ids;
}

void Player::click(const std::string& id, Button button) {
    await_widget(id);
    send_motion(rect(id).centre());
    send_button(button, true);
    release(button);
}

void Player::hold(const std::string& id, Button button) {
    send_motion(rect(id).centre());
    send_button(button, true);
    settle();
}

void Player::release(Button button) {
    send_button(button, false);
    settle();
}

void Player::press(Key key, Modifiers modifiers) {
    send_key(key, modifiers);
    settle();
}

void Player::type(std::string_view text) {
    send_text(text);
    settle();
}

void Player::start_with(std::initializer_list<std::string> ids) {
    if (!sees("setup/start")) {
        click("setup");
    }
    for (const std::string& id : ids) {
        click(id);
    }
    click("setup/start");
}

void Player::skip_start_card() {
    if (sees("setup/close")) {
        click("setup/close");
    }
}

void Player::choose_preset(std::string_view preset) {
    const std::string id = "preset/" + std::string(preset);
    skip_start_card();
    sees(id) ? click(id) : start_with({id});
}

void Player::click_in_menu(const std::string& id) {
    click("menu");
    click(id);
    // What only copies leaves the menu open.
    if (sees("save")) {
        press(Key::escape);
    }
}

void Player::settle() {
    widgets_.clear();
    for (const ui::ShownWidget& shown : await_screen()) {
        widgets_.emplace(shown.id, shown);
    }
}

std::string mines_cell(Cell cell) {
    return "mines/cell/" + to_text(cell);
}

}  // namespace noripan::test
