#ifdef WARREN_PANGO

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "core/text.hpp"
#include "pictures/encoding.hpp"
#include "pictures/text_layout.hpp"
#include "system/fonts.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

/// It lasts as long as the program.
PangoContext* fontContext() {
    static PangoContext* const context = [] {
        if (const std::optional<std::filesystem::path> folder = ownFontFolder())
            FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(textOf(*folder).c_str()));
        // On Windows and macOS, Pango's usual fonts are not Fontconfig's.
        const Owned<PangoFontMap, g_object_unref> fonts(
            pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
        if (!fonts) throw BadInput("cannot draw text: this Pango was built without Fontconfig");
        PangoContext* made = pango_font_map_create_context(fonts.get());
        pango_cairo_context_set_font_options(made, unhintedFontOptions().get());
        pango_context_set_round_glyph_positions(made, FALSE);
        return made;
    }();
    return context;
}

}  // namespace

struct TextLayout::State {
    Owned<PangoLayout, g_object_unref> layout{pango_layout_new(fontContext())};
};

TextLayout::TextLayout(std::string_view text, bool bold) : state_(std::make_unique<State>()) {
    PangoLayout* const layout = state_->layout.get();
    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family_static(font.get(), "Inter,VL PGothic,sans-serif");
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), kEm * PANGO_SCALE);
    pango_layout_set_font_description(layout, font.get());
    // Inter would make an arrow of `->`, and a sign of the `x` in `3x4`.
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("calt=0"));
    pango_layout_set_attributes(layout, attributes.get());
    pango_layout_set_text(layout, printable(text).c_str(), -1);
}

TextLayout::~TextLayout() = default;

float TextLayout::width() const {
    int units = 0;
    pango_layout_get_size(state_->layout.get(), &units, nullptr);
    return real(units) / PANGO_SCALE / kEm;
}

std::vector<std::string> TextLayout::linesWithin(float ems) && {
    PangoLayout* const layout = state_->layout.get();
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, pango_units_from_double(ems * kEm));
    const std::string_view whole = pango_layout_get_text(layout);
    std::vector<std::string> lines;
    for (const GSList* item = pango_layout_get_lines_readonly(layout); item != nullptr; item = item->next) {
        const auto* line = static_cast<const PangoLayoutLine*>(item->data);
        lines.emplace_back(trimmed(whole.substr(line->start_index, line->length)));
    }
    return lines;
}

void TextLayout::trace(cairo_t* cairo) const {
    pango_cairo_layout_line_path(cairo, pango_layout_get_line_readonly(state_->layout.get(), 0));
}

void TextLayout::show(cairo_t* cairo) const {
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(state_->layout.get(), 0));
}

}  // namespace wrn

#endif
