#include "ui/imgui_versions.hpp"

#include <bit>
#include <cfloat>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "core/overloaded.hpp"
#include "core/unicode.hpp"

#define HAS_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define HAS_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace noripan::ui {
namespace {

/// The keys that ImGui's text fields use. Tab is missing because Focus handles it.
constexpr std::array<std::pair<Key, decltype(ImGuiKey_A)>, 15> editing_keys{{
    {Key::enter, ImGuiKey_Enter},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::erase, ImGuiKey_Delete},
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key{'a'}, ImGuiKey_A},
    {Key{'c'}, ImGuiKey_C},
    {Key{'v'}, ImGuiKey_V},
    {Key{'x'}, ImGuiKey_X},
    {Key{'y'}, ImGuiKey_Y},
    {Key{'z'}, ImGuiKey_Z},
}};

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

void set_keys(const KeyPressed* pressed) {
    ImGuiIO& io = ImGui::GetIO();
    const Modifiers held = pressed != nullptr ? pressed->modifiers : Modifiers{};
#if HAS_INPUT_EVENTS
    io.AddKeyEvent(ImGuiMod_Ctrl, held.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
#else
    io.KeyCtrl = held.ctrl;
    io.KeyShift = held.shift;
#endif
    for (const auto& [key, imgui_key] : editing_keys) {
        const bool down = pressed != nullptr && pressed->key == key;
#if HAS_INPUT_EVENTS
        io.AddKeyEvent(imgui_key, down);
#else
        io.KeyMap[imgui_key] = imgui_key;
        io.KeysDown[imgui_key] = down;
#endif
    }
}

Host& host_of_context() {
    return *static_cast<Host*>(ImGui::GetIO().UserData);
}

const char* clipboard_text() {
    thread_local std::string kept_for_imgui;
    kept_for_imgui = host_of_context().clipboard();
    return kept_for_imgui.c_str();
}

ImFont* add_font(const Typeface& typeface, float em_pixels, const ImWchar* ranges) {
    const auto [file, index] = typeface.face();
    ImFontConfig config;
    config.FontNo = index;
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

void configure_imgui(Host& host) {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &host;
    const auto get_clipboard = [](auto* /*context*/) { return clipboard_text(); };
    const auto set_clipboard = [](auto* /*context*/, const char* text) {
        host_of_context().set_clipboard(text);
    };
#if HAS_PLATFORM_CLIPBOARD
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set_clipboard;
#else
    io.GetClipboardTextFn = get_clipboard;
    io.SetClipboardTextFn = set_clipboard;
#endif
#if HAS_INPUT_EVENTS
    // Each event has a pass of its own, so none needs holding back.
    io.ConfigInputTrickleEventQueue = false;
#endif
#if HAS_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

void feed_imgui(const InputEvent* event) {
    set_keys(event != nullptr ? std::get_if<KeyPressed>(&event->what) : nullptr);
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
                   [](const TextTyped& typed) {
                       ImGui::GetIO().AddInputCharactersUTF8(typed.text.c_str());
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

int caret_colour_slot() {
#if IMGUI_VERSION_NUM >= 19200
    return ImGuiCol_InputTextCursor;
#else
    return ImGuiCol_Text;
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

void push_font(SizedFont font) {
    ImGui::PushFont(font.font, font.line_height);
}

Fonts::Fonts(Host& host) : host_(host), regular_(host.fonts().regular), bold_(host.fonts().bold) {
    for (const Weight weight : {Weight::regular, Weight::bold}) {
        baked_[{weight, 0}].font = add_font(typeface(weight), 16, nullptr);
    }
}

SizedFont Fonts::get(Weight weight, int em_pixels, std::string_view /*text*/) {
    const auto em = static_cast<float>(em_pixels);
    return {baked_[{weight, 0}].font, std::round(em * typeface(weight).height()),
            std::ceil(em * typeface(weight).ascent())};
}

bool Fonts::bake_missing() {
    return missing_;
}

#else

void push_font(SizedFont font) {
    ImGui::PushFont(font.font);
}

Fonts::Fonts(Host& host)
    : host_(host), regular_(host.fonts().regular), bold_(host.fonts().bold), missing_(true) {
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
        missing_ |= c > U' ' && c <= IM_UNICODE_CODEPOINT_MAX && baked.glyphs.insert(c).second;
    }
    baked.last_pass = ImGui::GetFrameCount();
    const auto em = static_cast<float>(em_pixels);
    return {baked.font != nullptr ? baked.font : ImGui::GetFont(), em * typeface(weight).height(),
            std::floor(em * typeface(weight).ascent() + 1)};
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
        std::vector<ImWchar>& range = ranges.emplace_back();
        for (const char32_t c : baked.glyphs) {
            range.insert(range.end(), 2, static_cast<ImWchar>(c));
        }
        range.push_back(0);
        baked.font = add_font(typeface(key.first), static_cast<float>(key.second), range.data());
    }
    unsigned char* pixels = nullptr;
    GridSize size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    const std::span colours(reinterpret_cast<const Colour*>(pixels), size.count());
    atlas.SetTexID(std::bit_cast<ImTextureID>(host_.load_glyphs(size, colours)));
    return true;
}

#endif

}  // namespace noripan::ui
