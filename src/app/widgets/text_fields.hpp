#pragma once

#include <functional>

#include "app/widgets/buttons.hpp"
#include "parameters/parameters.hpp"

/// Controls that are typed in.
namespace wrn {

struct FieldOptions {
    const char* hint = "";      ///< Shown while the field is empty.
    bool takeFocus = false;     ///< Set this for one frame.
    bool selectOnFocus = true;  ///< Typing then replaces the text.
    /// Hears of the up and down arrows, as -1 and 1.
    std::function<void(int)> onArrow{};
    /// Returns the text that Tab completes the field to.
    std::function<std::string()> onTab{};
};

/// A field that is always open. Returns whether Enter was pressed in it.
bool textField(const std::string& id, Box box, std::string& text, const FieldOptions& options);

/// Turns a control into a text field until Enter, Tab, Esc or a click elsewhere.
void startTyping(const std::string& id, std::string text);
bool isTyping();
/// If `id` is being typed in, this draws the field, passes the finished text to `take`, and returns true. A
/// BadInput that `take` throws becomes the last refusal, and after Enter the field stays open.
bool typeInto(const std::string& id, Box box, const std::function<void(const std::string&)>& take);

/// A typed value that could not be used. The text is kept, to be mended rather than typed again.
struct Refusal {
    std::string id;
    std::string text;
    std::string message;
};

Refusal& lastRefusal();
/// Adds the last refusal's message as a paragraph, if it was this control's.
void showRefusal(const std::string& id);

struct NumberBox {
    std::string_view label;  ///< For a refusal's message.
    Value value;
    Range range;
    std::string_view unit{};
};

/// A number that is changed by typing only. Returns the one entered in this frame.
std::optional<Value> numberBox(const std::string& id, Box box, const NumberBox& number);

}  // namespace wrn
