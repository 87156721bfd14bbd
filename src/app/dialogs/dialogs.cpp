#include "app/dialogs/dialogs.hpp"

#include <utility>

#include "app/widgets/text_fields.hpp"

namespace wrn {

void Dialogs::draw(const Ui& ui) {
    if (!open_) return;
    // The dialog is taken out while it draws, so that it can put another in its place.
    Dialog dialog = std::move(*open_);
    open_.reset();
    const std::string name = "##" + dialog.title;
    if (!ImGui::IsPopupOpen(name.c_str())) ImGui::OpenPopup(name.c_str());
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(dialog.width, screen.x - 32), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(20, 16));
    const bool visible = ImGui::BeginPopupModal(
        name.c_str(), nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!visible) {
        open_ = std::move(dialog);
        return;
    }

    compat::sharpen(&canvas());
    drawText(nextRow(kRowHeight, 10), dialog.title, {.font = Font::Bold});
    const bool cancelled = compat::escapePressed() && !isTyping();  // Esc leaves a typed value first.
    if (dialog.draw(ui) && !open_ && !cancelled) {
        open_ = std::move(dialog);
    } else {
        preview.close();
        ImGui::CloseCurrentPopup();
        Gui::current().holdInput();
    }
    ImGui::EndPopup();
}

void Dialogs::onceClosed(const UiAction& action) {
    afterFrame([action](const Ui& ui) { ui.dialogs.afterFrame(action); });
}

std::optional<size_t> dialogButtons(std::initializer_list<const char*> labels, bool canGoOn) {
    Box row = nextRow(38, 0).cutBottom(28);
    std::optional<size_t> clicked;
    if (canGoOn && compat::enterPressed() && !ImGui::GetIO().WantTextInput) clicked = labels.size() - 1;
    for (size_t i = labels.size(); i-- > 0;) {
        const char* label = std::data(labels)[i];
        const Box box = row.cutRight(std::max(88.F, textWidth(label) + 28));
        const bool last = i + 1 == labels.size();
        if (last && !canGoOn) {
            landmark(cat("dialog/", label), box);
            frameBox(box, ink::kBorder, kRounding);
            drawText(box, label, {ink::kMuted, Font::Regular, kMiddle});
        } else if (button(cat("dialog/", label), box, label, last)) {
            clicked = i;
        }
        row.cutRight(8);
    }
    return clicked;
}

void confirm(const Ui& ui, const std::string& title, const std::string& question, const char* verb,
             const UiAction& action, const std::optional<Dialog>& previous) {
    ui.dialogs.open({title, 440, [question, verb, action, previous](const Ui& now) {
                         paragraph(question, ink::kText, Font::Regular);
                         const std::optional<size_t> clicked = dialogButtons({"Cancel", verb});
                         if (clicked == 1) now.attempt([&] { action(now); });
                         if (previous && (clicked == 0 || compat::escapePressed()))
                             now.dialogs.open(*previous);
                         return !clicked;
                     }});
}

}  // namespace wrn
