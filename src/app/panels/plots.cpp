#include "app/panels/plots.hpp"

#include <fmt/core.h>

#include "app/panels/dialogs.hpp"
#include "app/render/capture.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"
#include "export/csv.hpp"
#include "image/png.hpp"
#include "system/files.hpp"

namespace wrn {
namespace {

/// Multiples of 1, 2 or 5 times a power of ten, at most about `most` of them.
std::vector<double> ticksOf(double low, double high, float most) {
    const double rough = (high - low) / std::max(2.F, most);
    double step = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {2., 2.5, 2.}) step *= step < rough ? factor : 1;
    std::vector<double> ticks;
    for (auto i = static_cast<long long>(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
        ticks.push_back(static_cast<double>(i) * step);
    return ticks;
}

void savePlot(Ui& ui, const PlotExport& plot, const std::filesystem::path& path) {
    const Image image = capture({1100, 420}, 2, [&](Box box) {
        const Region region("plot", box, ink::kPanel);
        box = box.inset(20, 14);
        Box key = box.cutBottom(30).cutBottom(18);
        const std::vector<Pane>& panes = ui.bench.panes().shown;
        for (size_t i = 0; i < panes.size(); ++i) {
            canvas().AddCircleFilled(key.cutLeft(16).point(0.3F, 0.5F), 4.5F, ink::kPanes[i]);
            key.cutLeft(drawText(key, panes[i].title) + 24);
        }
        plot.draw(box);
    });
    writeFile(path, encodePng(image, documentJson(ui.document())));
}

}  // namespace

Axes drawAxes(Box box, double left, double right, double bottom, double top, bool xTicks) {
    const double across = right > left ? (right - left) * 0.02 : 1;
    const double up = top > bottom ? (top - bottom) * 0.05 : 1;
    box.cutLeft(46);
    box.cutBottom(17);
    box.cutTop(4);
    const Axes axes{box, left - across, right + across, bottom - up, top + up};
    for (const double tick : ticksOf(axes.bottom, axes.top, box.height() / 26)) {
        const float y = std::round(axes.y(tick));
        fillBox({{box.min.x, y}, {box.max.x, y + 1}}, ink::kBorder);
        drawText({{box.min.x - 60, y - 8}, {box.min.x - 6, y + 8}}, fmt::format("{:g}", tick),
                 {ink::kFaint, Font::Small, kRight});
    }
    for (const double tick :
         xTicks ? ticksOf(axes.left, axes.right, box.width() / 80) : std::vector<double>()) {
        const float x = std::round(axes.x(tick));
        fillBox({{x, box.min.y}, {x + 1, box.max.y}}, ink::kBorder);
        drawText({{x - 40, box.max.y}, {x + 40, box.max.y + 18}}, fmt::format("{:g}", tick),
                 {ink::kFaint, Font::Small, kMiddle});
    }
    return axes;
}

bool pickMetric(Ui& ui, const std::string& id, Box box, const Metric*& metric, const char* extra) {
    std::vector<const Metric*> offered;
    std::vector<std::string> labels;
    for (const Metric& other : metrics()) {
        if (!ui.bench.anyPane(other.applies)) continue;
        offered.push_back(&other);
        labels.emplace_back(other.label);
    }
    if (extra != nullptr) {
        offered.push_back(nullptr);
        labels.emplace_back(extra);
    }
    if (metric != nullptr) tooltip(ui, box, cat(metric->name, ": ", metric->help));
    const std::string shown = metric != nullptr ? std::string(metric->label) : labels.back();
    const auto picked =
        dropdown(id, box, shown, labels, std::find(offered.begin(), offered.end(), metric) - offered.begin());
    if (picked) metric = offered[*picked];
    return picked.has_value();
}

void previewMap(Ui& ui, const Recipe& recipe, uint32_t seed, const std::string& caption) {
    Recipe shown = recipe;
    shown.seed = seed;
    ImGui::BeginTooltip();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({240, 172});
    Box box = Box::at(corner, {240, 172});
    ui.thumbnails.draw(box.cutTop(134), shown);
    drawText(box.cutTop(22), cat("Seed ", seed, ": click to open"), {ink::kText, Font::Small});
    drawText(box, caption, {ink::kFaint, Font::Small});
    ImGui::EndTooltip();
}

void openSeed(Ui& ui, size_t pane, uint32_t seed) {
    if (ui.document().view.enforce && !ui.document().rules.empty())
        ui.bench.notice = {"Enforce is on: a seed that breaks a rule opens as another map"};
    ui.bench.focus = std::min(pane, ui.bench.panes().shown.size() - 1);
    setInPane(ui.document(), ui.bench.focusedPane().variant, parameterNamed("seed"), seed);
}

std::vector<std::string> paneLabels(const Ui& ui) {
    std::vector<std::string> labels;
    for (const Pane& pane : ui.bench.panes().shown)
        labels.push_back(ui.document().variants()[pane.variant].label());
    return labels;
}

void drawUnmade(Box box, const Population& population) {
    long long failed = 0;
    for (const Population::Variant& variant : population.variants) failed += variant.verdict.failed();
    if (failed > 0) drawText(box, cat(grouped(failed), " not made"), {ink::kError, Font::Small});
}

void drawSeedSettings(Ui& ui, Box& tools, const std::string& label) {
    const ImVec2 corner = tools.max;
    if (linkButton("seeds", tools.cutRight(textWidth(label, Font::Small) + 12), label, Font::Small))
        ImGui::OpenPopup("seeds/settings");
    if (!ImGui::IsPopupOpen("seeds/settings")) return;
    ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({260, 0});
    if (!ImGui::BeginPopup("seeds/settings")) return;
    PopulationView& view = ui.document().view.population;
    const auto number = [&](const char* id, const char* name, auto& field, Range range) {
        Box row = nextRow();
        Value value = field;
        numberBox(ui, id, row.cutRight(120), grouped(value), value, range);
        field = static_cast<std::remove_reference_t<decltype(field)>>(value);
        drawText(row, name);
    };
    number("seeds/count", "Seeds per pane", view.count, {1, kMaxPopulation});
    number("seeds/first", "First seed", view.seed, {0, UINT32_MAX});
    if (option("seeds/chained", nextRow(), "Chained seeds", view.chained)) view.chained = !view.chained;
    ImGui::EndPopup();
}

void drawExport(Ui& ui, Box& tools, const PlotExport& plot) {
    tools.cutRight(4);
    const auto picked = dropdown("plot/export", tools.cutRight(80), "Export",
                                 split("Picture (PNG),Data (CSV)", ','), 2, ink::kFaint);
    tools.cutRight(4);
    if (!picked) return;
    const bool picture = picked == 0;
    pickFileToSave(ui, "Export the plot", cat(plot.name, picture ? ".png" : ".csv"),
                   [&ui, plot, picture](const auto& path) {
                       ui.deferred.emplace_back([&ui, plot, picture, path] {
                           picture ? savePlot(ui, plot, path) : writeFile(path, plot.csv());
                           ui.bench.notice = {cat("Saved ", textOf(path))};
                       });
                   });
}

void drawVeil(Box body, bool stopped, const std::string& error) {
    fillBox(body, faded(ink::kPanel, 0.85F));
    drawNote(body, !error.empty() ? error : stopped ? "Stopped." : "Measuring…");
}

void drawPopulationTab(Ui& ui, Box& tools, Box body, const char* name,
                       void (*draw)(Ui&, Box, const Population&)) {
    auto& job = ui.bench.lab.population;
    const auto status = job.status();
    const long long done = status.current ? static_cast<long long>(status.result->size()) : 0;
    const long long all = ui.document().view.population.count;
    if (status.current) {
        // What is saved is what the job has by then.
        const auto latest = [&job, shown = status.result] {
            return job.status().current ? job.status().result : shown;
        };
        drawExport(ui, tools,
                   {name, [&ui, draw, latest](Box box) { draw(ui, box, *latest()); },
                    [labels = paneLabels(ui), latest] { return populationCsv(*latest(), labels); }});
    } else {
        tools.cutRight(88);
    }
    drawSeedSettings(ui, tools,
                     done < all ? cat(grouped(done), " of ", grouped(all)) : cat(grouped(all), " seeds"));
    drawStop(tools, job);

    if (!status.current) touch("tabs/veil", body);  // Takes the mouse from what is under it.
    if (status.result && status.result->variants.size() == ui.bench.panes().shown.size())
        draw(ui, body, *status.result);
    if (!status.current) drawVeil(body, status.stopped, status.error);
}

}  // namespace wrn
