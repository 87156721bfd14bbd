#include "app/state/export_choices.hpp"

namespace wrn {

void ExportChoices::startFrom(const Styling& view) {
    if (view.look != onShow.look || view.tileset != onShow.tileset) tileSize.reset();
    onShow = view;
    look.reset();
    withLayers.reset();
    if (format->takes.look && !format->takesLook(view.look)) format = &rowNamed(formats(), "format", "png");
}

ExportOptions ExportChoices::optionsFor(const Format& written) const {
    // Stone is too dark to print unless it is asked for.
    const Look wanted =
        look.value_or(onShow.look == Look::Flat || written.takes.page ? written.usualLook : onShow.look);
    ExportOptions options;
    Styling& styling = options.styling;
    styling = {written.takesLook(wanted) ? wanted : Look::Flat};
    if (styling.look == Look::Stone) styling.tileset = onShow.tileset;
    if (written.takes.picture) {
        // The layers of the flat look are for tuning, and what goes to a printer or to players has its own,
        // so those get the window's only on request.
        const bool changed = onShow.look != Look::Flat && onShow.layers != usualLayers(onShow.look);
        const bool forScreen = mediumOf(written) == Medium::Screen && audience == Audience::GameMaster;
        options.layersChosen = withLayers.value_or(changed && forScreen);
        if (options.layersChosen)
            styling.layers = layersAfterChange(onShow.layers, onShow.look, styling.look);
        if (options.layersChosen && written.takes.page) styling.layers.show(Layer::Numbers);  // For the key.
        options.audience = audience;
    }
    options.tileSize = usualTileSize(written, styling);
    if (written.takes.tileSize && tileSize && (written.takes.picture || !styling.tileset))
        options.tileSize = *tileSize;
    if (written.takesTitle(styling.look)) options.title = title;
    if (written.takes.page) options.page = page;
    return options;
}

std::string ExportChoices::fileNameFor(const Recipe& recipe, std::string_view floor) const {
    const bool forPlayers = options().audience == Audience::Players;
    return cat("map-", forPlayers ? "for-players" : cat(recipe.seed), floor.empty() ? "" : "-floor-", floor,
               format->extension);
}

const Format& ExportChoices::formatFor(const std::filesystem::path& path) const {
    const Format* typed = formatWithExtension(path);
    return typed != nullptr ? *typed : *format;
}

}  // namespace wrn
