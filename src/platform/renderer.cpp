#include "platform/renderer.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace noripan::platform {

Renderer::Renderer() {
    ImGui_ImplOpenGL3_Init("#version 330 core");
    // The back end makes its shaders here, and has nothing to do in later frames.
    ImGui_ImplOpenGL3_NewFrame();
}

Renderer::~Renderer() {
    ImGui_ImplOpenGL3_Shutdown();
}

std::uintptr_t Renderer::load_glyphs(GridSize size, std::span<const Colour> pixels) const {
    glyphs_.load(size, pixels.data());
    return glyphs_.name();
}

void Renderer::add_field(TileField field) {
    field_ = std::move(field);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(
        [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
            static_cast<Renderer*>(command->UserCallbackData)->paint_field();
        },
        this);
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Renderer::paint_field() {
    if (!field_painter_) {
        field_painter_.emplace();
    }
    field_painter_->paint(field_, window_);
}

void Renderer::render(GridSize window, Colour background) {
    window_ = window;
    const auto [red, green, blue] = intensities(background);
    glViewport(0, 0, window.width, window.height);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace noripan::platform
