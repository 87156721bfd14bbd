#include "app/state/pane_edits.hpp"
#include "app/state/readout.hpp"
#include "app/tabs/plots.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawCard(const Ui& ui, Box box, const MapSource& source, const Card& card, size_t index) {
    const size_t pane = ui.bench.focus();

    Box label = box.cutBottom(20);
    const Interaction state = interact(cat("card", index), box);
    ui.viewer.thumbnails.draw(box, source.withSeed(card.seed));
    if (!card.failure.empty()) {
        const Box tag = Box::at(box.min + ImVec2(3, 3), {36, 16});
        landmark(cat("card", index, "/fails"), tag);
        frameBox(box, faded(ink::kError, 0.6F), kRounding);
        fillBox(tag, ink::kError, kRounding);
        drawText(tag, "fails", {ink::kBlack, Font::SmallBold, kMiddle});
    }
    if (state.hovered || card.seed == ui.bench.focusedPane().source.seed())
        frameBox(box, state.hovered ? ink::kText : ink::kPanes[pane], kRounding);
    tooltip(box, cat(card.failure, "Click to open ", source.nameOf(card.seed), '.'));
    if (state.clicked) openSeed(ui, pane, card.seed);

    const bool starred = isStarred(ui.document(), card.seed);
    if (!source.isFiles() &&
        iconButton(cat("card", index, "/star"), label.cutLeft(20), starred ? Icon::StarFilled : Icon::Star,
                   "Stars are saved with the recipe"))
        ui.edit([seed = card.seed](Document& document) { toggleStar(document, seed); });
    label.cutRight(drawText(label, card.figure, {ink::kText, Font::SmallBold, kRight}) + 4);
    drawText(label, shortNameOf(source, card.seed), {ink::kFaint, Font::Small});
}

/// A line for each rule that a sample breaks.
std::string failureOf(const Population& population, size_t pane, size_t sample) {
    if (population.variants[pane].passed[sample]) return "";
    std::string lines;
    for (const Rule& rule : population.survey.rules) {
        const std::span<const double> values = population.values(pane, rule.metric());
        if (values.empty() || rule.holds(values[sample])) continue;
        const std::string value =
            std::isnan(values[sample]) ? "n/a" : metricText(rule.metric(), values[sample]);
        lines += cat("It fails ", rule.text(Voice::Labels), ", with ", value, ".\n");
    }
    return lines.empty() ? "It fails a rule.\n" : lines;
}

void drawFilter(const Ui& ui, Box box) {
    std::vector<std::pair<GalleryFilter, Item>> filters{
        {GalleryFilter::All, {"All maps", "Every map that was measured."}}};
    if (!ui.bench.rules().empty()) {
        filters.push_back({GalleryFilter::Passing, {"Passing", "Only the maps that meet every rule."}});
        filters.push_back({GalleryFilter::Failing, {"Failing", "Only the maps that break a rule."}});
    }
    filters.push_back(
        {GalleryFilter::Starred,
         {"Starred", cat("The seeds that you have starred (", ui.document().stars.size(), ").")}});
    std::vector<Item> items;
    size_t current = 0;
    for (const auto& [filter, item] : filters) {
        if (filter == ui.bench.lab.galleryFilter) current = items.size();
        items.push_back(item);
    }
    if (const auto picked = dropdown("gallery/filter", box, items, {current}))
        ui.post([filter = filters[*picked].first](Workbench& bench) { bench.lab.galleryFilter = filter; });
}

void drawGallery(const Ui& ui, Box body, const Population& population) {
    const Lab& lab = ui.bench.lab;
    const size_t pane = ui.bench.focus();
    Box side = body.cutLeft(152);
    side.cutRight(12);
    const auto nextControl = [&] { return side.cutTop(kRowHeight + 4).cutTop(kRowHeight); };
    drawFocusName(ui, side.cutTop(22));
    pickLabMetric(ui, "gallery/metric", nextControl(), &Lab::galleryMetric);
    const std::array<Item, 2> orders{{{"Lowest", "The maps with the lowest value come first."},
                                      {"Highest", "The maps with the highest value come first."}}};
    if (const auto picked = segments("gallery/order", nextControl(), orders, lab.highestFirst ? 1 : 0))
        ui.post([highest = picked == 1](Workbench& bench) { bench.lab.highestFirst = highest; });
    drawFilter(ui, nextControl());
    drawUnmade(side.cutTop(18), population);

    const MapSource& source = population.survey.sources[pane];
    if (lab.galleryFilter == GalleryFilter::Starred) {
        const std::vector<uint32_t>& stars = ui.document().stars;
        if (source.isFiles()) return drawNote(body, "Stars are for seeds, and files have none.");
        if (stars.empty()) return drawNote(body, "Star a map here, or press S for the seed on show.");
        return drawCards(ui, body, source, stars.size(), [&](size_t i) { return Card{stars[i]}; });
    }
    const Metric& metric = *lab.galleryMetric;
    const Population::Variant& variant = population.variants[pane];
    std::vector<size_t> ranking = population.ranking(pane, metric, lab.highestFirst);
    if (ranking.empty()) return drawNote(body, "No values here.");
    const bool passing = lab.galleryFilter == GalleryFilter::Passing;
    if (lab.galleryFilter != GalleryFilter::All)
        std::erase_if(ranking, [&](size_t sample) { return variant.passed[sample] != passing; });
    if (ranking.empty())
        return drawNote(
            body, passing ? "None of these maps meets the rules." : "All of these maps meet the rules.");
    drawCards(ui, body, source, ranking.size(), [&](size_t i) {
        const size_t sample = ranking[i];
        return Card{variant.seeds[sample], metricText(metric, population.values(pane, metric)[sample]),
                    failureOf(population, pane, sample)};
    });
}

}  // namespace

void drawCards(const Ui& ui, Box body, const MapSource& source, size_t count,
               const std::function<Card(size_t)>& cardAt) {
    const size_t columns = std::max<size_t>(1, static_cast<size_t>(body.width() / 150));
    const float height = std::floor(body.height() / std::max(1.F, std::floor(body.height() / 92)));
    ImGui::SetCursorScreenPos(body.min);
    ImGui::BeginChild("cards", body.size());
    for (size_t first = 0; first < count; first += columns) {
        const Box row = nextRow(std::min(height, 130.F) - 2, 2);
        if (!ImGui::IsItemVisible()) continue;
        for (size_t i = first; i < std::min(count, first + columns); ++i)
            drawCard(ui, row.cell(i - first, columns, 1, 8), source, cardAt(i), i);
    }
    ImGui::EndChild();
}

void drawGalleryTab(const Ui& ui, Box tools, Box body) {
    drawPopulationTab(ui, tools, body, "gallery", drawGallery);
}

}  // namespace wrn
