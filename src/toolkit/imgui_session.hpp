#pragma once

#include "toolkit/host/host.hpp"

namespace noripan::ui {

/// Owns the ImGui context, which must outlive both the window and the views.
class ImGuiSession {
public:
    ImGuiSession();
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();
};

/// One ImGui frame, holding a single window that fills the screen.
class ImGuiPass {
public:
    ImGuiPass(GridSize window, const InputEvent* event, Millis since_last);
    ImGuiPass(const ImGuiPass&) = delete;
    ImGuiPass& operator=(const ImGuiPass&) = delete;
    ~ImGuiPass();
};

}  // namespace noripan::ui
