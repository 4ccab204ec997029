#pragma once

#include "toolkit/host/host.hpp"

struct ImGuiContext;

namespace noripan::ui {

/// Owns the ImGui context, which must outlive both the window and the views.
class ImGuiSession {
public:
    ImGuiSession();
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();

    /// For a process that has several, as a test of two windows has.
    void make_current() const;

private:
    ImGuiContext* context_;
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
