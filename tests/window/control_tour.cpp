#include "window/control_tour.hpp"

#include "core/text.hpp"
#include "support/recipes.hpp"

namespace wrn::test {
namespace {

/// Plots and cards appear once the workers are done, but a search or tuning may go on for long.
constexpr std::chrono::seconds kTimeForWorkers{5};

/// Nearly every gesture has the population measured again, so it is only large enough to fill the plots.
constexpr int kPopulation = 20;

/// The file dialog also lists what the tour has saved, and those files may be gone after a restart.
bool listsOwnFile(const std::string& control) {
    return control.starts_with("picker/entry/") && !control.ends_with("/..") &&
           !control.ends_with(ControlTour::kRecipeFile);
}

bool hasBands(const std::string& document) {
    return parseDocument(document).recipe.design.hasBands();
}

Point pointAcross(Rect box, double share) {
    return {box.x + static_cast<int>(box.width * share), box.center().y};
}

}  // namespace

ControlTour::Result ControlTour::from(const Start& start) {
    ControlTour tour(start);
    try {
        tour.restart(Files::Fresh);
        tour.visit(false);
        tour.closeWindow();
    } catch (const std::exception& error) {
        throw std::runtime_error(cat(error.what(), "\nafter: ", tour.describePath()));
    }
    return tour.result_;
}

ControlTour::Screen ControlTour::screen() const {
    const Json& report = window_->report();
    return {.document = report["document"],
            .file = std::filesystem::path(report.value("file", "")).filename(),
            .workspace = report.value("workspace", ""),
            .tab = report.value("tab", ""),
            .selection = report.value("selection", ""),
            .draft = report.value("draft", ""),
            .dialog = report.value("dialog", ""),
            .popups = report.value("popups", 0),
            .playing = report.value("playing", false),
            .typing = report.value("typing", false),
            .pickerHasStrayed = window_->pickerHasStrayed()};
}

/// Dialogs share the names of their buttons, so the dialog's title is part of a control's identity.
std::string ControlTour::keyOf(const std::string& control) const {
    const std::string& dialog = path_.back().screen.dialog;
    return dialog.empty() ? control : cat(dialog, ": ", control);
}

void ControlTour::claimNewControls(std::vector<std::string>& claims) {
    for (const Control& control : window_->controls()) {
        const bool leftOut = std::ranges::any_of(
            start_.leftOut, [&](const std::string& prefix) { return control.name.starts_with(prefix); });
        if (!leftOut && !listsOwnFile(control.name) && claimed_.insert(keyOf(control.name)).second)
            claims.push_back(control.name);
    }
}

/// Operates those controls of the screen on show that no other screen has claimed.
void ControlTour::visit(bool afterChange) {
    const Screen here = screen();
    const bool newTab = path_.empty() || path_.back().screen.tab != here.tab;
    path_.push_back({here, afterChange});
    std::vector<std::string> claims;
    claimNewControls(claims);
    if (newTab || !claims.empty()) {
        window_->allowWorkers(kTimeForWorkers);
        // A control such as Stop goes when the work ends, so no later step could find it.
        std::erase_if(claims, [&](const std::string& control) {
            return !window_->control(control) && claimed_.erase(keyOf(control)) > 0;
        });
        claimNewControls(claims);
    }
    for (const std::string& control : claims) operate(control);
    path_.pop_back();
}

void ControlTour::operate(const std::string& control) {
    const Screen here = path_.back().screen;
    if (here.popups == 0) attempt({Gesture::Point, control});
    const std::optional<Screen> clicked = attempt({Gesture::Click, control});
    if (!clicked) {
        result_.missed.insert(describePath());
        return;
    }
    result_.operated.insert(keyOf(control));
    if (clicked->popups != here.popups || clicked->dialog != here.dialog) return;
    if (clicked->typing) {
        attempt({Gesture::TypeNumber, control});
        attempt({Gesture::TypeNonsense, control});
    }
    attempt({Gesture::Drag, control});
}

/// Takes a step from the current level's screen, and visits what it brings up. Returns the screen that the
/// step led to, or nothing if the control could not be reached.
std::optional<ControlTour::Screen> ControlTour::attempt(const Step& step) {
    path_.back().step = step;
    if (!goBack()) return std::nullopt;
    ++result_.gestures;
    const bool quitting =
        std::ranges::any_of(path_, [](const Level& level) { return level.step.control.ends_with("/Quit"); });
    try {
        if (!perform(step)) return std::nullopt;
    } catch (const WindowExited& exit) {
        if (!exit.clean || !quitting) throw;
        window_.reset();
        return Screen();
    }
    Screen outcome = screen();
    if (quitting && outcome.dialog.empty() && outcome.popups == 0) {
        // A window that is quitting gets no signal, which would kill it once SDL has given up its handler.
        closeWindow(step.gesture == Gesture::Click && step.control.ends_with("/Quit") ? 0 : SIGTERM);
    } else {
        descend(outcome);
    }
    return outcome;
}

/// Lists, menus and dialogs are followed to any depth. Changes to the workbench are followed one deep,
/// because each of them leads to all the others.
void ControlTour::descend(const Screen& outcome) {
    const Level& level = path_.back();
    const bool opened = outcome.popups > level.screen.popups || level.step.gesture == Gesture::Point ||
                        (!outcome.dialog.empty() && outcome.dialog != level.screen.dialog);
    // No step leads back to the map of a random seed, nor to its findings.
    const bool repeatable = canonical(level.step.control).find("random") == std::string::npos;
    const Screen& first = path_.front().screen;
    if (outcome.workspace != first.workspace || (hasBands(outcome.document) && !hasBands(first.document)))
        return;
    if (repeatable && !outcome.pickerHasStrayed && (opened || !level.afterChange))
        visit(level.afterChange || !opened);
}

bool ControlTour::perform(const Step& step) {
    const std::optional<Rect> box = window_->reveal(step.control);
    if (!box || window_->pickerHasStrayed()) return false;
    latest_ = step;
    switch (step.gesture) {
        case Gesture::Point: window_->moveTo(box->center()); break;
        case Gesture::Click: window_->click(box->center()); break;
        case Gesture::Drag: window_->drag(pointAcross(*box, 0.6), pointAcross(*box, 0.3)); break;
        default:
            window_->click(box->center());
            if (!screen().typing || window_->pickerHasStrayed()) break;
            window_->burst([&] {
                window_->key("Control_L+a");
                window_->type(step.gesture == Gesture::TypeNumber ? "7" : "x-");
                window_->key("Return");
            });
    }
    return true;
}

/// Brings up the current level's screen, with the control of its step in sight.
bool ControlTour::goBack() {
    const Screen& first = path_.front().screen;
    const auto undo = [&] {
        if (screen().document != first.document) window_->key("Control_L+z");
    };
    const auto escape = [&] { window_->key("Escape"); };
    const auto escapeAgain = [&] {
        if (screen().popups > 0) escape();
    };
    const auto toggleBack = [&, toggled = latest_] {
        if (toggled.gesture != Gesture::Point && screen().popups == 0) perform(toggled);
    };
    const std::array<std::function<void()>, 11> remedies{
        escape,    escapeAgain, escapeAgain,           [&] { restoreWorkspace(); }, [&] { restoreView(); },
        undo,      undo,        [&] { restoreTab(); }, [&] { restoreSelection(); }, [&] { restorePlay(); },
        toggleBack};
    if (window_) {
        for (const auto& remedy : remedies) {
            if (replayFromHere()) return true;
            remedy();
        }
        if (replayFromHere()) return true;
    }
    // Some paths need a file that the tour has saved, as the question before replacing it does.
    // Others are blocked by that very question.
    for (const Files files : {Files::Kept, Files::Fresh}) {
        restart(files);
        ++result_.restarts;
        if (replayFromHere()) return true;
    }
    return false;
}

/// If the window shows one of the screens on the path, takes the path's steps from the deepest such screen.
bool ControlTour::replayFromHere() {
    const auto reaches = [&](size_t level) {
        const std::string& control = path_[level].step.control;
        if (window_->reveal(control)) return true;
        if (level > 0 && path_[level - 1].step.gesture == Gesture::Point) return false;
        window_->allowWorkers(kTimeForWorkers);
        return window_->reveal(control).has_value();
    };
    for (size_t level = path_.size(); level-- > 0;) {
        if (screen() != path_[level].screen || !reaches(level)) continue;
        for (; level + 1 < path_.size(); ++level) {
            if (!perform(path_[level].step) || !reaches(level + 1)) return false;
        }
        return true;
    }
    return false;
}

void ControlTour::restoreWorkspace() {
    if (screen().workspace != path_.front().screen.workspace) window_->key("d");
}

/// Esc, which is the first remedy, also ends a walk.
void ControlTour::restorePlay() {
    if (screen().playing || !path_.front().screen.playing) return;
    window_->allowWorkers(kTimeForWorkers);
    window_->key("p");
}

void ControlTour::restoreTab() {
    const std::string wanted = path_.front().screen.tab;
    if (screen().tab == wanted) return;
    for (const Control& control : window_->controls()) {
        if (canonical(control.name) == canonical("tab/" + wanted)) window_->click(control.name);
    }
}

void ControlTour::clickIfThere(const std::string& control) {
    if (const std::optional<Rect> box = window_->reveal(control)) window_->click(box->center());
}

/// The report gives a selection as the number of its kind and its index, which name its row in the Rooms tab.
void ControlTour::restoreSelection() {
    constexpr std::array kRows{"ordinary", "special", "pin", "", "flow/listed", "flow/link"};
    const std::string wanted = path_.front().screen.selection;
    if (screen().selection == wanted || screen().popups > 0) return;
    const std::vector<std::string> parts = split(wanted, ' ');
    clickIfThere(cat(kRows.at(std::stoul(parts[0])), parts[0] == "0" ? "" : parts[1]));
}

/// Undo leaves the layers and the plots as they are, and putting them back costs less than a restart.
void ControlTour::restoreView() {
    if (screen().document == path_.front().screen.document || screen().popups > 0) return;
    const View wanted = parseDocument(path_.front().screen.document).view;
    const View now = window_->document().view;
    for (size_t i = 0; i < kLayerNames.size(); ++i) {
        const auto layer = static_cast<Layer>(i);
        const bool on = wanted.layers.shows(layer);
        if (on != now.layers.shows(layer) && (on || !isColoring(layer)))
            clickIfThere(cat("layer/", nameOf(layer)));
    }
    const std::vector<const Metric*>& plotted = wanted.population.metrics;
    for (size_t i = 0; i < std::min(plotted.size(), now.population.metrics.size()); ++i) {
        if (plotted[i] == now.population.metrics[i]) continue;
        clickIfThere(cat("histogram", i));
        clickIfThere(cat("histogram", i, '/', plotted[i]->label));
    }
}

void ControlTour::restart(Files files) {
    closeWindow();
    if (files == Files::Fresh) box_ = std::make_unique<Sandbox>();
    std::filesystem::remove_all(*box_ / "../state");
    const Launch launch = Launch::forExploring(start_.arguments);
    std::filesystem::create_directories(*box_ / launch.folder);
    Json recipe = start_.recipe;
    recipe["view"]["population"]["count"] = kPopulation;
    box_->write(cat(launch.folder, '/', kRecipeFile), recipe.dump());
    window_ = std::make_unique<Driver>(*box_, launch);
    // Without arguments the window measures a thousand seeds after each gesture, which only a full run waits
    // for.
    if (start_.arguments.empty() && isQuickRun()) {
        window_->click("seeds");
        window_->enter("seeds/count", cat(kPopulation));
        window_->key("Escape");
    }
    if (start_.keys.empty()) return;
    window_->allowWorkers(kTimeForWorkers);
    window_->key(start_.keys);
}

void ControlTour::closeWindow(int signal) {
    if (window_ && window_->terminate(signal) != 0)
        throw std::runtime_error("the window did not end cleanly");
    window_.reset();
}

std::string ControlTour::describePath() const {
    constexpr std::array kVerbs{"point at ", "click ", "drag ", "type a number into ", "type nonsense into "};
    const auto describe = [&](const Step& step) {
        return kVerbs[static_cast<size_t>(step.gesture)] + step.control;
    };
    std::string text = cat("warren ", start_.arguments, ' ', start_.keys);
    for (const Level& level : path_) text += "; " + describe(level.step);
    return cat(text, "\nthe latest step taken: ", describe(latest_));
}

}  // namespace wrn::test
