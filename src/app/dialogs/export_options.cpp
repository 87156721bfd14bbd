#include "app/dialogs/export_options.hpp"

#include "app/widgets/look_controls.hpp"
#include "app/widgets/text_fields.hpp"

namespace wrn {
namespace {

constexpr float kExportLabelWidth = 84;

/// Takes a row, draws its label, and returns the rest.
Box exportRow(std::string_view label) {
    Box row = nextRow(kRowHeight, 5);
    drawText(row.cutLeft(kExportLabelWidth), label);
    return row;
}

void drawFormatList(const Format*& chosen, bool boards) {
    if (chosen->name == "board" && !boards) chosen = &formats().front();
    for (const Format& format : formats()) {
        if (format.name == "board" && !boards) continue;
        Box row = nextRow(22, 1);
        if (option(cat("export/", format.name), row, format.name, &format == chosen, true)) chosen = &format;
        row.cutLeft(kExportLabelWidth);
        drawText(row, format.help, {ink::kFaint, Font::Small});
        if (textWidth(format.help, Font::Small) > row.width()) tooltip(row, format.help);
    }
    nextRow(8, 0);
}

void drawLookRow(ExportChoices& choices) {
    std::vector<Look> looks(kAllLooks.begin(), kAllLooks.end());
    std::erase_if(looks, [&](Look look) { return !choices.format->takesLook(look); });
    if (const auto picked =
            lookSwitch("export/look", exportRow("Look"), choices.options().styling.look, looks)) {
        choices.look = picked;
        choices.tileSize.reset();
    }
}

void drawPictureRows(ExportChoices& choices) {
    const std::array<Item, 2> audiences{
        {{"Game master", "The whole map, with its numbers and contents."},
         {"Players", "No numbers or contents, nothing behind a secret door, and no recipe in the file."}}};
    if (const auto picked =
            segments("export/audience", exportRow("For"), audiences, static_cast<size_t>(choices.audience)))
        choices.audience = static_cast<Audience>(*picked);

    const bool chosen = choices.options().layersChosen;
    const std::array<Item, 2> layers{
        {{"Usual", "What this format shows in this look unless it is told otherwise."},
         {"As in the window", "The colours and layers that are on show."}}};
    if (segments("export/layers", exportRow("Layers"), layers, chosen ? 1 : 0)) choices.withLayers = !chosen;
}

void drawTileSizeRow(ExportChoices& choices) {
    const NumberBox size{"the tile size", choices.options().tileSize, {1, kMaxTileSize}, " pixels"};
    if (const auto typed = numberBox("export/size", exportRow("Tile size").cutLeft(110), size))
        choices.tileSize = static_cast<int>(*typed);
    showRefusal("export/size");
}

}  // namespace

void drawExportOptions(ExportChoices& choices, bool boards) {
    drawFormatList(choices.format, boards);
    const FormatTraits takes = choices.format->takes;
    if (takes.look) drawLookRow(choices);
    if (takes.picture) drawPictureRows(choices);
    if (takes.page) {
        const std::array<Item, 2> pages{{{"A4"}, {"Letter"}}};
        if (const auto picked =
                segments("export/page", exportRow("Page"), pages, static_cast<size_t>(choices.page)))
            choices.page = static_cast<PageSize>(*picked);
    }
    if (choices.format->takesTitle(choices.options().styling.look))
        textField("export/title", exportRow("Title"), choices.title, {.hint = "Optional"});
    // A Tiled map in the user's art has the tile size of that art.
    if (takes.tileSize && (takes.picture || !choices.options().styling.tileset)) drawTileSizeRow(choices);
}

}  // namespace wrn
