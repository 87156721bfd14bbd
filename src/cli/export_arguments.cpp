#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "pictures/players_map.hpp"
#include "serial/document.hpp"

namespace wrn {
namespace {

/// The value of an enumeration whose names are in its order. Throws BadInput with a suggestion.
template <class Enum>
Enum choiceNamed(std::span<const std::string_view> names, std::string_view kind, const std::string& name) {
    const auto found = std::ranges::find(names, canonical(name));
    if (found == names.end())
        throw BadInput(unknownName(kind, name, std::vector<std::string>(names.begin(), names.end())));
    return static_cast<Enum>(found - names.begin());
}

void refuseFlagsWithoutMeaning(const ExportArguments& arguments, const Format& format) {
    const auto check = [&](std::string_view flag, bool given, bool FormatTraits::* trait) {
        if (!given || format.takes.*trait) return;
        std::vector<std::string> takers;
        for (const Format& other : formats()) {
            if (other.takes.*trait) takers.emplace_back(other.name);
        }
        throw BadInput(
            cat(flag, " means nothing in the format ", format.name, "; it is for ", join(takers, ", ")));
    };
    check("--style", arguments.style.has_value(), &FormatTraits::look);
    check("--tileset", arguments.tileset.has_value(), &FormatTraits::look);
    check("--layers", arguments.layers.has_value(), &FormatTraits::picture);
    check("--audience", arguments.audience.has_value(), &FormatTraits::picture);
    check("--title", arguments.title.has_value(), &FormatTraits::title);
    check("--page", arguments.page.has_value(), &FormatTraits::page);
    // The formats of text have always passed over a tile size, and scripts may rely on that.
    check("--tile-size", arguments.tileSize != 0 && format.separator == nullptr, &FormatTraits::tileSize);
}

Styling stylingOf(const ExportArguments& arguments, const Format& format) {
    if (arguments.terrains && !arguments.tileset)
        throw BadInput("--terrains names two terrains of a tileset; add --tileset FILE");
    const Look usual = arguments.tileset ? Look::Stone : format.usualLook;
    Styling styling{arguments.style ? choiceNamed<Look>(kLookNames, "style", *arguments.style) : usual};
    if (arguments.layers) {
        const bool none = canonical(*arguments.layers) == "none";
        styling.layers = Layers(none ? std::vector<std::string>() : split(*arguments.layers, ','));
    }
    if (styling.layers.shows(Layer::Difference))
        throw BadInput("the layer difference compares two panes of the window, and a picture has one map");
    if (!arguments.tileset) return styling;

    if (styling.look != Look::Stone)
        throw BadInput(
            cat("--tileset takes the place of the stone art; leave out --style ", nameOf(styling.look)));
    const std::filesystem::path file = pathOf(*arguments.tileset);
    const std::vector<std::string> terrains = split(arguments.terrains.value_or(""), ',');
    if (terrains.size() != 2) {
        std::vector<std::string> known = terrainsOf(file);
        for (std::string& name : known) name = inQuotes(name);
        throw BadInput(cat("--tileset needs --terrains FLOOR,WALL; its terrains are ", join(known, ", ")));
    }
    styling.tileset = readTileset(file, std::string(trimmed(terrains[0])), std::string(trimmed(terrains[1])));
    return styling;
}

void warnOfLayersKeptFromPlayers(const Layers& layers) {
    const std::vector<std::string> shown = playersLayers(layers).names();
    std::vector<std::string> kept = layers.names();
    std::erase_if(kept, [&](const std::string& name) { return std::ranges::count(shown, name) > 0; });
    if (!kept.empty()) say(cat("warning: the players' map leaves out these layers: ", join(kept, ", ")));
}

}  // namespace

ExportOptions ExportArguments::optionsFor(const Format& format) const {
    refuseFlagsWithoutMeaning(*this, format);
    ExportOptions options{
        .styling = stylingOf(*this, format), .layersChosen = layers.has_value(), .title = title.value_or("")};
    options.tileSize = tileSize != 0 ? static_cast<int>(tileSize) : usualTileSize(format, options.styling);
    if (audience) options.audience = choiceNamed<Audience>(kAudienceNames, "audience", *audience);
    if (page) options.page = choiceNamed<PageSize>(kPageSizeNames, "page", *page);
    if (title && !format.takesTitle(options.styling.look)) {
        throw BadInput(cat("a ", nameOf(options.styling.look), ' ', format.name,
                           " is exactly the map, with no place for --title; use --style ink, or a pdf"));
    }
    if (options.title.size() > kMaxCaptionBytes)
        throw BadInput(cat("--title may have at most ", kMaxCaptionBytes, " bytes"));
    if (layers && options.audience == Audience::Players) warnOfLayersKeptFromPlayers(options.styling.layers);
    return options;
}

}  // namespace wrn
