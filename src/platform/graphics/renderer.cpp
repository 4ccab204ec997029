#include "platform/graphics/renderer.hpp"

#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace noripan::platform {

Renderer::Renderer(Target target) {
    ImGui_ImplOpenGL3_Init("#version 330 core");
    // The back end makes its shaders here, and has nothing to do in later frames.
    ImGui_ImplOpenGL3_NewFrame();
    if (target == Target::canvas) {
        canvas_.emplace(GL_NEAREST);
        glGenFramebuffers(1, &framebuffer_);
    }
}

Renderer::~Renderer() {
    glDeleteFramebuffers(1, &framebuffer_);
    ImGui_ImplOpenGL3_Shutdown();
}

std::uintptr_t Renderer::load_glyphs(const Image& sheet, int first_line, int lines) {
    if (lines == sheet.size().height) {
        background_.reset();
        glyphs_.load(sheet.size(), sheet.values().data());
    } else {
        glyphs_.bind(GL_TEXTURE0);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_line, sheet.size().width, lines, GL_RGBA,
                        GL_UNSIGNED_BYTE, &sheet[{0, first_line}]);
    }
    return glyphs_.name();
}

void Renderer::add_field(TileField field) {
    field_ = std::move(field);
    field_frame_ = ImGui::GetFrameCount();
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
    TileField part = field_;
    part.clip = part.clip.overlap(redrawn_);
    if (!part.clip.empty()) {
        field_painter_->paint(part, window_);
    }
}

std::vector<Rect> Renderer::find_damage(GridSize window, Colour background) {
    const bool has_field = field_frame_ == ImGui::GetFrameCount();
    const std::vector<Rect> changed =
        damage_.of_frame(*ImGui::GetDrawData(), has_field ? &field_ : nullptr);
    if (std::exchange(window_, window) != window) {
        if (canvas_) {
            canvas_->load(window, nullptr);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   canvas_->name(), 0);
        }
        background_.reset();
    }
    return std::exchange(background_, background) == background ? changed : std::vector{whole()};
}

Rect Renderer::whole() const {
    return {0, 0, static_cast<float>(window_.width), static_cast<float>(window_.height)};
}

std::vector<Rect> Renderer::render(GridSize window, Colour background) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    std::vector<Rect> changed;
    for (const Rect part : find_damage(window, background)) {
        redrawn_ = part.overlap(whole());
        if (redrawn_.empty()) {
            continue;
        }
        const Rect flipped{redrawn_.x, whole().height - redrawn_.bottom(), redrawn_.width,
                           redrawn_.height};
        const auto [red, green, blue] = intensities(background);
        glEnable(GL_SCISSOR_TEST);
        glScissor(static_cast<GLint>(flipped.x), static_cast<GLint>(flipped.y),
                  static_cast<GLsizei>(flipped.width), static_cast<GLsizei>(flipped.height));
        glClearColor(red, green, blue, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        ImDrawData& frame = *ImGui::GetDrawData();
        damage_.confine(frame, redrawn_, [&] { ImGui_ImplOpenGL3_RenderDrawData(&frame); });
        changed.push_back(flipped);
    }
    return changed;
}

void Renderer::copy_canvas_to_back_buffer() const {
    const auto [width, height] = window_;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace noripan::platform
