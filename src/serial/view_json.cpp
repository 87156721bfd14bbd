#include "serial/view_json.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "serial/document.hpp"
#include "serial/source_json.hpp"

namespace wrn {
namespace {

/// Of the names in a list of layers or metrics.
constexpr size_t kMaxNames = 256;

std::string readCaption(std::string_view key, const Json& value) {
    std::string text = scalarIn(key, value);
    if (text.size() > kMaxCaptionBytes)
        throw BadInput(cat(key, " is limited to ", kMaxCaptionBytes, " bytes"));
    return text;
}

/// The first release's window refuses these in the list of layers, and its lists say nothing about them. So
/// each has a switch of its own, which is written only when it is not as is usual in the look.
constexpr std::array kSwitchedLayers{Layer::Numbers, Layer::Tags};

Layers readLayers(const Json::object_t& view, Look look, std::vector<std::string>& unknown) {
    const Layers usual = usualLayers(look);
    Layers layers = usual;
    if (const Json* list = findMember(view, "layers")) {
        std::vector<std::string> known;
        for (const std::string& name : stringsIn("layers", *list, kMaxNames))
            (findLayer(name) ? known : unknown).push_back(name);
        layers = Layers(known);
    }
    for (const Layer layer : kSwitchedLayers) {
        const Json* shown = findMember(view, nameOf(layer));
        layers.show(layer, shown == nullptr ? usual.shows(layer) || layers.shows(layer)
                                            : switchIn(nameOf(layer), *shown));
    }
    return layers;
}

TilesetChoice readTilesetChoice(const Json& json) {
    const Json::object_t& members = objectIn("tileset", json);
    const auto read = [&](std::string_view key) {
        const Json* value = findMember(members, key);
        if (value == nullptr) throw BadInput("tileset needs file, floor and wall");
        return scalarIn(key, *value);
    };
    return {read("file"), read("floor"), read("wall")};
}

std::vector<const Metric*> readMetrics(std::string_view key, const Json& json,
                                       std::vector<std::string>& unknown) {
    std::vector<const Metric*> known;
    for (const std::string& name : stringsIn(key, json, kMaxNames)) {
        if (const Metric* metric = findByNameOrLabel(metrics(), name)) {
            known.push_back(metric);
        } else {
            unknown.push_back(name);
        }
    }
    return known;
}

PopulationView readPopulation(const Json& json, UnknownParts& unknown) {
    PopulationView view;
    for (const auto& [name, value] : objectIn("population", json)) {
        const std::string key = canonical(name);
        if (key == "count") {
            view.count = static_cast<int>(parseInteger(key, scalarIn(key, value), 1, kMaxPopulation));
        } else if (key == "seed") {
            view.seed = static_cast<uint32_t>(parseInteger(key, scalarIn(key, value), 0, UINT32_MAX));
        } else if (key == "chained") {
            view.chained = switchIn(key, value);
        } else if (key == "metrics") {
            view.metrics = readMetrics(key, value, unknown.populationMetrics);
            if (view.metrics.size() > kMaxPopulationMetrics)
                throw BadInput(cat(key, " is limited to ", kMaxPopulationMetrics, " entries"));
        }
    }
    return view;
}

SheetView readSheet(const Json& json, UnknownParts& unknown) {
    SheetView view;
    for (const auto& [name, value] : objectIn("sheet", json)) {
        const std::string key = canonical(name);
        if (key == "text_size") {
            view.textPercent = static_cast<int>(
                parseInteger(key, scalarIn(key, value), kMinSheetTextPercent, kMaxSheetTextPercent));
        } else if (key == "figures") {
            view.figures = readMetrics(key, value, unknown.sheetFigures);
        }
    }
    return view;
}

Point readPlace(const Json& json) {
    const Json::array_t& pair = listIn("at", json, 2);
    if (pair.size() != 2) throw BadInput("at must be a place such as [9, 5]");
    const auto read = [](const Json& number) {
        return static_cast<int>(
            parseInteger("at", scalarIn("at", number), -kMaxDiagramPlace, kMaxDiagramPlace));
    };
    return {read(pair[0]), read(pair[1])};
}

/// Rooms are a list, because the ids are the user's text and keys are not matched exactly.
std::map<int, RoomPlaces> readDiagrams(const Json& json) {
    std::map<int, RoomPlaces> diagrams;
    for (const Json& entry : listIn("diagrams", json, kMaxBands + 1)) {
        const Json::object_t& diagram = objectIn("each entry of diagrams", entry);
        const Json* band = findMember(diagram, "band");
        const Json* rooms = findMember(diagram, "rooms");
        if (rooms == nullptr) continue;
        const int from = band == nullptr
                             ? kWholeDungeon
                             : static_cast<int>(parseInteger("band", scalarIn("band", *band), 1, kMaxFloor));
        for (const Json& room : listIn("rooms", *rooms, kMaxFlowRooms)) {
            const Json::object_t& members = objectIn("each room of a diagram", room);
            const Json* id = findMember(members, "id");
            const Json* at = findMember(members, "at");
            if (id == nullptr || at == nullptr) throw BadInput("each room of a diagram needs id and at");
            diagrams[from][scalarIn("id", *id)] = readPlace(*at);
        }
    }
    return diagrams;
}

Json diagramJson(const std::pair<const int, RoomPlaces>& diagram) {
    Json json = Json::object();
    if (diagram.first != kWholeDungeon) json["band"] = diagram.first;
    json["rooms"] = listJson(diagram.second, [](const auto& room) {
        return Json{{"id", room.first}, {"at", pointJson(room.second)}};
    });
    return json;
}

/// `json` may be null, for an object that the file leaves out.
UnknownParts::Members membersOtherThan(std::initializer_list<std::string_view> known, const Json* json) {
    UnknownParts::Members members;
    if (json == nullptr) return members;
    for (const auto& [name, value] : objectIn("view", *json)) {
        if (std::find(known.begin(), known.end(), canonical(name)) == known.end())
            members.emplace_back(name, jsonText(value));
    }
    return members;
}

Json withMembers(Json json, const UnknownParts::Members& members) {
    for (const auto& [name, text] : members) json[name] = Json::parse(text);
    return json;
}

Json namesJson(std::vector<std::string> known, const std::vector<std::string>& unknown) {
    known.insert(known.end(), unknown.begin(), unknown.end());
    return known;
}

Json metricsJson(const std::vector<const Metric*>& known, const std::vector<std::string>& unknown) {
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Metric* metric : known) names.emplace_back(metric->name);
    return namesJson(std::move(names), unknown);
}

Json populationJson(const PopulationView& view, const UnknownParts& unknown) {
    return withMembers({{"count", view.count},
                        {"seed", view.seed},
                        {"chained", view.chained},
                        {"metrics", metricsJson(view.metrics, unknown.populationMetrics)}},
                       unknown.ofPopulation);
}

/// Defaults are left out, because the first release's window refuses a file that has a `sheet`.
Json sheetJson(const SheetView& view, const UnknownParts& unknown) {
    Json json = Json::object();
    if (view.textPercent != SheetView().textPercent) json["text_size"] = view.textPercent;
    if (view.figures) json["figures"] = metricsJson(*view.figures, unknown.sheetFigures);
    return withMembers(std::move(json), unknown.ofSheet);
}

/// The look and the layers.
Json lookJson(const View& view) {
    Json json = Json::object();
    if (view.look != Look::Flat) {
        json["style"] = nameOf(view.look);
    } else if (!view.unknown.look.empty()) {
        json["style"] = view.unknown.look;
    }
    if (const std::optional<TilesetChoice>& tileset = view.tileset)
        json["tileset"] = {{"file", tileset->file}, {"floor", tileset->floor}, {"wall", tileset->wall}};

    Layers listed = view.layers;
    for (const Layer layer : kSwitchedLayers) listed.show(layer, false);
    json["layers"] = namesJson(listed.names(), view.unknown.layers);
    for (const Layer layer : kSwitchedLayers) {
        if (view.layers.shows(layer) != usualLayers(view.look).shows(layer))
            json[std::string(nameOf(layer))] = view.layers.shows(layer);
    }
    return json;
}

}  // namespace

View readView(const Json& json) {
    View view;
    for (const auto& [name, value] : objectIn("view", json)) {
        const std::string key = canonical(name);
        if (key == "style") {
            const std::string look = scalarIn(key, value);
            view.look = findLook(look).value_or(Look::Flat);
            if (!findLook(look)) view.unknown.look = look;
        } else if (key == "tileset") {
            view.tileset = readTilesetChoice(value);
        } else if (key == "origin") {
            view.origin = pointIn(key, value);
        } else if (key == "title") {
            view.title = readCaption(key, value);
        } else if (key == "captions") {
            for (const Json& text : listIn(key, value, kMaxVariants))
                view.captions.push_back(readCaption(key, text));
        } else if (key == "enforce") {
            view.enforce = switchIn(key, value);
        } else if (key == "population") {
            view.population = readPopulation(value, view.unknown);
        } else if (key == "sheet") {
            view.sheet = readSheet(value, view.unknown);
        } else if (key == "diagrams") {
            view.diagrams = readDiagrams(value);
        } else if (key == "sources") {
            for (const Json& entry : listIn(key, value, kMaxSourcePanes))
                view.sources.push_back(readSourceChoice(entry));
        } else if (key == "sources_only") {
            view.sourcesOnly = switchIn(key, value);
        }
    }
    view.layers = readLayers(objectIn("view", json), view.look, view.unknown.layers);
    return view;
}

void keepUnknownKeys(View& view, const Json& json) {
    const Json::object_t& members = objectIn("view", json);
    view.unknown.ofView =
        membersOtherThan({"style", "tileset", "layers", "numbers", "tags", "origin", "title", "captions",
                          "enforce", "population", "sheet", "diagrams", "sources", "sources_only"},
                         &json);
    view.unknown.ofPopulation =
        membersOtherThan({"count", "seed", "chained", "metrics"}, findMember(members, "population"));
    view.unknown.ofSheet = membersOtherThan({"text_size", "figures"}, findMember(members, "sheet"));
}

Json viewJson(const View& view) {
    Json json = lookJson(view);
    if (view.origin) json["origin"] = pointJson(*view.origin);
    if (!view.title.empty()) json["title"] = view.title;
    if (!view.captions.empty()) json["captions"] = view.captions;
    json["enforce"] = view.enforce;
    json["population"] = populationJson(view.population, view.unknown);
    if (Json sheet = sheetJson(view.sheet, view.unknown); !sheet.empty()) json["sheet"] = std::move(sheet);
    if (!view.diagrams.empty()) json["diagrams"] = listJson(view.diagrams, diagramJson);
    if (!view.sources.empty()) json["sources"] = listJson(view.sources, sourceChoiceJson);
    if (view.sourcesOnly) json["sources_only"] = true;
    return withMembers(std::move(json), view.unknown.ofView);
}

}  // namespace wrn
