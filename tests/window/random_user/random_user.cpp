#include "window/random_user/random_user.hpp"

#include "core/text.hpp"
#include "generate/floors.hpp"
#include "measure/metrics.hpp"
#include "parameters/presets.hpp"

namespace wrn::test {
namespace {

/// Under the sanitizers, a population of maps beyond these sizes would take all of the time.
bool isCostly(const Document& document) {
    return std::ranges::any_of(document.variants(), [&](const Overrides& variant) {
        const Recipe recipe = inBand(variant.appliedTo(document.recipe));
        const int growth = 100 + (recipe.floor - 1) * std::max(recipe.mapGrowth, recipe.roomSizeGrowth);
        const int longestSide =
            std::max({recipe.width, recipe.height, recipe.roomWidthMax, recipe.roomHeightMax});
        return longestSide * growth / 100 > 200 || recipe.attempts > 5000;
    });
}

}  // namespace

std::string RandomUser::chooseStart() {
    if (chance(25)) return "";
    if (chance(15)) return "--generator flow --workspace design";
    std::string arguments = cat("--preset ", oneOf(presets()).name);
    arguments += cat(" --seed ", random_.below(100));
    if (chance(50)) arguments += " --rule 'floor_percent >= 25' --rule 'farthest > 60'";
    if (chance(40))
        arguments += cat(" --compare ", oneOf(std::array{"seed=1,2", "floor=1,2,3", "locks=0,1,2,3"}));
    if (chance(20))
        arguments += " --program 'python3 " WARREN_SOURCE "/examples/generators/walk.py' --set dug=8";
    if (chance(20)) arguments += " --maps " WARREN_SOURCE "/tests/data/outside";
    if (chance(35)) arguments += " --workspace design";
    return arguments;
}

std::optional<std::string> RandomUser::chooseSteps(const Driver& window) {
    constexpr int kMostRetreats = 8;
    // Random text must never reach a shell.
    if (window.pickerHasStrayed() || window.report().value("dialog", "") == "Run a program")
        return "key Escape";
    if (buttonHeld_) return withButtonHeld();
    const bool typing = window.report().value("typing", false);
    const bool covered = window.report().value("popups", 0) > 0;
    if (isCostly(window.document())) {
        if (++retreats_ > kMostRetreats) return std::nullopt;
        return typing || covered || retreats_ % 4 == 0 ? "key Escape" : "key Control_L+z";
    }
    retreats_ = 0;

    const bool inPicker = window.report().contains("picker_folder");
    if (typing && chance(inPicker ? 50 : 75)) return inTextField(inPicker);
    if (chance(2)) return "wait";
    if (random_.below(200) == 0) return resize();
    if (inPicker || !chance(covered ? 10 : 25)) return withMouse(window);
    return cat("key ", shortcut());
}

/// Keys pressed in the middle of a drag change what is being dragged.
std::string RandomUser::withButtonHeld() {
    if (chance(40)) return cat("move ", pixelIn(window_));
    if (chance(40))
        return cat("key ", oneOf(std::array{"Control_L+z", "Escape", "o", "n", "p", "Right", "Tab"}));
    buttonHeld_ = false;
    return "release";
}

std::string RandomUser::withMouse(const Driver& window) {
    std::vector<Control> controls = window.controls();
    std::erase_if(controls, [](const Control& control) { return control.name.ends_with("/Quit"); });
    if (controls.empty() || chance(5)) return onControl({"anywhere", window_, window_});

    const Control control = oneOf(controls);
    if (control.visible().clipped(window_).empty()) {
        const int notches = control.box.y < control.clip.y ? -3 : 3;
        return cat("scroll ", pixelIn(control.clip), ' ', notches, "  # toward ", control.name);
    }
    if (!chance(8)) return onControl(control);
    // A quick user's second click lands before the window has settled after the first.
    const Control second = chance(50) ? control : oneOf(controls);
    const std::string first = pixelIn(control.visible());
    return cat("click ", first, " 1; click ", second.name == control.name ? first : pixelIn(second.visible()),
               " 1  # ", control.name, ", ", second.name);
}

std::string RandomUser::onControl(const Control& control) {
    const std::string at = pixelIn(control.visible());
    const int button = chance(92) ? 1 : random_.between(2, 3);
    const std::string comment = "  # " + control.name;
    const int kind = random_.below(100);
    if (kind < 70) return cat("click ", at, ' ', button, comment);
    if (kind < 84) return cat("drag ", at, ' ', pixelIn(control.box.grown(10)), ' ', button, comment);
    if (kind < 91) return cat("move ", at, comment);
    if (kind < 97) return cat("scroll ", at, ' ', random_.between(-6, 6), comment);
    buttonHeld_ = true;
    return cat("press ", at, ' ', button, comment);
}

std::string RandomUser::inTextField(bool inPicker) {
    constexpr std::array kEditingKeys{
        "Return", "Return", "Tab",         "Escape",      "BackSpace",   "Delete",      "Left",       "Up",
        "Down",   "Home",   "Shift_L+End", "Control_L+a", "Control_L+x", "Control_L+z", "Control_L+y"};
    if (chance(35)) return cat("key ", !inPicker && chance(10) ? "Control_L+v" : oneOf(kEditingKeys));
    const std::string text =
        inPicker ? oneOf(std::array{"a", "b", "recipe", "{seed}", "two words"}) : textToType();
    return cat("type ", text, chance(75) ? "; key Return" : "");
}

std::string RandomUser::textToType() {
    constexpr std::array kOddities{"",    "-1",  "0", "1e9", "4294967296", "0.5",
                                   "nan", "9-3", "-", "x",   "%s%n",       "> 3"};
    const int number = random_.below(chance(70) ? 12 : 120);
    const int kind = random_.below(100);
    if (kind < 50) return cat(number);
    if (kind < 62) return cat(number, '-', number + random_.below(8));
    if (kind < 80) return oneOf(kOddities);
    const std::string_view metric = oneOf(metrics()).name;
    return cat(metric, oneOf(std::array{" < ", " >= ", " == ", " 1-"}), number);
}

std::string RandomUser::shortcut() {
    constexpr std::array kKeys{"Escape", "Escape", "Return", "Tab",   "space", "Left",
                               "Right",  "Up",     "Down",   "equal", "minus", "comma",
                               "period", "1",      "2",      "3",     "F1",    "Delete"};
    const int kind = random_.below(100);
    if (kind < 12) return "Control_L+z";
    if (kind < 17) return "Control_L+Shift_L+z";
    if (kind < 50) return oneOf(kKeys);
    const char letter =
        oneOf(std::string_view("abcdefghijklmnoprstuvwxyz"));  // Ctrl+Q would end the session.
    if (kind < 80) return cat(letter);
    return cat(chance(80) ? "Control_L+" : "Control_L+Shift_L+", letter);
}

std::string RandomUser::resize() {
    window_ = chance(50) ? Rect{0, 0, 1280, 720}
                         : Rect{0, 0, random_.between(640, 1280), random_.between(480, 720)};
    return cat("resize ", window_.width, ' ', window_.height);
}

/// Stays within the window, because keys go to whatever is under the pointer.
std::string RandomUser::pixelIn(Rect area) {
    area = area.clipped(window_);
    if (area.empty()) area = window_;
    const int x = random_.between(area.x, area.right());
    return cat(x, ' ', random_.between(area.y, area.bottom()));
}

}  // namespace wrn::test
