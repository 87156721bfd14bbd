#include "app/widgets/ui.hpp"

#include "app/widgets/interaction.hpp"

namespace wrn {
namespace {

/// The parts that threw when they were last drawn. One that throws in every frame is reported only once.
struct FailingParts {
    std::set<std::string_view> names;
};

}  // namespace

void Ui::edit(std::function<void(Document&)> change) const {
    post([change = std::move(change)](Workbench& changed) { changed.edit(change); });
}

void Ui::notify(Notice notice) const {
    post([notice = std::move(notice)](Workbench& changed) { changed.notice = notice; });
}

void Ui::attempt(const std::function<void()>& work) const {
    try {
        work();
    } catch (...) {
        post([exception = std::current_exception()](Workbench& changed) { changed.report(exception); });
    }
}

void Ui::drawGuarded(std::string_view part, const std::function<void()>& draw) const {
    std::set<std::string_view>& failing = Gui::current().memory<FailingParts>().names;
    attempt([&] {
        try {
            draw();
            failing.erase(part);
        } catch (...) {
            const bool isNew = failing.insert(part).second;
            compat::abandonWindows();
            if (!isNew) return;
            compat::closePopups();  // One that is no longer drawn must not keep the mouse.
            throw;
        }
    });
}

void drawFocusName(const Ui& ui, Box row) {
    tooltip(row, "The focused pane. Click another pane to focus that.");
    canvas().AddCircleFilled(row.cutLeft(17).point(0.35F, 0.5F), 4, ink::kPanes[ui.bench.focus()]);
    drawText(row, ui.bench.focusedPane().title, {ink::kFaint, Font::Small});
}

}  // namespace wrn
