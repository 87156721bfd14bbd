#include <algorithm>
#include <functional>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "sources/readers.hpp"
#include "sources/tiled_data.hpp"

namespace wrn {
namespace {

/// Of groups of layers within groups.
constexpr int kDeepestGroup = 32;

/// Every map that Warren exports has these.
constexpr std::array kWarrensProperties{"floor", "seed", "generator"};

/// A layer of tiles, from XML or from JSON.
struct TiledLayer {
    std::string name;
    long long width = 0;
    long long height = 0;
    std::function<std::vector<Gid>(size_t count)> decode;
    std::function<long long()> line = [] { return 1; };
};

void requirePlainGrid(std::string_view orientation, bool infinite, long long line) {
    if (orientation != "orthogonal" && !orientation.empty())
        throw MapFault(cat("this map is ", inQuotes(orientation), "; Warren reads only orthogonal maps"),
                       line);
    if (infinite)
        throw MapFault("this map is infinite; in Tiled, turn off Infinite in the map's properties", line);
}

const TiledLayer& chosenLayer(const std::vector<TiledLayer>& layers, const std::string& wanted) {
    if (layers.empty()) throw MapFault("this map has no layer of tiles");
    if (wanted.empty()) return layers[0];
    auto found = std::ranges::find(layers, wanted, &TiledLayer::name);
    if (found == layers.end())
        found = std::ranges::find_if(
            layers, [&](const TiledLayer& layer) { return canonical(layer.name) == canonical(wanted); });
    if (found == layers.end()) throw MapFault(unknownName("layer", wanted, namesOf(layers)));
    return *found;
}

/// Warren's flat maps have only the four kinds of tile, and its others have the pieces of a tileset's art.
void doubtWarrensArt(RawMap& map) {
    const auto isOfFlat = [](const std::string& gid) { return gid.size() <= 1 && gid <= "4"; };
    if (!std::ranges::all_of(map.values, isOfFlat))
        map.doubt = "Warren exported this map in a tileset's art, not in the flat style";
}

RawMap readLayer(const std::vector<TiledLayer>& layers, bool byWarren, const ReadingOptions& options) {
    constexpr Gid kWithoutFlips = 0x0FFF'FFFF;
    const TiledLayer& layer = chosenLayer(layers, options.layer);
    try {
        requireMapFits(layer.width, layer.height);
        const auto count = static_cast<size_t>(layer.width * layer.height);
        const std::vector<Gid> gids = layer.decode(count);
        if (gids.size() != count)
            throw MapFault(cat("the layer is ", layer.width, " x ", layer.height, ", but holds ",
                               counted(std::ssize(gids), "tile")));
        RawMap map;
        map.layers = namesOf(layers);
        map.resize(layer.width, layer.height);
        ValueNumbering numbering(map);
        for (int i = 0; i < std::ssize(gids); ++i)
            map.cells[i] = i > 0 && gids[i] == gids[i - 1]
                               ? map.cells[i - 1]
                               : numbering.idOf(std::to_string(gids[i] & kWithoutFlips));
        if (byWarren) doubtWarrensArt(map);
        return map;
    } catch (MapFault& fault) {
        fault.line = layer.line();
        throw;
    }
}

std::vector<Gid> gidsInXml(pugi::xml_node data, size_t count) {
    const std::string_view encoding = data.attribute("encoding").value();
    if (encoding == "csv") return gidsInCsv(data.text().get(), count);
    if (encoding == "base64")
        return gidsInBase64(data.text().get(), data.attribute("compression").value(), count);
    if (!encoding.empty())
        throw MapFault(cat("the layer's encoding is ", inQuotes(encoding), ", not csv or base64"));
    std::vector<Gid> gids;
    for (const pugi::xml_node tile : data.children("tile")) gids.push_back(tile.attribute("gid").as_uint());
    return gids;
}

long long lineOfNode(pugi::xml_node node, std::string_view text) {
    return lineAt(text, static_cast<size_t>(std::max<std::ptrdiff_t>(0, node.offset_debug())));
}

void addXmlLayers(std::vector<TiledLayer>& layers, pugi::xml_node parent, std::string_view text, int depth) {
    for (const pugi::xml_node node : parent.children()) {
        const std::string_view kind = node.name();
        if (kind == "group" && depth < kDeepestGroup) addXmlLayers(layers, node, text, depth + 1);
        if (kind != "layer") continue;
        layers.push_back({node.attribute("name").value(), node.attribute("width").as_llong(),
                          node.attribute("height").as_llong(),
                          [node](size_t count) { return gidsInXml(node.child("data"), count); },
                          [node, text] { return lineOfNode(node, text); }});
    }
}

std::vector<Gid> gidsInJson(const nlohmann::json& layer, size_t count) {
    const nlohmann::json& data = layer.at("data");
    if (data.is_string())
        return gidsInBase64(data.get_ref<const std::string&>(), layer.value("compression", ""), count);
    std::vector<Gid> gids;
    for (const nlohmann::json& gid : data) {
        if (!gid.is_number_unsigned())
            throw MapFault("the layer has something else in place of a tile's number");
        gids.push_back(gid.get<Gid>());
    }
    return gids;
}

void addJsonLayers(std::vector<TiledLayer>& layers, const nlohmann::json& parent, int depth) {
    const auto side = [](const nlohmann::json& layer, const char* key) {
        return static_cast<long long>(std::clamp(layer.value(key, 0.), 0., 1e15));
    };
    for (const nlohmann::json& layer : parent.at("layers")) {
        const std::string kind = layer.value("type", "");
        if (kind == "group" && depth < kDeepestGroup) addJsonLayers(layers, layer, depth + 1);
        if (kind != "tilelayer") continue;
        layers.push_back({layer.value("name", ""), side(layer, "width"), side(layer, "height"),
                          [&layer](size_t count) { return gidsInJson(layer, count); }});
    }
}

}  // namespace

RawMap readTmxMap(std::string_view text, const ReadingOptions& options) {
    // Each element takes some hundred bytes. Only Tiled's oldest encoding has one for each tile.
    constexpr long long kMostElements = 2'000'000;
    if (std::ranges::count(text, '<') > kMostElements)
        throw MapFault(cat("a map is limited to ", kMostElements,
                           " XML elements; in Tiled, choose CSV or Base64 for its layers"));
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result)
        throw MapFault(cat("broken XML: ", result.description()), lineAt(text, result.offset));
    const pugi::xml_node map = document.child("map");
    if (!map) throw MapFault("this XML is not a Tiled map");
    requirePlainGrid(map.attribute("orientation").value(), map.attribute("infinite").as_bool(),
                     lineOfNode(map, text));
    std::vector<TiledLayer> layers;
    addXmlLayers(layers, map, text, 0);
    const auto hasProperty = [&](const char* name) {
        return !map.child("properties").find_child_by_attribute("name", name).empty();
    };
    return readLayer(layers, std::ranges::all_of(kWarrensProperties, hasProperty), options);
}

RawMap readTmjMap(const nlohmann::json& json, const ReadingOptions& options) {
    try {
        requirePlainGrid(json.value("orientation", ""), json.value("infinite", false), 1);
        std::vector<TiledLayer> layers;
        addJsonLayers(layers, json, 0);
        const auto properties = json.find("properties");
        const auto hasProperty = [&](const char* name) {
            return properties != json.end() &&
                   std::any_of(properties->begin(), properties->end(), [&](const nlohmann::json& one) {
                       return one.contains("name") && one["name"] == name;
                   });
        };
        return readLayer(layers, std::ranges::all_of(kWarrensProperties, hasProperty), options);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();  // It starts with an identifier in brackets.
        throw MapFault(cat("this is not a map as Tiled writes it: ", what.substr(what.find("] ") + 2)));
    }
}

}  // namespace wrn
