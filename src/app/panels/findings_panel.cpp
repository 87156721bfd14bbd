#include "app/design/design.hpp"
#include "app/panels/panels.hpp"
#include "app/render/icons.hpp"
#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "wording/wording.hpp"

namespace wrn {
namespace {

/// Clicks on a finding go through its places in turn.
struct PlacesVisited {
    size_t count = 0;
};

/// The pane that already shows the focused one's recipe with these settings, if any.
std::optional<size_t> paneWith(const Workbench& bench, const Overrides& settings) {
    const std::vector<Pane>& panes = bench.panes().shown;
    const auto found =
        std::ranges::find(panes, MapSource(settings.appliedTo(bench.focusedPane().recipe)), &Pane::source);
    return found != panes.end() ? std::optional<size_t>(found - panes.begin()) : std::nullopt;
}

void drawFinding(const Ui& ui, const Finding& finding) {
    const std::string code = codeOf(finding);
    const std::string summary = sentence(summaryOf(finding, Voice::Labels));
    const bool lacksRecipe = finding.kind == FindingKind::BrokenRule && ui.bench.focusedPane().sourceIndex();
    const std::string advice =
        lacksRecipe ? "Search finds the maps that meet it." : sentence(adviceOf(finding, Voice::Labels));
    const bool placed = !finding.places.empty();
    const float indent = placed ? 17 : 0;
    const Box whole = nextRow(5 + wrappedHeight(summary, ImGui::GetContentRegionAvail().x - indent), 0);
    const Interaction state = interact("finding/" + code, whole);
    if (placed) drawFindingMark(finding.kind, Box::around(whole.min + ImVec2(6, 10), 5));
    drawWrapped({whole.min + ImVec2(indent, 3), whole.max}, summary,
                state.hovered && placed ? ink::kText : ink::kWarning);
    tooltip(whole, cat(meaningOf(finding), "\n\n", advice, placed ? "\n\nClick to go to each in turn." : ""));
    if (state.clicked && placed) {
        ui.edit([](Document& document) { document.view.layers.show(Layer::Findings); });
        ui.viewer.camera.show(
            finding.places[Gui::current().memory<PlacesVisited>().count++ % finding.places.size()]);
    }

    if (finding.cure.empty()) return paragraph(advice);
    const auto [parameter, value] = finding.cure.settings()[0];
    if (const std::optional<size_t> cured = paneWith(ui.bench, finding.cure)) {
        const std::string& title = ui.bench.panes().shown[*cured].title;
        const Box row = nextRow(17, 5);
        tooltip(row, cat("That pane has this map with ", parameter->nameIn(Voice::Labels), " at ",
                         parameter->display(value), ", and not this finding."));
        if (linkButton("cured/" + code, row, "Gone in " + title, Font::Small))
            ui.post([pane = *cured](Workbench& bench) { bench.setFocus(pane); });
        return;
    }
    const std::string label =
        cat("Set ", parameter->nameIn(Voice::Labels), " to ", parameter->display(value));
    const Box row = nextRow(17, 5);
    tooltip(row, cat(label, ui.document().recipe.design.hasBands() ? " in this band" : "",
                     ". Warren has made this map that way, and the finding was gone."));
    if (linkButton("cure/" + code, row, label, Font::Small)) {
        // The cure was tried on this floor, so in a dungeon with bands it goes no further than its band.
        ui.edit([variant = ui.bench.focusedPane().variant, floor = ui.bench.floor(),
                 cure = finding.cure](Document& document) {
            const bool ofPane = variant < document.compare.size() &&
                                document.compare[variant].has(*cure.settings()[0].parameter);
            if (ofPane || !document.recipe.design.hasBands()) return setInPane(document, variant, cure);
            setInScope(document, floor, Scope::Band, cure);
        });
    }
}

}  // namespace

void drawFindings(const Ui& ui) {
    const Workbench& bench = ui.bench;
    if (bench.currentMap(bench.focus()) == nullptr) return;
    tooltip(heading("Findings"),
            "The ways in which the focused map is not what its recipe and your rules ask for.");
    if (bench.panes().shown.size() > 1) drawFocusName(ui, nextRow(19, 2));
    const auto& findings = bench.scene().panes[bench.focus()].findings;
    if (!findings) return paragraph("Looking…");
    if (findings->empty())
        paragraph(bench.focusedPane().sourceIndex() ? "None: all of its floor can be reached."
                                                    : "None: the map is as planned.");
    for (const Finding& finding : *findings) drawFinding(ui, finding);
    if (const std::optional<Problem>& conflict = bench.bandConflict())
        paragraph(cat("Another floor cannot work: ", describe(*conflict, Voice::Labels)), ink::kError);
}

}  // namespace wrn
