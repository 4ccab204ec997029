#include "platform/fonts.hpp"

#include <array>
#include <span>

#include <dwrite.h>

#include "platform/windows/com.hpp"

namespace noripan::platform {
namespace {

/// The Nanum fonts are for Wine, which has none of Windows' own.
constexpr std::array korean_families{L"Malgun Gothic", L"NanumBarunGothic", L"NanumGothic",
                                     L"Noto Sans CJK KR"};
constexpr std::array other_families{L"Segoe UI",        L"Leelawadee UI", L"Nirmala UI",
                                    L"Segoe UI Symbol", L"Yu Gothic UI",  L"Microsoft YaHei UI",
                                    L"DejaVu Sans"};
constexpr std::array emoji_families{L"Segoe UI Emoji"};

/// DirectWrite's list of the installed fonts.
class Installed {
public:
    Installed() {
        ComPtr<IDWriteFactory> factory;
        if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                          reinterpret_cast<IUnknown**>(factory.GetAddressOf())))) {
            factory->GetSystemFontCollection(all_.GetAddressOf(), FALSE);
        }
    }

    /// From the first of these families that has the character.
    ComPtr<IDWriteFont> among(std::span<const wchar_t* const> families, FontWish wish) const {
        for (const wchar_t* name : families) {
            UINT32 index = 0;
            BOOL exists = FALSE;
            if (all_ && SUCCEEDED(all_->FindFamilyName(name, &index, &exists)) && exists != FALSE) {
                if (auto font = of_family(index, wish)) {
                    return font;
                }
            }
        }
        return {};
    }

    ComPtr<IDWriteFont> any(FontWish wish) const {
        for (UINT32 index = 0; all_ && index < all_->GetFontFamilyCount(); ++index) {
            if (auto font = of_family(index, wish)) {
                return font;
            }
        }
        return {};
    }

private:
    ComPtr<IDWriteFont> of_family(UINT32 index, FontWish wish) const {
        const auto weight =
            wish.weight == Weight::bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        BOOL has = FALSE;
        if (SUCCEEDED(all_->GetFontFamily(index, family.GetAddressOf())) &&
            SUCCEEDED(family->GetFirstMatchingFont(weight, DWRITE_FONT_STRETCH_NORMAL,
                                                   DWRITE_FONT_STYLE_NORMAL,
                                                   font.GetAddressOf()))) {
            font->HasCharacter(wish.character, &has);
        }
        return has != FALSE ? font : ComPtr<IDWriteFont>();
    }

    ComPtr<IDWriteFontCollection> all_;
};

/// An empty face if the file cannot be had. DirectWrite maps it for as long as its stream lives.
FontFace map_face(const ComPtr<IDWriteFont>& font, SystemFonts& owner) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteFontFileStream> stream;
    UINT32 files = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    UINT64 size = 0;
    const void* bytes = nullptr;
    void* fragment = nullptr;
    if (!font || FAILED(font->CreateFontFace(face.GetAddressOf())) ||
        FAILED(face->GetFiles(&files, file.GetAddressOf())) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) ||
        FAILED(file->GetLoader(loader.GetAddressOf())) ||
        FAILED(loader->CreateStreamFromKey(key, key_size, stream.GetAddressOf())) ||
        FAILED(stream->GetFileSize(&size)) ||
        FAILED(stream->ReadFileFragment(&bytes, 0, size, &fragment))) {
        return {};
    }
    owner.mappings.emplace_back(bytes, [stream, fragment](const void* /*bytes*/) {
        stream->ReleaseFileFragment(fragment);
    });
    return {{static_cast<const unsigned char*>(bytes), size}, static_cast<int>(face->GetIndex())};
}

}  // namespace

SystemFonts SystemFonts::find() {
    SystemFonts fonts;
    const Installed installed;
    fonts.faces.has_hangul = true;
    for (const Weight weight : {Weight::regular, Weight::bold}) {
        FontFace& face = weight == Weight::bold ? fonts.faces.bold : fonts.faces.regular;
        const FontWish korean{U'놀', weight};
        const auto usual = installed.among(korean_families, korean);
        face = map_face(usual ? usual : installed.any(korean), fonts);
        if (face.file.empty()) {
            fonts.faces.has_hangul = false;
            face = map_face(installed.among(other_families, {U'a', weight}), fonts);
        }
    }
    return fonts;
}

FontFace SystemFonts::face_with(FontWish wish) {
    const Installed installed;
    const auto usual = wish.coloured ? installed.among(emoji_families, wish)
                                     : installed.among(other_families, wish);
    return map_face(usual ? usual : installed.any(wish), *this);
}

}  // namespace noripan::platform
