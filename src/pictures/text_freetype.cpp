// Text without Pango, as in the archive for Windows. Each character is one glyph, and they run from left to
// right, without kerning. That serves the Latin, Greek, Cyrillic and Japanese of Warren's own fonts.
#if defined(WARREN_CAIRO) && !defined(WARREN_PANGO)

#include <cairo-ft.h>

#include "core/text.hpp"
#include "pictures/encoding.hpp"
#include "pictures/text_layout.hpp"
#include "system/files.hpp"
#include "system/fonts.hpp"

namespace wrn {
// It has a name because `TextLayout::State`, which other files know of, is made of its types.
namespace freetype_text {

/// A font at the size of `TextLayout::kEm`. Cairo caches its glyphs, so it must last as long as the program.
class Typeface {
public:
    /// Throws BadInput.
    explicit Typeface(std::string_view name) {
        const std::optional<std::filesystem::path> file = findFont(name);
        if (!file)
            throw BadInput(cat("cannot draw text: the font ", name,
                               " is missing from the folder 'fonts' beside the program"));
        bytes_ = readFile(*file);
        FT_Library library = nullptr;
        FT_Face face = nullptr;
        if (FT_Init_FreeType(&library) != 0 ||
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                               static_cast<FT_Long>(bytes_.size()), 0, &face) != 0)
            throw BadInput(cat("cannot draw text: the font '", textOf(*file), "' is damaged"));
        const Owned<cairo_font_face_t, cairo_font_face_destroy> unscaled(
            cairo_ft_font_face_create_for_ft_face(face, 0));
        cairo_matrix_t size;
        cairo_matrix_t identity;
        cairo_matrix_init_scale(&size, TextLayout::kEm, TextLayout::kEm);
        cairo_matrix_init_identity(&identity);
        font_ = cairo_scaled_font_create(unscaled.get(), &size, &identity, unhintedFontOptions().get());
    }

    cairo_scaled_font_t* font() const { return font_; }

    bool has(const std::string& character) const {
        cairo_glyph_t* glyphs = nullptr;
        int count = 0;
        cairo_scaled_font_text_to_glyphs(font_, 0, 0, character.c_str(), -1, &glyphs, &count, nullptr,
                                         nullptr, nullptr);
        const Owned<cairo_glyph_t, cairo_glyph_free> owner(glyphs);
        return count > 0 && glyphs[0].index != 0;
    }

    float emsOf(const std::string& text) const {
        cairo_text_extents_t extents{};
        cairo_scaled_font_text_extents(font_, text.c_str(), &extents);
        return static_cast<float>(extents.x_advance) / TextLayout::kEm;
    }

private:
    std::string bytes_;
    cairo_scaled_font_t* font_ = nullptr;
};

const Typeface& inter(bool bold) {
    static const auto* const regular = new Typeface(kRegularFontName);
    static const auto* const semiBold = new Typeface(kBoldFontName);
    return bold ? *semiBold : *regular;
}

const Typeface& japanese() {
    static const auto* const typeface = new Typeface(kJapaneseFontName);
    return *typeface;
}

struct Glyph {
    std::string character;
    const Typeface* typeface;
    float ems;
};

/// Japanese has no spaces, and may be broken between any two characters, unless the second is one of these.
bool mayStartLine(const Glyph& glyph) {
    return std::string_view("、。，．・：；？！ー）」』】").find(glyph.character) == std::string_view::npos;
}

/// Hands Cairo each run of characters that share a font.
void drawRuns(std::span<const Glyph> glyphs, cairo_t* cairo, void (*draw)(cairo_t*, const char*)) {
    std::string run;
    for (size_t i = 0; i < glyphs.size(); ++i) {
        run += glyphs[i].character;
        if (i + 1 < glyphs.size() && glyphs[i + 1].typeface == glyphs[i].typeface) continue;
        cairo_set_scaled_font(cairo, glyphs[i].typeface->font());
        draw(cairo, run.c_str());
        run.clear();
    }
}

}  // namespace freetype_text

using namespace freetype_text;

struct TextLayout::State {
    std::vector<Glyph> glyphs;
};

TextLayout::TextLayout(std::string_view text, bool bold) : state_(std::make_unique<State>()) {
    std::vector<Glyph>& glyphs = state_->glyphs;
    for (const char byte : printable(text)) {
        if (!continuesCharacter(byte)) glyphs.emplace_back();
        glyphs.back().character += byte;
    }
    for (Glyph& glyph : glyphs) {
        const bool fallsBack = !inter(bold).has(glyph.character) && japanese().has(glyph.character);
        glyph.typeface = fallsBack ? &japanese() : &inter(bold);
        glyph.ems = glyph.typeface->emsOf(glyph.character);
    }
}

TextLayout::~TextLayout() = default;

float TextLayout::width() const {
    float ems = 0;
    for (const Glyph& glyph : state_->glyphs) ems += glyph.ems;
    return ems;
}

std::vector<std::string> TextLayout::linesWithin(float ems) && {
    const std::vector<Glyph>& glyphs = state_->glyphs;
    const auto mayBreakBefore = [&](size_t i) {
        return glyphs[i - 1].character == " " ||
               (glyphs[i].typeface != &inter(false) && mayStartLine(glyphs[i]));
    };
    std::vector<std::string> lines;
    for (size_t first = 0; first < glyphs.size() || lines.empty();) {
        // A line takes all that fits, and any spaces after it. It then goes back to where it may be broken,
        // unless it is a single word.
        size_t end = first;
        for (float used = 0; end < glyphs.size(); ++end) {
            used += glyphs[end].ems;
            if (used > ems && end > first && glyphs[end].character != " ") break;
        }
        size_t place = end;
        while (place > first && place < glyphs.size() && !mayBreakBefore(place)) --place;
        if (place > first) end = place;

        std::string line;
        for (; first < end; ++first) line += glyphs[first].character;
        lines.emplace_back(trimmed(line));
    }
    return lines;
}

void TextLayout::trace(cairo_t* cairo) const {
    drawRuns(state_->glyphs, cairo, cairo_text_path);
}

void TextLayout::show(cairo_t* cairo) const {
    drawRuns(state_->glyphs, cairo, cairo_show_text);
}

}  // namespace wrn

#endif
