#include "pictures/audience_view.hpp"

#include "core/text.hpp"
#include "generate/floors.hpp"
#include "pictures/encoding.hpp"
#include "pictures/players_map.hpp"
#include "system/platform.hpp"

namespace wrn {
namespace {

Layers layersUsualIn(Medium medium, Look look) {
    // The window's usual layers for the flat look are for tuning.
    Layers layers = look == Look::Flat ? Layers(split("ends,contents,tags", ',')) : usualLayers(look);
    if (medium == Medium::Paper) layers.show(Layer::Numbers);
    if (medium == Medium::Tabletop) {
        // Players see this picture, and the tabletop has tokens and a grid of its own.
        for (const Layer layer : {Layer::Contents, Layer::Numbers, Layer::Tags, Layer::Grid})
            layers.show(layer, false);
        if (look == Look::Flat) layers.show(Layer::Ends, false);
    }
    return layers;
}

}  // namespace

Styling stylingFor(const ExportOptions& options, Medium medium) {
    Styling styling = options.styling;
    if (!options.layersChosen) styling.layers = layersUsualIn(medium, styling.look);
    if (options.audience == Audience::Players) styling.layers = playersLayers(styling.layers);
    styling.layers.show(Layer::Difference, false);
    styling.whitePaper = styling.whitePaper || medium == Medium::Paper;
    return styling;
}

AudienceView::AudienceView(const Export& exported, Medium where)
    : job(exported), medium(where), styling(stylingFor(exported, where)) {
    if (forPlayers()) {
        redacted_ = playersMap(job.map, job.cancel);
    } else if (medium == Medium::Tabletop && !job.layersChosen) {
        redacted_ = withSecretDoorsAsRock(job.map);
    }
}

std::string AudienceView::floorName() const {
    return cat("Floor ", job.map.recipe.floor);
}

std::string AudienceView::caption(bool namesFloor) const {
    const Recipe& recipe = job.map.recipe;
    std::vector<std::string> parts;
    if (namesFloor) parts.push_back(floorName());
    if (!forPlayers()) {
        if (const Band* band = bandOf(recipe); band != nullptr && !band->name.empty())
            parts.push_back(band->name);
        const std::optional<OutsideFacts>& outside = job.map.outside;
        if (outside)
            parts.push_back(printable(
                textOf(outside->fromFile ? pathOf(outside->origin).filename() : pathOf(outside->origin))));
        if (!outside || !outside->fromFile) parts.push_back(cat("seed ", recipe.seed));
    }
    parts.push_back(cat("one square is ", kFeetPerTile, " ft"));
    return join(parts, " · ");
}

void addHeading(DisplayList& list, Bounds line, const std::string& title, const std::string& caption,
                float titleSize, const Palette& palette) {
    constexpr float kMostCaptionShare = 0.45F;  // Of the line's width.
    Label right{.at = line.max,
                .text = caption,
                .size = titleSize * 0.48F,
                .color = palette.faintText,
                .bold = false,
                .align = 1,
                .maxWidth = line.width() * kMostCaptionShare};
    const float captionWidth = std::min(right.maxWidth, estimatedTextWidth(caption) * right.size);
    Label left{.at = line.point(0, 1),
               .text = title,
               .size = titleSize,
               .color = palette.text,
               .align = 0,
               .maxWidth = line.width() - captionWidth - right.size};
    for (Label* label : {&left, &right}) {
        label->at.y -= label->size * kCapitalEms / 2;
        list.emplace_back(std::move(*label));
    }
}

}  // namespace wrn
