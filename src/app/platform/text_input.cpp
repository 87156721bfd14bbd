#include "app/platform/text_input.hpp"

#include <algorithm>

#include "app/platform/x11.hpp"

namespace wrn {
namespace {

constexpr float kFieldFontSize = kFontSizes[static_cast<size_t>(Font::Regular)];

}  // namespace

TextInput::TextInput(float zoom) : zoom_(zoom) {
    stop();  // SDL starts with text input on.
}

void TextInput::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_TEXTEDITING: composition_ = event.edit.text; break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT:
            composition_ = event.editExt.text;
            SDL_free(event.editExt.text);
            break;
#endif
        case SDL_TEXTINPUT: composition_.clear(); break;
        default: break;
    }
}

void TextInput::drawComposition(Gui& gui) const {
    const std::optional<ImVec2> caret = compat::textCaret();
    if (!caret || composition_.empty()) return;
    gui.needGlyphs(composition_);
    // IBus and Fcitx answer over D-Bus, which does not end SDL's wait when a candidate is picked by mouse.
    gui.redrawIn(0.05);
    const ImVec2 size =
        gui.font(Font::Regular)->CalcTextSizeA(kFieldFontSize, FLT_MAX, 0, composition_.c_str());
    const ImVec2 min{std::min(caret->x, ImGui::GetIO().DisplaySize.x - size.x), caret->y};
    const ImVec2 max{min.x + size.x, min.y + size.y};
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_Text);
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(min, max, ImGui::GetColorU32(ImGuiCol_PopupBg) | IM_COL32_A_MASK);
    list.AddText(gui.font(Font::Regular), kFieldFontSize, min, color, composition_.c_str());
    list.AddLine({min.x, max.y}, max, color);
}

void TextInput::followCaret() {
    const std::optional<ImVec2> caret = compat::textCaret();
    if (!caret) {
        // Stopping would throw away the queued text, which may be meant for the next field.
        if (on_ && SDL_HasEvent(SDL_TEXTINPUT) == SDL_FALSE) stop();
        return;
    }
    const auto units = [&](float points) { return static_cast<int>(points * zoom_); };
    // NOLINTNEXTLINE(misc-const-correctness): SDL 2.0.20 takes no pointer to a const one.
    SDL_Rect rect{units(caret->x), units(caret->y), 1, units(kFieldFontSize)};
    if (!on_ || SDL_RectEquals(&rect, &caret_) == SDL_FALSE) SDL_SetTextInputRect(&rect);
    if (!on_) SDL_StartTextInput();
    on_ = true;
    caret_ = rect;
}

void TextInput::stop() {
    SDL_StopTextInput();
    // With the input method off, these events still tell what each key types. On X11 they would turn the
    // input method back on, so there the keyboard asks X11 itself.
    if (!x11::inUse()) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    on_ = false;
    composition_.clear();
}

}  // namespace wrn
