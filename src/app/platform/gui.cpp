#include "app/platform/gui.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "app/platform/opengl.hpp"
#include "app/platform/resources.hpp"
#include "system/files.hpp"
#include "system/fonts.hpp"

namespace wrn {
namespace {

/// Latin, dashes and quotes, arrows, comparison signs, shapes and stars.
constexpr std::array<ImWchar, 14> kUsualGlyphs{0x20,   0xFF,   0x2013, 0x203A, 0x2190, 0x2194, 0x2212,
                                               0x2212, 0x2260, 0x2265, 0x25A0, 0x25FF, 0x2605, 0x2606};

bool isUsual(unsigned character) {
    for (size_t i = 0; i < kUsualGlyphs.size(); i += 2) {
        if (character >= kUsualGlyphs[i] && character <= kUsualGlyphs[i + 1]) return true;
    }
    return character < 0x20;
}

}  // namespace

Gui::Gui() : previous_(ImGui::GetCurrentContext()), context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blink would need frames while idle.
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(context_);
    ImGui::SetCurrentContext(previous_);
}

Gui& Gui::current() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void Gui::loadFonts(float scale) {
    fontScale_ = scale;
    glyphRanges_.assign(kUsualGlyphs.begin(), kUsualGlyphs.end());
    for (const ImWchar glyph : extraGlyphs_) glyphRanges_.insert(glyphRanges_.end(), {glyph, glyph});
    glyphRanges_.push_back(0);
    if (!extraGlyphs_.empty() && fallbackFont_.empty()) {
        static const std::optional<std::filesystem::path> japanese = findFont(kJapaneseFontName);
        if (japanese) fallbackFont_ = readFile(*japanese);
    }

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (size_t i = 0; i < fonts_.size(); ++i) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = scale < 2 ? 3 : 1;
        config.RasterizerMultiply = 1.1F;
        const auto add = [&](std::string_view data) {
            return atlas.AddFontFromMemoryTTF(const_cast<char*>(data.data()), static_cast<int>(data.size()),
                                              kFontSizes[i] * scale, &config, glyphRanges_.data());
        };
        const auto font = static_cast<Font>(i);
        fonts_[i] = add(font == Font::Regular || font == Font::Small ? resources::kRegularFont
                                                                     : resources::kBoldFont);
        config.MergeMode = true;
        if (!fallbackFont_.empty()) add(fallbackFont_);
    }
    compat::fontsChanged(scale);
}

void Gui::needGlyphs(std::string_view text) {
    while (!text.empty()) {
        const unsigned character = compat::takeCharacter(text);
        if (isUsual(character) || character > 0xFFFF ||
            !extraGlyphs_.insert(static_cast<ImWchar>(character)).second)
            continue;
        if (!compat::kDynamicFonts || fallbackFont_.empty()) fontScale_ = 0;
        redrawIn(0);
    }
}

void Gui::beginFrame(ImVec2 size, float scale) {
    ImGui_ImplOpenGL3_NewFrame();
    constexpr float kMaxBakedScale = 6;  // Larger letters would not fit every driver's textures.
    const float bakedScale = compat::kDynamicFonts ? 1 : std::min(scale, kMaxBakedScale);
    if (bakedScale != fontScale_) loadFonts(bakedScale);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.DisplayFramebufferScale = {scale, scale};
    ImGui::GetStyle().AntiAliasedLinesUseTex = scale == 1;
    if (inputHeld()) io.ClearInputKeys();  // Or the key that opened a field would repeat into it.
    heldFrames_ = std::max(0, heldFrames_ - 1);
    redrawIn_ = inputHeld() ? 0 : -1;
    if (landmarks) landmarks->clear();
    ImGui::NewFrame();
}

int Gui::openPopups() {
    return ImGui::GetCurrentContext()->OpenPopupStack.Size;
}

void Gui::draw() {
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace wrn
