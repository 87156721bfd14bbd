#include "tileset/tiled_xml.hpp"

#include "core/text.hpp"

namespace wrn {
namespace {

/// A list in the JSON, and the elements that stand for it.
struct TiledList {
    std::string_view owner;  ///< The element that has it. Empty for any.
    const char* key;
    const char* wrapper;  ///< The element round the items, or null.
    const char* item;
};

constexpr std::array kTiledLists{TiledList{"", "properties", "properties", "property"},
                                 TiledList{"map", "tilesets", nullptr, "tileset"},
                                 TiledList{"tileset", "tiles", nullptr, "tile"},
                                 TiledList{"tileset", "wangsets", "wangsets", "wangset"},
                                 TiledList{"tile", "animation", "animation", "frame"},
                                 TiledList{"objectgroup", "objects", nullptr, "object"},
                                 TiledList{"wangset", "colors", nullptr, "wangcolor"},
                                 TiledList{"wangset", "wangtiles", nullptr, "wangtile"}};

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool hasList(std::string_view element, const TiledList& list) {
    return list.owner.empty() ? element != "property" : list.owner == element;
}

/// Null if there is no such member, or `json` is no object.
const Json& memberOf(const Json& json, const char* key) {
    static const Json missing;
    const auto found = json.find(key);
    return found == json.end() ? missing : *found;
}

std::string attributeText(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    return value.is_boolean() ? std::to_string(int{value.get<bool>()}) : jsonText(value);
}

/// Whether the XML says this member in another way than by an attribute, or not at all.
bool isNoAttribute(std::string_view element, std::string_view key, const Json& value) {
    // Tiled leaves out a property's default type, and older libGDX throws on seeing it.
    if (key == "type")
        return element == "property" ? value == "string" : isAmong(element, {"map", "layer", "objectgroup"});
    return value.is_structured() || value.is_null() ||
           isAmong(key, {"compressionlevel", "image", "imagewidth", "imageheight", "transparentcolor",
                         "ellipse", "point"});
}

void addImageElement(pugi::xml_node tileset, const Json& json) {
    const Json& transparent = memberOf(json, "transparentcolor");
    const std::string color = attributeText(transparent);
    addTiledElement(tileset, "image",
                    {{"source", json["image"]},
                     {"trans", transparent.is_null() ? Json() : Json(color.substr(color.starts_with('#')))},
                     {"width", memberOf(json, "imagewidth")},
                     {"height", memberOf(json, "imageheight")}});
}

void addShapeElements(pugi::xml_node object, const Json& json) {
    for (const char* shape : {"ellipse", "point"}) {
        if (memberOf(json, shape) == true) object.append_child(shape);
    }
    for (const char* shape : {"polygon", "polyline"}) {
        std::vector<std::string> points;
        for (const Json& point : memberOf(json, shape))
            points.push_back(
                cat(attributeText(memberOf(point, "x")), ',', attributeText(memberOf(point, "y"))));
        if (!points.empty()) addTiledElement(object, shape, {{"points", join(points, " ")}});
    }
}

Json numberOfAttribute(std::string_view name, std::string_view text) {
    constexpr double kLargest = 1e15;  // Whole numbers up to this are exact.
    const std::optional<double> number = parseNumber(text);
    if (!number) throw BadInput(cat("has ", inQuotes(text), " for the number '", name, '\''));
    return std::abs(*number) < kLargest ? numberJson(*number) : Json(*number);
}

Json numbersOfAttribute(std::string_view name, std::string_view text) {
    return listJson(split(text, ','), [&](const std::string& part) { return numberOfAttribute(name, part); });
}

void readAttributes(pugi::xml_node element, Json& json) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string name = attribute.name();
        if (isAmong(name, {"id", "tileid", "tile", "x", "y", "width", "height", "rotation", "probability",
                           "duration", "tilewidth", "tileheight", "margin", "spacing"})) {
            json[name] = numberOfAttribute(name, attribute.value());
        } else if (isAmong(name, {"visible", "hflip", "vflip", "rotate", "preferuntransformed"})) {
            json[name] = attribute.as_bool();
        } else if (isAmong(name, {"name", "type", "color"})) {
            json[name] = attribute.value();
        } else if (name == "class" && !element.attribute("type") &&
                   !isAmong(element.name(), {"tileset", "objectgroup"})) {
            json["type"] = attribute.value();  // Tiled 1.9 alone calls it so.
        } else if (name == "wangid") {
            json[name] = numbersOfAttribute(name, attribute.value());
        }
    }
}

void readPropertyValue(pugi::xml_node property, Json& json) {
    // Text of several lines is the element's content.
    const std::string text = property.attribute("value").as_string(property.child_value());
    const std::string type = json.emplace("type", "string").first.value();
    json["value"] = type == "bool"                              ? Json(text == "true")
                    : isAmong(type, {"int", "float", "object"}) ? numberOfAttribute("value", text)
                                                                : Json(text);
}

void readShape(pugi::xml_node object, Json& json) {
    for (const char* shape : {"ellipse", "point"}) {
        if (object.child(shape)) json[shape] = true;
    }
    for (const char* shape : {"polygon", "polyline"}) {
        if (!object.child(shape)) continue;
        for (const std::string& point : split(object.child(shape).attribute("points").value(), ' ')) {
            const Json pair = numbersOfAttribute("points", point);
            if (pair.size() == 2) json[shape].push_back({{"x", pair[0]}, {"y", pair[1]}});
        }
    }
}

void readImageElement(pugi::xml_node image, Json& json) {
    if (image.attribute("source")) json["image"] = image.attribute("source").value();
    const std::string color = image.attribute("trans").value();
    if (!color.empty()) json["transparentcolor"] = color.starts_with('#') ? color : '#' + color;
}

/// The XML leaves out what has its default value, and readers of the JSON expect it.
Json defaultsOfElement(std::string_view name) {
    if (name == "objectgroup") return collisionJson({});
    if (name == "object") return collisionJson({{Rect()}})["objects"][0];
    return Json::object();
}

Json jsonOfElement(pugi::xml_node element) {
    const std::string_view name = element.name();
    Json json = defaultsOfElement(name);
    readAttributes(element, json);
    if (name == "property") readPropertyValue(element, json);
    if (name == "object") readShape(element, json);
    if (name == "tileset") readImageElement(element.child("image"), json);
    const char* const part = name == "tileset" ? "transformations" : name == "tile" ? "objectgroup" : nullptr;
    if (part != nullptr && element.child(part)) json[part] = jsonOfElement(element.child(part));
    for (const TiledList& list : kTiledLists) {
        if (!hasList(name, list)) continue;
        const pugi::xml_node parent = list.wrapper == nullptr ? element : element.child(list.wrapper);
        for (const pugi::xml_node item : parent.children(list.item)) {
            if (std::string_view(item.attribute("type").value()) != "class")
                json[list.key].push_back(jsonOfElement(item));
        }
    }
    return json;
}

/// The JSON is read by way of the XML, so that one reader checks both.
void loadJsonAsXml(pugi::xml_document& document, std::string_view text) {
    constexpr int kDeepest = 32;
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > kDeepest) throw BadInput("is nested too deeply to be a tileset");
        return true;
    };
    const Json json = Json::parse(text, limitDepth, false);
    if (json.is_discarded()) throw BadInput("is not valid JSON");
    addTiledElement(document, memberOf(json, "type") == "map" ? "map" : "tileset", json);
}

}  // namespace

pugi::xml_node addTiledElement(pugi::xml_node parent, const char* name, const Json& json) {
    pugi::xml_node element = parent.append_child(name);
    if (!json.is_object()) return element;
    for (const auto& item : json.items()) {
        if (isNoAttribute(name, item.key(), item.value())) continue;
        // A switch is 0 or 1, except as the value of a property.
        const bool inWords = item.key() == "value" && item.value().is_boolean();
        element.append_attribute(item.key().c_str()) =
            (inWords ? item.value().dump() : attributeText(item.value())).c_str();
    }
    if (const Json& wangId = memberOf(json, "wangid"); wangId.is_array()) {
        const std::string list = jsonText(wangId);
        element.append_attribute("wangid") = list.substr(1, list.size() - 2).c_str();
    }
    if (json.contains("image")) addImageElement(element, json);
    addShapeElements(element, json);
    for (const char* part : {"transformations", "objectgroup"}) {
        if (json.contains(part)) addTiledElement(element, part, json[part]);
    }
    for (const TiledList& list : kTiledLists) {
        if (!hasList(name, list) || !json.contains(list.key)) continue;
        const pugi::xml_node holder = list.wrapper == nullptr ? element : element.append_child(list.wrapper);
        for (const Json& item : json[list.key]) addTiledElement(holder, list.item, item);
    }
    return element;
}

Json parseTileset(std::string_view text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    pugi::xml_document document;
    if (trimmed(text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0)).starts_with('{')) {
        loadJsonAsXml(document, text);
    } else if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
               !result) {
        if (result.status == pugi::status_no_document_element)
            throw BadInput("is not a Tiled tileset (.tsx or .tsj)");
        throw BadInput(cat("is not a Tiled tileset (.tsx or .tsj): its XML is broken at byte ", result.offset,
                           " (", result.description(), ')'));
    }
    if (document.child("map")) throw BadInput("is a map; in Tiled, export its tileset as a .tsx file");
    const pugi::xml_node tileset = document.child("tileset");
    if (!tileset) throw BadInput("is not a Tiled tileset (.tsx or .tsj)");
    if (tileset.child("terraintypes") ||
        tileset.child("wangsets").child("wangset").child("wangcornercolor") ||
        tileset.child("wangsets").child("wangset").child("wangedgecolor"))
        throw BadInput(
            "has terrains in the form of Tiled 1.4 or older; open it in a newer Tiled and save it");
    // The trip through text replaces bytes that are not UTF-8.
    return Json::parse(jsonText(jsonOfElement(tileset)));
}

Json collisionJson(std::span<const Rect> rectangles) {
    Json objects = Json::array();
    for (const Rect& r : rectangles) {
        objects.push_back({{"id", objects.size() + 1},
                           {"name", ""},
                           {"type", ""},
                           {"x", r.x},
                           {"y", r.y},
                           {"width", r.width},
                           {"height", r.height},
                           {"rotation", 0},
                           {"visible", true}});
    }
    return {{"id", 1}, {"name", ""},   {"type", "objectgroup"}, {"draworder", "index"}, {"x", 0},
            {"y", 0},  {"opacity", 1}, {"visible", true},       {"objects", objects}};
}

}  // namespace wrn
