#include "app/panels/panels.hpp"
#include "app/render/overlays.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawFinding(Ui& ui, const Finding& finding) {
    Box row = nextRow(19, 0);
    const Box whole = row;
    const Touch state = touch("finding/" + finding.code, row);
    const bool placed = !finding.places.empty();
    if (placed) drawFindingMark(finding.code, Box::around(row.cutLeft(17).point(0.35F, 0.5F), 5));
    drawText(row, sentence(finding.summary),
             {state.hovered && placed ? ink::kText : ink::kWarning, Font::Small});
    tooltip(ui, whole, cat(sentence(finding.advice), placed ? "\nClick to go to each in turn." : ""));
    if (state.clicked && placed) {
        ui.document().view.layers.show(Layer::Findings);
        ui.bench.camera.show(finding.places[ui.findingsVisited++ % finding.places.size()]);
    }

    if (finding.cure.empty()) {
        paragraph(sentence(finding.advice));
        return;
    }
    const Setting cure = finding.cure.settings()[0];
    const std::string label = cat("Set ", cure.parameter->name, " to ", cure.parameter->text(cure.value));
    if (linkButton("cure/" + finding.code, nextRow(17, 5), label, Font::Small)) {
        setInPane(ui.document(), ui.bench.focusedPane().variant, *cure.parameter, cure.value);
    }
}

}  // namespace

void drawFindings(Ui& ui) {
    const Workbench& bench = ui.bench;
    if (bench.currentMap(bench.focus) == nullptr) return;
    heading("Findings");
    if (bench.panes().shown.size() > 1) drawFocusName(ui, nextRow(19, 2));
    const auto& findings = bench.scene().panes[bench.focus].findings;
    if (!findings) return paragraph("Looking…");
    if (findings->empty()) paragraph("None: the map is as planned.");
    for (const Finding& finding : *findings) drawFinding(ui, finding);
}

}  // namespace wrn
