#include "platform/graphics/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

namespace noripan::platform {

Renderer::Renderer() {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    glGenFramebuffers(1, &framebuffer_);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer::~Renderer() {
    glDeleteFramebuffers(1, &framebuffer_);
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
    // It only marks the field's place among the triangles.
    ImGui::GetWindowDrawList()->AddCallback(
        [](const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}, nullptr);
}

void Renderer::paint_field(Rect area) {
    if (!field_painter_) {
        field_painter_.emplace();
    }
    TileField part = field_;
    part.clip = part.clip.overlap(area);
    if (!part.clip.empty()) {
        field_painter_->paint(part, window_);
    }
}

std::vector<Rect> Renderer::find_damage(GridSize window, Colour background) {
    const bool has_field = field_frame_ == ImGui::GetFrameCount();
    const std::vector<Rect> changed =
        damage_.of_frame(*ImGui::GetDrawData(), has_field ? &field_ : nullptr);
    if (std::exchange(window_, window) != window) {
        canvas_.load(window, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, canvas_.name(),
                               0);
        glViewport(0, 0, window.width, window.height);
        background_.reset();
    }
    return std::exchange(background_, background) == background ? changed : std::vector{whole()};
}

Rect Renderer::whole() const {
    return {0, 0, static_cast<float>(window_.width), static_cast<float>(window_.height)};
}

void Renderer::clip_to(Rect area) const {
    const auto left = static_cast<GLint>(area.x);
    const auto top = static_cast<GLint>(area.y);
    const auto bottom = static_cast<GLint>(area.bottom());
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, window_.height - bottom, static_cast<GLint>(area.right()) - left, bottom - top);
}

void Renderer::redraw(Rect area, Colour background) {
    struct Batch {
        const ImDrawCmd* command = nullptr;
        int first = 0;
        int count = 0;
    };
    // Clipping alone would still pay for setting every triangle up.
    std::vector<ImDrawVert> corners;
    std::vector<Batch> batches;
    const ImDrawData& frame = *ImGui::GetDrawData();
    std::size_t triangle = 0;
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const auto first = static_cast<int>(corners.size());
            const ImDrawVert* const all = list.VtxBuffer.Data + command.VtxOffset;
            const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset;
            for (unsigned done = 0; done < command.ElemCount; done += 3, index += 3) {
                if (damage_.touches(triangle++, area)) {
                    corners.insert(corners.end(), {all[index[0]], all[index[1]], all[index[2]]});
                }
            }
            batches.push_back({&command, first, static_cast<int>(corners.size()) - first});
        }
    }
    const auto [red, green, blue] = intensities(background);
    clip_to(area);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    triangle_painter_.load(corners);
    for (const auto& [command, first, count] : batches) {
        const auto [left, top, right, bottom] = command->ClipRect;
        if (command->UserCallback != nullptr) {
            paint_field(area);
        } else if (const Rect clip =
                       Rect::between({left, top}, {std::max(left, right), std::max(top, bottom)})
                           .overlap(area);
                   count > 0 && !clip.empty()) {
            clip_to(clip);
            triangle_painter_.paint(first, count, glyphs_, window_);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

std::vector<Rect> Renderer::render(GridSize window, Colour background) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    std::vector<Rect> changed;
    for (const Rect part : find_damage(window, background)) {
        // Whole pixels, so that what is cleared is what is drawn and shown.
        const Rect area = Rect::between({std::floor(part.x), std::floor(part.y)},
                                        {std::ceil(part.right()), std::ceil(part.bottom())})
                              .overlap(whole());
        if (!part.empty() && !area.empty()) {
            redraw(area, background);
            changed.push_back(area);
        }
    }
    return changed;
}

void Renderer::read_canvas(Rect part, std::vector<std::uint32_t>& pixels) const {
    const auto width = static_cast<int>(part.width);
    const auto height = static_cast<int>(part.height);
    pixels.resize(static_cast<std::size_t>(width) * height);
    glReadPixels(static_cast<int>(part.x), window_.height - static_cast<int>(part.bottom()), width,
                 height, GL_BGRA, GL_UNSIGNED_BYTE, pixels.data());
    for (int row = 0; row < height / 2; ++row) {
        const auto upper = pixels.begin() + row * width;
        std::swap_ranges(upper, upper + width, pixels.begin() + (height - 1 - row) * width);
    }
}

void Renderer::copy_canvas_to_back_buffer() const {
    const auto [width, height] = window_;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace noripan::platform
