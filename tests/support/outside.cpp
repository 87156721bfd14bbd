#include "support/outside.hpp"

#include <cmath>
#include <deque>
#include <fstream>
#include <thread>

#include "core/text.hpp"
#include "sources/map_files.hpp"

namespace wrn::test {
namespace {

/// By row and column, so that the order of the keys is reading order.
using StepsByPlace = std::map<std::pair<int, int>, int>;

template <class Passes>
StepsByPlace spreadFrom(Point from, bool diagonally, Passes passes) {
    StepsByPlace steps{{{from.y, from.x}, 0}};
    for (std::deque<Point> queue{from}; !queue.empty(); queue.pop_front()) {
        const Point at = queue.front();
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                const Point next{at.x + dx, at.y + dy};
                if ((dx != 0 && dy != 0 && !diagonally) || !passes(next)) continue;
                if (steps.emplace(std::pair(next.y, next.x), steps.at({at.y, at.x}) + 1).second)
                    queue.push_back(next);
            }
        }
    }
    return steps;
}

/// The groups of the tiles in an area that pass a test.
template <class Passes>
std::vector<StepsByPlace> groupsIn(Rect area, bool diagonally, Passes passes) {
    std::vector<StepsByPlace> groups;
    StepsByPlace seen;
    forEachTile(area, [&](Point tile) {
        if (!passes(tile) || seen.contains({tile.y, tile.x})) return;
        groups.push_back(
            spreadFrom(tile, diagonally, [&](Point p) { return area.contains(p) && passes(p); }));
        seen.insert(groups.back().begin(), groups.back().end());
    });
    return groups;
}

std::pair<Point, int> farthestIn(const StepsByPlace& steps) {
    const auto found = std::ranges::max_element(steps, {}, &StepsByPlace::value_type::second);
    return {{found->first.second, found->first.first}, found->second};
}

}  // namespace

TextRows openRowsOf(const Dungeon& map) {
    TextRows rows(map.tiles.height(), std::string(map.tiles.width(), '#'));
    map.tiles.open.forEach([&](Point tile) { rows[tile.y][tile.x] = '.'; });
    return rows;
}

MapSource sourceOfFiles(const std::filesystem::path& path, const MapReading& reading) {
    const auto files = std::make_shared<const MapFiles>(std::vector{path.string()});
    return MapSource(std::make_shared<const ReadSource>(files, ReadingOptions{reading}), {})
        .withSeed(kFirstMapNumber);
}

Dungeon mapInFile(const std::string& name, const std::string& bytes, const MapReading& reading) {
    const Sandbox box;
    std::ofstream(box / name, std::ios::binary) << bytes;
    Dungeon map;
    Workspace work;
    if (const auto failure = sourceOfFiles(box / name, reading).make(map, work)) throw BadInput(*failure);
    return map;
}

std::string writeGenerator(const Sandbox& box, const std::string& onRequest) {
    box.write("generator.sh",
              cat(R"sh(
answer() { echo "{\"tiles\": [\"#\", \"#$row#\", \"#\"]}"; }
echo '{"warren": 1, "name": "Hall", "parameters": [{"name": "length", "min": 1, "max": 20, "default": 3},)sh",
                  R"sh({"name": "share", "min": 0, "max": 1, "step": 0.05, "default": 0.5},)sh",
                  R"sh({"name": "style", "values": ["tidy", "Very rough", 7]}]}'
while read -r line; do
    seed=${line#*:}; seed=${seed%%,*}
    length=${line#*length\":}; length=${length%%,*}
    row=; while [ ${#row} -lt "$length" ]; do row=$row.; done
    )sh",
                  onRequest, "\ndone\n"));
    return cat("sh '", (box / "generator.sh").string(), '\'');
}

bool processEnds(const Sandbox& box, const std::string& numberFile) {
    const std::string path =
        cat("/proc/", parseInteger("the process", box.read(numberFile), 2, INT32_MAX), "/stat");
    for (int look = 0; look < 500; ++look) {
        std::string status;
        // One that has ended may stay listed as a zombie, if nothing waits for orphans.
        if (!std::getline(std::ifstream(path), status) || status.find(") Z ") != std::string::npos)
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

PlainSurvey plainSurveyOf(const TextRows& rows) {
    const Rect area{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const auto open = [&](Point p) { return area.contains(p) && rows[p.y][p.x] != '#'; };
    const auto openRound = [&](Point p) {
        int count = 0;
        forEachTile(Rect::of(p).grown(1), [&](Point near) { count += int{open(near)}; });
        return count;
    };
    const auto isMiddle = [&](Point p) { return openRound(p) == 9; };
    std::map<std::string, double> m{{"dead_ends", 0}, {"diagonal_gaps", 0}, {"corridor_tiles", 0}};
    double tiles = 0;
    double middles = 0;
    forEachTile(area, [&](Point p) {
        const auto at = [&](int dx, int dy) { return open({p.x + dx, p.y + dy}); };
        m["diagonal_gaps"] += int{at(0, 0) == at(1, 1) && at(1, 0) == at(0, 1) && at(0, 0) != at(1, 0)};
        if (!open(p)) return;
        ++tiles;
        middles += int{isMiddle(p)};
        m["dead_ends"] += int{int{at(1, 0)} + int{at(-1, 0)} + int{at(0, 1)} + int{at(0, -1)} == 1};
        bool inRoom = false;
        forEachTile(Rect::of(p).grown(1), [&](Point near) { inRoom = inRoom || isMiddle(near); });
        m["corridor_tiles"] += int{!inRoom};
    });
    const std::vector<StepsByPlace> regions = groupsIn(area, false, open);
    m["regions"] = static_cast<double>(regions.size());
    m["connected"] = int{regions.size() == 1};
    m["rooms"] = static_cast<double>(groupsIn(area, false, isMiddle).size());
    m["loops"] =
        static_cast<double>(groupsIn(area.grown(1), true, [&](Point p) { return !open(p); }).size() - 1);
    m["floor_percent"] = 100 * tiles / area.area();
    m["openness"] = tiles > 0 ? std::round(1e4 * middles / tiles) / 1e4 : 0;
    m["unreachable_tiles"] = m["farthest"] = 0;
    m["path_length"] = NAN;
    if (regions.empty()) return {{}, {}, m};

    const StepsByPlace& largest = *std::ranges::max_element(regions, {}, &StepsByPlace::size);
    const Point start = farthestIn(largest).first;
    const auto [goal, steps] = farthestIn(spreadFrom(start, false, open));
    m["unreachable_tiles"] = tiles - static_cast<double>(largest.size());
    m["farthest"] = m["path_length"] = steps;
    return {start, goal, m};
}

}  // namespace wrn::test
