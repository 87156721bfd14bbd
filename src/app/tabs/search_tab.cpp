#include "app/state/readout.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"

namespace wrn {

void drawSearchTab(const Ui& ui, Box tools, Box body) {
    const Lab& lab = ui.bench.lab;
    if (ui.bench.rules().empty())
        return drawNote(body, "Add a rule on the left, and the seeds that meet it will stream in here.");
    drawStop(ui, tools, &Lab::search);
    const auto status = lab.search.status();
    if (!status.current || !status.error.empty()) return drawVeil(body, status);

    const Matches& matches = *status.result;
    const Verdict& verdict = matches.verdict;
    Box side = body.cutLeft(152);
    drawFocusName(ui, side.cutTop(22));
    drawText(side.cutTop(22), cat(grouped(verdict.passed()), " found"));
    drawText(side.cutTop(18),
             cat("in ", grouped(verdict.count()), matches.source.isFiles() ? " maps" : " seeds"),
             {ink::kFaint, Font::Small});
    if (verdict.failed() > 0)
        drawText(side.cutTop(18), cat(grouped(verdict.failed()), " gave no map"), {ink::kError, Font::Small});
    if (verdict.passed() >= lab.searchLimit && linkButton("search/more", side.cutTop(28), "Find more"))
        ui.post([](Workbench& bench) { bench.lab.searchLimit *= 2; });
    if (matches.seeds.empty())
        return drawWrapped(
            body.inset(10, 4),
            cat("Nothing passes", status.busy ? " so far: " : ": ", verdict.obstacle(Voice::Labels), '.'),
            ink::kWarning);
    drawCards(ui, body, matches.source, matches.seeds.size(),
              [&](size_t i) { return Card{matches.seeds[i]}; });
}

}  // namespace wrn
