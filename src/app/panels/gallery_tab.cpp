#include "app/panels/plots.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

void drawCard(Ui& ui, Box box, Recipe recipe, const Card& card, size_t index) {
    const size_t pane = ui.bench.focus;
    recipe.seed = card.seed;
    Box label = box.cutBottom(20);
    const Touch state = touch(cat("card", index), box);
    ui.thumbnails.draw(box, recipe);
    if (state.hovered || card.seed == ui.bench.focusedPane().recipe.seed)
        frameBox(box, state.hovered ? ink::kText : ink::kPanes[pane], kRounding);
    if (state.clicked) openSeed(ui, pane, card.seed);

    const bool starred = isStarred(ui.document(), card.seed);
    if (iconButton(ui, cat("card", index, "/star"), label.cutLeft(20),
                   starred ? Icon::StarFilled : Icon::Star, "Stars are saved with the recipe")) {
        toggleStar(ui.document(), card.seed);
    }
    label.cutRight(
        drawText(label, card.figure, {card.passed ? ink::kText : ink::kFaint, Font::SmallBold, kRight}) + 4);
    drawText(label, cat("seed ", card.seed), {ink::kFaint, Font::Small});
}

void drawGallery(Ui& ui, Box body, const Population& population) {
    Lab& lab = ui.bench.lab;
    const size_t pane = ui.bench.focus;
    Box side = body.cutLeft(152);
    side.cutRight(12);
    drawFocusName(ui, side.cutTop(22));
    pickMetric(ui, "gallery/metric", side.cutTop(kRowHeight), lab.galleryMetric);
    size_t order = lab.highestFirst ? 1 : 0;
    if (segments("gallery/order", side.cutTop(kRowHeight + 5).cutBottom(kRowHeight),
                 split("Lowest,Highest", ','), order))
        lab.highestFirst = order == 1;
    const std::vector<uint32_t> stars = ui.document().stars;
    if (option("gallery/starred", side.cutTop(32), cat("Starred (", stars.size(), ')'), lab.starredOnly))
        lab.starredOnly = !lab.starredOnly;
    drawUnmade(side.cutTop(18), population);

    const Recipe& recipe = population.survey.recipes[pane];
    if (lab.starredOnly && stars.empty())
        return drawNote(body, "Star a map here, or press S for the seed on show.");
    if (lab.starredOnly)
        return drawCards(ui, body, recipe, stars.size(), [&](size_t i) { return Card{stars[i]}; });
    const Metric& metric = *lab.galleryMetric;
    const std::vector<size_t> ranking = population.ranking(pane, metric, lab.highestFirst);
    if (ranking.empty()) return drawNote(body, "No values here.");
    drawCards(ui, body, recipe, ranking.size(), [&](size_t i) {
        const Population::Variant& variant = population.variants[pane];
        return Card{variant.seeds[ranking[i]],
                    metricText(metric, population.values(pane, metric)[ranking[i]]),
                    variant.passed[ranking[i]]};
    });
}

}  // namespace

void drawCards(Ui& ui, Box body, const Recipe& recipe, size_t count,
               const std::function<Card(size_t)>& cardAt) {
    const size_t columns = std::max<size_t>(1, static_cast<size_t>(body.width() / 150));
    const float height = std::floor(body.height() / std::max(1.F, std::floor(body.height() / 92)));
    ImGui::SetCursorScreenPos(body.min);
    ImGui::BeginChild("cards", body.size());
    for (size_t first = 0; first < count; first += columns) {
        const Box row = nextRow(std::min(height, 130.F) - 2, 2);
        if (!ImGui::IsItemVisible()) continue;
        for (size_t i = first; i < std::min(count, first + columns); ++i)
            drawCard(ui, row.cell(i - first, columns, 1, 8), recipe, cardAt(i), i);
    }
    ImGui::EndChild();
}

void drawGalleryTab(Ui& ui, Box tools, Box body) {
    drawPopulationTab(ui, tools, body, "gallery", drawGallery);
}

}  // namespace wrn
