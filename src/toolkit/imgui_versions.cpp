#include "toolkit/imgui_versions.hpp"

#include <bit>
#include <cfloat>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/overloaded.hpp"
#include "base/unicode.hpp"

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

/// Most builds of ImGui stop at U+FFFF, and draw U+FFFD for the rest.
char32_t drawable(char32_t c) {
    return c <= IM_UNICODE_CODEPOINT_MAX ? c : U'\uFFFD';
}

ImFont* add_font(const Typeface& typeface, float em_pixels, const ImWchar* ranges, bool merged) {
    const auto [file, index] = typeface.face();
    ImFontConfig config;
    config.FontNo = index;
    config.MergeMode = merged;
    config.OversampleH = 2;
    config.FontDataOwnedByAtlas = !HAS_DYNAMIC_FONTS;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFont* font = atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                              static_cast<int>(file.size()),
                                              em_pixels * typeface.height(), &config, ranges);
#if !HAS_DYNAMIC_FONTS
    // The atlas copies a file that it does not own, megabytes for each size, so disown it only now.
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
    return font;
}

}  // namespace

void configure_imgui() {
    [[maybe_unused]] ImGuiIO& io = ImGui::GetIO();
#if HAS_INPUT_EVENTS
    // Each event has a pass of its own, so none needs holding back.
    io.ConfigInputTrickleEventQueue = false;
#endif
#if HAS_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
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

#if HAS_DYNAMIC_FONTS

Fonts::Fonts(Host& host) : host_(host), typefaces_(host), missing_(true) {
    bake_missing();
}

SizedFont Fonts::get(Weight weight, int em_pixels, std::string_view text) {
    const std::size_t faces_before = typefaces_.others().size();
    for (const char32_t c : to_code_points(text)) {
        typefaces_.with(weight, drawable(c));
    }
    missing_ |= typefaces_.others().size() != faces_before;
    const auto em = static_cast<float>(em_pixels);
    const Typeface& face = typefaces_.main(weight);
    return {baked_[{weight, 0}].font, std::round(em * face.height()),
            std::ceil(em * face.ascent())};
}

bool Fonts::bake_missing() {
    if (!std::exchange(missing_, false)) {
        return false;
    }
    // Glyphs are made as they are drawn, so only the list of faces changes.
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    for (const Weight weight : {Weight::regular, Weight::bold}) {
        ImFont* const old = std::exchange(baked_[{weight, 0}].font,
                                          add_font(typefaces_.main(weight), 16, nullptr, false));
        for (const Typeface& other : typefaces_.others()) {
            add_font(other, 16, nullptr, true);
        }
        if (old != nullptr) {
            atlas.RemoveFont(old);
        }
    }
    return true;
}

#else

Fonts::Fonts(Host& host) : host_(host), typefaces_(host), missing_(true) {
    // ImGui cannot begin a pass without some font.
    baked_[{Weight::regular, 15}].glyphs = {U' '};
    bake_missing();
}

SizedFont Fonts::get(Weight weight, int em_pixels, std::string_view text) {
    Baked& baked = baked_[{weight, em_pixels}];
    if (baked.font == nullptr) {
        // Digits come and go all the time, and each would cost a baking of its own.
        for (const char32_t c : std::u32string_view(U" ?0123456789")) {
            baked.glyphs.insert(c);
        }
        missing_ = true;
    }
    for (const char32_t c : to_code_points(text)) {
        // ImGui's own table answers far sooner than the set, which is asked only about the rest.
        const bool is_baked =
            baked.font != nullptr &&
            baked.font->FindGlyphNoFallback(static_cast<ImWchar>(drawable(c))) != nullptr;
        missing_ |= !is_baked && c > U' ' && baked.glyphs.insert(drawable(c)).second;
    }
    baked.last_pass = ImGui::GetFrameCount();
    const auto em = static_cast<float>(em_pixels);
    return {baked.font != nullptr ? baked.font : ImGui::GetFont(),
            em * typefaces_.main(weight).height(),
            std::floor(em * typefaces_.main(weight).ascent() + 1)};
}

bool Fonts::bake_missing() {
    if (!std::exchange(missing_, false)) {
        return false;
    }
    // Resizing the window passes through many sizes that are never needed again.
    if (constexpr std::size_t sizes_kept = 16; baked_.size() > sizes_kept) {
        std::erase_if(baked_, [](const auto& entry) {
            return entry.second.last_pass < ImGui::GetFrameCount();
        });
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    std::vector<std::vector<ImWchar>> ranges;
    for (auto& [key, baked] : baked_) {
        const auto [weight, em_pixels] = key;
        std::map<const Typeface*, std::vector<ImWchar>> by_face;
        for (const char32_t c : baked.glyphs) {
            std::vector<ImWchar>& range = by_face[&typefaces_.with(weight, c)];
            range.insert(range.end(), 2, static_cast<ImWchar>(c));
        }
        const auto add = [&, size = static_cast<float>(em_pixels)](const Typeface& face,
                                                                   bool merged) {
            ranges.push_back(by_face[&face]);
            ranges.back().push_back(0);
            return add_font(face, size, ranges.back().data(), merged);
        };
        baked.font = add(typefaces_.main(weight), false);
        for (const Typeface& other : typefaces_.others()) {
            if (by_face.contains(&other)) {
                add(other, true);
            }
        }
    }
    unsigned char* pixels = nullptr;
    GridSize size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    const std::span colours(reinterpret_cast<const Colour*>(pixels), size.count());
    atlas.SetTexID(std::bit_cast<ImTextureID>(host_.load_glyphs(size, colours)));
    atlas.ClearTexData();
    return true;
}

#endif

}  // namespace noripan::ui
