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
    const Look wanted = look.value_or(onShow.look == Look::Flat ? written.usualLook : onShow.look);
    ExportOptions options;
    Styling& styling = options.styling;
    styling = {written.takesLook(wanted) ? wanted : Look::Flat};
    if (styling.look == Look::Stone) styling.tileset = onShow.tileset;
    if (written.takes.picture) {
        // The layers of the flat look are for tuning, so they are exported only on request.
        const bool changed = onShow.look != Look::Flat && onShow.layers != usualLayers(onShow.look);
        options.layersChosen = withLayers.value_or(changed);
        if (options.layersChosen)
            styling.layers = layersAfterChange(onShow.layers, onShow.look, styling.look);
        options.audience = audience;
    }
    options.tileSize = usualTileSize(written, styling);
    if (written.takes.tileSize && tileSize) options.tileSize = *tileSize;
    if (written.takesTitle(styling.look)) options.title = title;
    if (written.takes.page) options.page = page;
    return options;
}

const Format& ExportChoices::formatFor(const std::filesystem::path& path) const {
    const Format* typed = formatWithExtension(path);
    return typed != nullptr ? *typed : *format;
}

}  // namespace wrn
