#include "app/widgets/text_fields.hpp"

#include <imgui_internal.h>

#include <utility>

#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// The one control that has been turned into a text field.
struct Typing {
    std::string id;
    std::string text;
    int frames = 0;      ///< Since it asked for the focus.
    int lastDrawn = -1;  ///< The number of that frame.
};

/// Places ImGui's own next widget in a box, and leaves the layout where it was.
class Placed {
public:
    explicit Placed(Box box) : window_(*ImGui::GetCurrentWindow()), cursor_(window_.DC.CursorPos) {
        window_.DC.CursorPos = box.min;
        ImGui::SetNextItemWidth(box.width());
    }
    Placed(const Placed&) = delete;
    Placed& operator=(const Placed&) = delete;
    ~Placed() { window_.DC.CursorPos = cursor_; }

private:
    ImGuiWindow& window_;
    ImVec2 cursor_;
};

int onListKey(ImGuiInputTextCallbackData* data) {
    const FieldOptions& options = *static_cast<const FieldOptions*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackHistory) {
        options.onArrow(data->EventKey == ImGuiKey_UpArrow ? -1 : 1);
    } else {
        const std::string completed = options.onTab();
        data->DeleteChars(0, data->BufTextLen);
        data->InsertChars(0, completed.c_str());
        data->ClearSelection();
        compat::fieldTextReplaced();
    }
    return 0;
}

void editText(const std::string& id, Box box, std::string& text, FieldOptions options, bool selectAll) {
    const Placed placed(box);
    landmark(id, box, true);
    Gui::current().needGlyphs(text);
    std::array<char, kMaxCaptionBytes + 1> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    const ImGuiInputTextFlags flags = (selectAll ? ImGuiInputTextFlags_AutoSelectAll : 0) |
                                      (options.onArrow ? ImGuiInputTextFlags_CallbackHistory : 0) |
                                      (options.onTab ? ImGuiInputTextFlags_CallbackCompletion : 0);
    if (ImGui::InputTextWithHint(("##" + id).c_str(), options.hint, buffer.data(), buffer.size(), flags,
                                 onListKey, &options))
        text = buffer.data();
    if (ImGui::IsItemActivated()) compat::fieldTextReplaced();
}

}  // namespace

bool textField(const std::string& id, Box box, std::string& text, const FieldOptions& options) {
    if (options.takeFocus) {
        ImGui::SetKeyboardFocusHere();
        Gui::current().holdInput();
    }
    // The focus comes a frame after it is asked for, while the input is still held.
    editText(id, box, text, options, options.selectOnFocus && Gui::current().inputHeld());
    return ImGui::IsItemDeactivated() && compat::enterPressed();
}

Refusal& lastRefusal() {
    return Gui::current().memory<Refusal>();
}

void startTyping(const std::string& id, std::string text) {
    const Refusal refusal = std::exchange(lastRefusal(), {});
    if (refusal.id == id) text = refusal.text;
    Gui::current().memory<Typing>() = {id, std::move(text)};
    Gui::current().holdInput();
}

bool isTyping() {
    return Gui::current().memory<Typing>().lastDrawn >= ImGui::GetFrameCount() - 1;
}

bool typeInto(const std::string& id, Box box, const std::function<void(const std::string&)>& take) {
    constexpr int kFramesToFocus = 2;
    auto& typing = Gui::current().memory<Typing>();
    if (typing.id != id) return false;
    typing.lastDrawn = ImGui::GetFrameCount();
    if (typing.frames++ == 0) ImGui::SetKeyboardFocusHere();
    editText(id + "/text", box, typing.text, {}, true);
    if ((ImGui::IsItemActive() && !compat::tabPressed()) || typing.frames <= kFramesToFocus) return true;

    const std::string text = std::exchange(typing, {}).text;
    lastRefusal() = {};
    try {
        if (!compat::escapePressed()) take(text);
    } catch (const BadInput& error) {
        // Whoever pressed Enter is still typing, and their next letters must not act as shortcuts.
        if (compat::enterPressed()) startTyping(id, text);
        lastRefusal() = {id, text, error.what()};
    }
    return true;
}

void showRefusal(const std::string& id) {
    if (lastRefusal().id == id) paragraph(sentence(lastRefusal().message), ink::kError);
}

std::optional<Value> numberBox(const std::string& id, Box box, const NumberBox& number) {
    std::optional<Value> typed;
    const auto take = [&](const std::string& text) {
        typed = parseInteger(number.label, text, number.range.min, number.range.max);
    };
    if (!typeInto(id, box, take) && button(id, box, cat(grouped(number.value), number.unit)))
        startTyping(id, cat(number.value));
    return typed;
}

}  // namespace wrn
