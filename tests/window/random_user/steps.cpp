#include "window/random_user/steps.hpp"

#include <sstream>

#include "core/text.hpp"

namespace wrn::test {
namespace {

/// The longest that `wait` waits. It is enough for a population, and not for a long search.
constexpr std::chrono::milliseconds kLongestWait{300};

void takeStep(Driver& window, const std::string& step) {
    std::istringstream words(step);
    const auto number = [&] {
        int value = 0;
        if (!(words >> value)) throw BadInput(cat("a number is missing from ", inQuotes(step)));
        return value;
    };
    const auto point = [&] { return Point{number(), number()}; };
    std::string verb;
    words >> verb;
    const std::string rest(trimmed(trimmed(step).substr(verb.size())));

    if (verb == "key") return window.key(rest);
    if (verb == "type") return window.type(rest);
    if (verb == "wait") return window.allowWorkers(kLongestWait);
    if (verb == "release") return window.releaseButtons();
    const Point at = point();
    if (verb == "move") return window.moveTo(at);
    if (verb == "resize") return window.resize(at);
    if (verb == "click") return window.click(at, number());
    if (verb == "scroll") return window.scroll(at, number());
    if (verb == "press") {
        const int button = number();
        return window.burst([&] {
            window.moveTo(at);
            window.press(true, button);
        });
    }
    if (verb != "drag") throw BadInput(cat("there is no step ", inQuotes(verb)));
    const Point to = point();
    window.drag(at, to, number());
}

}  // namespace

void takeSteps(Driver& window, const std::string& line) {
    const std::vector<std::string> steps = split(trimmed(line.substr(0, line.find('#'))), ';');
    if (steps.size() == 1) return takeStep(window, steps.front());
    window.burst([&] {
        for (const std::string& step : steps) takeStep(window, step);
    });
}

}  // namespace wrn::test
