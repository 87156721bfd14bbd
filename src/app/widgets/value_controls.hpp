#pragma once

#include "app/widgets/dropdown.hpp"
#include "app/widgets/text_fields.hpp"

/// Controls for values that are not parameters. Each returns what the user set in this frame, and leaves a
/// typed value that it refuses as the last refusal.
namespace wrn {

/// Takes the next row of a panel, draws a label in it, and returns the place for the control beside it.
Box labelledRow(std::string_view label, std::string_view help, float gap = 4);

struct IntervalSlider {
    std::string_view label;  ///< For a refusal's message.
    Interval value;
    Interval accepted;
    int usualMax;                 ///< The right end of the slider.
    std::string_view zeroText{};  ///< If not empty, it is shown for 0, which then stands for no interval.
};

/// Is dragged by either end, or clicked to type.
std::optional<Interval> intervalSlider(const std::string& id, Box box, const IntervalSlider& slider);

/// A number between two arrows, which is clicked to type. `zeroText` is shown in place of 0.
std::optional<int> stepper(const std::string& id, Box box, const NumberBox& number,
                           std::string_view zeroText = "");

struct NameBox {
    std::string_view label;  ///< For a refusal's message.
    std::string_view text;
    std::string_view hint = "none";  ///< Shown while the text is empty.
};

/// The user's own text, which is clicked to type.
std::optional<std::string> nameBox(const std::string& id, Box box, const NameBox& name);

std::optional<bool> offOnSwitch(const std::string& id, Box box, bool on);

/// A popup's main button. Like Enter, it closes the popup.
void doneButton(const std::string& id, Box box);

/// A column of a panel that lays out rows and scrolls by itself, for as long as it lives.
class Column {
public:
    Column(const char* name, Box box);
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    /// An exception leaves it open, as it does a Region.
    ~Column() {
        if (std::uncaught_exceptions() == 0) ImGui::EndChild();
    }
};

}  // namespace wrn
