#include "fuzz/maps.hpp"

#include "export/formats.hpp"
#include "image/png.hpp"
#include "looks/annotations.hpp"
#include "measure/findings.hpp"
#include "serial/json.hpp"
#include "serial/map_json.hpp"
#include "sources/greeting.hpp"
#include "sources/meanings.hpp"
#include "sources/outside_map.hpp"
#include "sources/stray_blanks.hpp"

namespace wrn::test {
namespace {

/// Beyond this, a map that a few bytes spell takes too long under the sanitizers.
constexpr long long kMostFuzzedTiles = 20'000;

void insist(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

void useMap(const Dungeon& map) {
    Subject subject(map);
    for (const Metric& metric : metrics()) {
        if (metric.applies.holds(map)) insist(!(metric.measure(subject) < 0), "no metric is negative");
    }
    findingsOf(map, {});
    Layers layers;
    for (const Layer layer : {Layer::Zones, Layer::Path, Layer::Numbers}) layers.show(layer);
    texelsFor(map, annotate(map, subject, layers, {}, {}), layers);

    ReadingOptions options;
    options.listed = MapReading::Listed::Wall;
    options.values = {"#"};
    const RawMap again = readRawMap(mapJson(map), MapFormat::JsonText, options);
    forEachTile(map.tiles.bounds(), [&](Point tile) {
        insist((again.values[again.cells[tile]] != "#") == map.tiles.open[tile],
               "a map's JSON has its tiles");
    });
}

void readOneMap(std::string_view bytes, MapFormat format, decltype(&readRawMap) read = readRawMap) {
    RawMap raw;
    Dungeon map;
    Workspace work;
    ReadingOptions options;
    try {
        raw = read(bytes, format, options);
        if (raw.cells.bounds().area() > kMostFuzzedTiles) return;
        const std::vector<ValueCount> counts = valueCountsOf(raw, options);
        if (std::ranges::none_of(counts, &ValueCount::wall)) {
            options.listed = MapReading::Listed::Open;
            options.values = {counts.at(0).value};
        }
        buildOutsideMap(raw, options, map, work);
    } catch (const MapFault& fault) {
        return insist(fault.line >= 1, "a fault has a line");
    }
    useMap(map);
}

}  // namespace

void fuzzMaps(std::string_view bytes) {
    const MapFormat guessed = formatOfMaps(bytes, "");
    if (guessed == MapFormat::Png && 1LL * pngSize(bytes).x * pngSize(bytes).y > kMostFuzzedTiles) return;
    if (guessed == MapFormat::Png || guessed == MapFormat::Tmx) return readOneMap(bytes, guessed);
    for (const MapFormat format : {guessed, MapFormat::Table}) {
        MapSplitter splitter(format);
        splitter.add(bytes.substr(0, bytes.size() / 2));
        splitter.add(bytes.substr(bytes.size() / 2));
        const std::vector<MapExtent> extents = std::move(splitter).finish();
        if (piecesFormOneMap(bytes, extents, format)) readOneMap(bytes, format, readWithoutBlanks);
        for (const MapExtent& extent : extents) {
            insist(extent.bytes > 0 && extent.offset + extent.bytes <= std::ssize(bytes),
                   "a map lies in its file");
            readOneMap(bytes.substr(extent.offset, extent.bytes), format);
        }
    }
}

void fuzzGreeting(std::string_view bytes) {
    Greeting greeting;
    try {
        greeting = Greeting(bytes);
    } catch (const BadInput&) {
        return;
    }
    for (const double share : {0., 0.37, 1.}) {
        Overrides values;
        for (const Parameter* parameter : greeting.parameters()) {
            const Value value = parameter->valueAt(share);
            insist(parameter->parse(parameter->text(value)) == value,
                   "a slider's value reads back from its text");
            values.set(*parameter, value);
        }
        insist(Json::accept(greeting.request(0, values)), "a request is JSON");
    }
}

}  // namespace wrn::test
