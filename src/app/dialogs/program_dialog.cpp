#include "app/dialogs/file_picker.hpp"
#include "app/dialogs/source_dialogs.hpp"
#include "app/state/readout.hpp"
#include "app/state/source_edits.hpp"
#include "app/widgets/text_fields.hpp"

namespace wrn {
namespace {

constexpr float kProgramDialogWidth = 760;
constexpr float kLabelColumn = 84;

struct ProtocolLine {
    const char* speaker;
    const char* text;
    const char* remark = "";
};

constexpr std::array<ProtocolLine, 5> kProtocolLines{{
    {"It says",
     R"({"warren": 1, "name": "Digger", "parameters": [{"name": "dug", "min": 5, "max": 60, "default": 20},)"},
    {"", R"(    {"name": "style", "values": ["tidy", "rough"], "default": "tidy"}]})", "once, on one line"},
    {"Warren asks", R"({"seed": 7, "parameters": {"dug": 35, "style": "tidy"}})", "on standard input"},
    {"It says", R"({"tiles": ["#####", "#...#", "#####"]})", "start, goal, rooms and entities are optional"},
    {"or", R"({"error": "no room fitted"})", "for a seed without a map"},
}};

void drawProtocol() {
    constexpr float kLineHeight = 20;
    heading("The quick way");
    paragraph(
        "Put {seed} in the command. Warren runs it once for each map, and it prints that map as text with # "
        "for wall, or as CSV or JSON rows.",
        ink::kText);
    heading("With sliders");
    paragraph(
        "Leave {seed} out. The program then keeps running, and speaks one JSON object a line. It must flush "
        "each line, and send any other text to standard error.",
        ink::kText);
    Box plate = nextRow(kLineHeight * kProtocolLines.size() + 16);
    fillBox(plate, ink::kBackdrop, kRounding);
    plate = plate.inset(12, 8);
    for (const auto& [speaker, text, remark] : kProtocolLines) {
        Box row = plate.cutTop(kLineHeight);
        drawText(row.cutLeft(kLabelColumn), speaker, {ink::kFaint, Font::Small});
        row.cutLeft(drawText(row, text, {ink::kGood, Font::Small}) + 12);
        drawText(row, remark, {ink::kFaint, Font::Small, kRight});
    }
    paragraph(
        "When you save a file that the command names, Warren starts it again. Its examples/generators folder "
        "has one program in Python and one that wraps rot.js.");
}

class ProgramForm {
public:
    ProgramForm(SourceChoice choice, std::optional<size_t> index)
        : choice_(std::move(choice)), index_(index) {}

    bool operator()(const Ui& ui) {
        bool entered = textField("program/command", labelled("Command"), choice_.command,
                                 {.hint = kOnWindows ? "python walk.py" : "python3 walk.py",
                                  .takeFocus = std::exchange(takeFocus_, false)});
        Box row = labelled("In the folder");
        const Box seconds = row.cutRight(64);
        const Box secondsLabel = row.cutRight(76);
        drawText(secondsLabel.inset(8, 0), "Timeout", {.align = kRight});
        tooltip(secondsLabel, "A program that takes longer than this for one answer is ended.");
        const NumberBox timeout{"the timeout",
                                std::llround(std::ceil(choice_.timeoutSeconds)),
                                {1, std::llround(kMaxTimeoutSeconds)},
                                " s"};
        if (const std::optional<Value> typed = numberBox("program/timeout", seconds, timeout))
            choice_.timeoutSeconds = static_cast<double>(*typed);
        entered = textField("program/folder", row, choice_.folder, {}) || entered;
        showRefusal("program/timeout");
        drawProtocol();

        const bool runnable = !trimmed(choice_.command).empty();
        const std::optional<size_t> clicked = dialogButtons({"Cancel", "Run"}, runnable);
        if (clicked != 1 && !(entered && runnable)) return !clicked;
        ui.post([typed = choice_, index = index_](Workbench& bench) {
            index ? bench.changeSource(*index, typed) : bench.openSource(typed);
        });
        ui.dialogs.lastProgram = choice_;
        ui.viewer.fit();
        return false;
    }

private:
    static Box labelled(std::string_view label) {
        Box row = nextRow();
        drawText(row.cutLeft(kLabelColumn + 12), label);
        return row;
    }

    SourceChoice choice_;
    std::optional<size_t> index_;
    bool takeFocus_ = true;
};

void drawQuoted(const std::string& text) {
    const Box plate = nextRow(wrappedHeight(text, ImGui::GetContentRegionAvail().x - 24) + 16);
    fillBox(plate, ink::kBackdrop, kRounding);
    drawWrapped(plate.inset(12, 8), text, ink::kWarning);
}

}  // namespace

void openProgramDialog(const Ui& ui, std::optional<size_t> index) {
    if (!index) requireRoomForSource(ui.document());
    SourceChoice choice = index ? ui.document().view.sources.at(*index) : SourceChoice();
    const std::optional<SourceChoice>& last = ui.dialogs.lastProgram;
    const auto isLast = [&](const SourceChoice& open) { return open.command == last->command; };
    if (!index && last && std::ranges::none_of(ui.document().view.sources, isLast)) {
        choice.command = last->command;
        choice.folder = last->folder;
    } else if (!index) {
        // A window that was opened from the desktop is in a folder that has none of the user's files.
        choice.folder = textOf(usualFolder(ui).empty() ? std::filesystem::current_path() : usualFolder(ui));
    }
    ui.dialogs.open({"Run a program", kProgramDialogWidth, ProgramForm(std::move(choice), index)});
}

void askToRun(const Ui& ui, size_t index) {
    const auto draw = [choice = ui.document().view.sources.at(index)](const Ui& now) {
        paragraph(
            "It was not typed in this window. It can do anything that you can, so run it only if you know "
            "it.",
            ink::kText, Font::Regular);
        drawQuoted(choice.command);
        paragraph("In the folder " + inQuotesUpTo(kMaxCommandBytes, anchored(choice).folder));
        const std::optional<size_t> clicked = dialogButtons({"Cancel", "Run it"});
        if (clicked == 1) now.post([choice](Workbench& bench) { bench.allow(choice); });
        return !clicked;
    };
    ui.dialogs.open({"Run this command?", kProgramDialogWidth, draw});
}

}  // namespace wrn
