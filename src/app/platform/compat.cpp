#include "app/platform/compat.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#include <utility>
#endif

namespace wrn::compat {

void startSdl(SDL_Window* window, SDL_GLContext context) {
    ImGui_ImplSDL2_InitForOpenGL(window, context);
}

void stopSdl() {
    ImGui_ImplSDL2_Shutdown();
}

bool feed(SDL_Event event, float zoom, Pointer& pointer) {
    const auto move = [&](Sint32& x, Sint32& y) {
        pointer.position = {static_cast<float>(x) / zoom, static_cast<float>(y) / zoom};
        x = static_cast<Sint32>(pointer.position.x);
        y = static_cast<Sint32>(pointer.position.y);
    };
    const bool isButton = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    const bool isKey = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (event.type == SDL_MOUSEMOTION) move(event.motion.x, event.motion.y);
    if (isKey) pointer.modifiers = event.key.keysym.mod;
    if (isButton) {
        move(event.button.x, event.button.y);
        pointer.clicks = event.button.clicks;
        constexpr std::array kButtons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
        for (size_t i = 0; i < kButtons.size(); ++i) {
            if (event.button.button == kButtons[i]) pointer.buttons[i] = event.type == SDL_MOUSEBUTTONDOWN;
        }
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !pointer.buttons[0]) {
        pointer.position = Pointer().position;
    }
    // ImGui repeats held keys itself, and would take the system's repeat of a cleared key for a new press.
    if (!isKey || event.key.repeat == 0) ImGui_ImplSDL2_ProcessEvent(&event);
    // Before 1.87 there is no input queue: a press and its release within one frame would be lost.
    return isButton || isKey;
}

void beginSdlFrame(const Pointer& pointer) {
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    // The backend has just read the devices, which may be ahead of the events.
    io.MousePos = pointer.position;
    std::copy(pointer.buttons.begin(), pointer.buttons.end(), io.MouseDown);
    io.KeyCtrl = (pointer.modifiers & KMOD_CTRL) != 0;
    io.KeyShift = (pointer.modifiers & KMOD_SHIFT) != 0;
    io.KeyAlt = (pointer.modifiers & KMOD_ALT) != 0;
    io.KeySuper = (pointer.modifiers & KMOD_GUI) != 0;
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(pointer.position.x, pointer.position.y);
#endif
}

std::optional<ImVec2> textCaret() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
#if IMGUI_VERSION_NUM < 18700
    if (context.WantTextInputNextFrame == 1) return context.PlatformImePos;
#else
    if (context.PlatformImeData.WantVisible) return context.PlatformImeData.InputPos;
#endif
    return std::nullopt;
}

void fieldTextReplaced() {
#if IMGUI_VERSION_NUM < 18900
    ImStb::StbUndoState& history = ImGui::GetCurrentContext()->InputTextState.Stb.undostate;
    history.undo_point = 0;
    history.undo_char_point = 0;
    history.redo_point = STB_TEXTEDIT_UNDOSTATECOUNT;
    history.redo_char_point = STB_TEXTEDIT_UNDOCHARCOUNT;
#endif
}

void fontsChanged([[maybe_unused]] float scale) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().FontGlobalScale = 1 / scale;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

ImTextureID textureId(unsigned glTexture) {
#if IMGUI_VERSION_NUM < 19140
    return reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(glTexture));
#else
    return glTexture;
#endif
}

void sharpen(ImDrawList* list) {
    list->_FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;
}

#if IMGUI_VERSION_NUM < 18700
bool enterPressed() {
    return ImGui::IsKeyPressed(SDL_SCANCODE_RETURN, false) ||
           ImGui::IsKeyPressed(SDL_SCANCODE_KP_ENTER, false);
}
bool tabPressed() {
    return ImGui::IsKeyPressed(SDL_SCANCODE_TAB);
}
bool escapePressed() {
    return ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE);
}
#else
bool enterPressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}
bool tabPressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Tab);
}
bool escapePressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Escape);
}
#endif

void closePopups() {
    if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, true);
}

void abandonWindows() {
#if IMGUI_VERSION_NUM < 19130
    ImGui::ErrorCheckEndFrameRecover(nullptr);
#else
    ImGuiIO& io = ImGui::GetIO();
    const bool asserts = std::exchange(io.ConfigErrorRecoveryEnableAssert, false);
    ImGui::ErrorRecoveryTryToRecoverState(&ImGui::GetCurrentContext()->StackSizesInNewFrame);
    io.ConfigErrorRecoveryEnableAssert = asserts;
#endif
}

unsigned takeCharacter(std::string_view& text) {
    unsigned character = 0;
    const int length = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<size_t>(length, 1, text.size()));
    return character;
}

}  // namespace wrn::compat
