#include "app/report.hpp"

#include <fstream>

#include "serial/json.hpp"

namespace wrn {

void reportFrame(const Ui& ui, const Input& input, bool idle) {
    const char* path = std::getenv("WARREN_UI_REPORT");
    if (path == nullptr) return;
    // The tests end each action with Scroll Lock, to learn when the window has taken it.
    static long long marks = 0;
    marks += std::count(input.keys.begin(), input.keys.end(), KeyPress{SDLK_SCROLLLOCK});
    Json report{{"marks", marks},
                {"frame", ImGui::GetFrameCount()},
                {"idle", idle},
                {"notice", ui.bench.notice.text},
                {"typing_error", ui.typingError.message},
                {"document", documentJson(ui.document())}};
    for (const auto& [name, box] : Gui::current().landmarks)
        report["landmarks"][name] = {box.x, box.y, box.z, box.w};
    const std::string draft = std::string(path) + ".draft";
    std::ofstream(draft) << jsonText(report);
    std::filesystem::rename(draft, path);
}

}  // namespace wrn
