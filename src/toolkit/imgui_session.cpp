#include "toolkit/imgui_session.hpp"

#include <imgui.h>

#include "toolkit/imgui_versions.hpp"

namespace noripan::ui {

ImGuiSession::ImGuiSession() : context_(ImGui::CreateContext()) {
    IMGUI_CHECKVERSION();
    make_current();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    style.CircleTessellationMaxError = 0.1F;
}

ImGuiSession::~ImGuiSession() {
    make_current();
    ImGui::DestroyContext(context_);
}

void ImGuiSession::make_current() const {
    ImGui::SetCurrentContext(context_);
}

ImGuiPass::ImGuiPass(GridSize window, const InputEvent* event, Millis since_last) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(window.width), static_cast<float>(window.height)};
    // ImGui insists that time passes.
    io.DeltaTime = std::max(std::chrono::duration<float>(since_last).count(), 1e-4F);
    feed_imgui(event);
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(io.DisplaySize);
    ImGui::Begin("noripan", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

ImGuiPass::~ImGuiPass() {
    ImGui::End();
    ImGui::Render();
}

}  // namespace noripan::ui
