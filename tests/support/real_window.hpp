#pragma once

#include "support/desktop.hpp"
#include "support/player.hpp"

namespace noripan::test {

/// What a UI map says apart from its widgets.
struct MapSummary {
    long frame = 0;
    bool settled = false;
    std::string game;
    std::string status;
    bool assisted = false;
};

/// The real program on a Desktop, known only through its UI map and its pixels.
class RealWindow final : public Player {
public:
    /// The arguments are parted by spaces. The program gets a home folder of its own, unless the
    /// environment names one. `program` is the command that starts it.
    RealWindow(Desktop& desktop, std::string_view arguments,
               std::vector<std::string> environment = {},
               std::vector<std::string> program = {program_path()});

    const MapSummary& map() const { return summary_; }
    Process& process() { return *process_; }
    std::string output() const;

    /// Reads the map until a condition holds. Input takes effect in its own time, so a test says
    /// what it expects rather than how long to wait.
    void expect(std::string_view what, const std::function<bool()>& holds);
    void expect_text(const std::string& id, const std::string& wanted);
    void expect_status(const std::string& wanted);

    /// At fractions of a widget's width and height.
    Colour colour_in(const std::string& id, float across, float down);

private:
    void send_motion(Point pixel) override { desktop_.move_pointer(pixel); }
    void send_button(Button button, bool down) override { desktop_.button(button, down); }
    void send_key(Key key, Modifiers modifiers) override { desktop_.key(key, modifiers); }
    void send_text(std::string_view text) override;
    std::vector<ui::ShownWidget> await_screen() override;
    void await_widget(const std::string& id) override;

    Desktop& desktop_;
    Scratch scratch_;
    std::optional<Process> process_;
    MapSummary summary_;
};

}  // namespace noripan::test
