#include "toolkit/imgui_versions.hpp"

#include <bit>
#include <cfloat>

#include <imgui.h>
#include <imgui_internal.h>

#include "base/overloaded.hpp"

#define HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)

#define HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace noripan::ui {
namespace {

void set_pointer(Point position) {
#if HAS_INPUT_EVENTS
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
#else
    ImGui::GetIO().MousePos = {position.x, position.y};
#endif
}

void set_button(Button button, bool down) {
#if HAS_INPUT_EVENTS
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
#else
    ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
#endif
}

}  // namespace

void configure_imgui() {
    ImGuiIO& io = ImGui::GetIO();
#if HAS_INPUT_EVENTS
    // Each event has a pass of its own, so none needs holding back.
    io.ConfigInputTrickleEventQueue = false;
#endif
#if HAS_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    // ImGui cannot begin a pass without a font of its own.
    if (!io.Fonts->IsBuilt()) {
        io.Fonts->Build();
    }
#endif
}

void feed_imgui(const InputEvent* event) {
    if (event == nullptr) {
        return;
    }
    std::visit(Overloaded{
                   [](PointerMoved moved) { set_pointer(moved.position); },
                   [](PointerLeft) {
                       set_pointer({-FLT_MAX, -FLT_MAX});
                   },
                   [](ButtonChanged changed) {
                       set_pointer(changed.position);
                       set_button(changed.button, changed.down);
                   },
                   [](const auto&) {},
               },
               event->what);
}

void stroke_path(ImDrawList& list, std::uint32_t colour, float width, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(colour, width, flags);
#else
    list.PathStroke(colour, flags, width);
#endif
}

std::vector<unsigned char> built_in_font() {
    ImFontAtlas atlas;
    atlas.AddFontDefault();
#if IMGUI_VERSION_NUM >= 19190
    const ImFontConfig& source = atlas.Sources.back();
#else
    const ImFontConfig& source = atlas.ConfigData.back();
#endif
    const auto* bytes = static_cast<const unsigned char*>(source.FontData);
    return {bytes, bytes + source.FontDataSize};
}

void draw_from_texture(ImDrawList& list, std::uintptr_t texture, Point white_spot) {
    ImGui::GetDrawListSharedData()->TexUvWhitePixel = {white_spot.x, white_spot.y};
    list.Flags &= ~ImDrawListFlags_AntiAliasedLinesUseTex;
#if HAS_DYNAMIC_FONTS
    list.PushTexture(std::bit_cast<ImTextureID>(texture));
#else
    list.PushTextureID(std::bit_cast<ImTextureID>(texture));
#endif
}

}  // namespace noripan::ui
