#include "analysis/regions.hpp"

#include <algorithm>

#include "core/disjoint_sets.hpp"

namespace wrn {
namespace {

std::span<const uint64_t> rowOf(const BitGrid& grid, int y) {
    return grid.words().subspan(static_cast<size_t>(y) * grid.stride(), grid.stride());
}

// For each tile of a word of a row, its left or its right neighbour. Beyond the row nothing is set.
uint64_t leftNeighbours(std::span<const uint64_t> row, size_t word) {
    return row[word] << 1U | (word > 0 ? row[word - 1] >> 63U : 0);
}
uint64_t rightNeighbours(std::span<const uint64_t> row, size_t word) {
    return row[word] >> 1U | (word + 1 < row.size() ? row[word + 1] << 63U : 0);
}

void addRunsOfRow(std::vector<Run>& runs, std::span<const uint64_t> row, int y) {
    size_t unfinished = runs.size();
    for (size_t word = 0; word < row.size(); ++word) {
        const int x = 64 * static_cast<int>(word);
        for (uint64_t firsts = row[word] & ~leftNeighbours(row, word); firsts != 0; firsts &= firsts - 1)
            runs.push_back({Rect::of({x + std::countr_zero(firsts), y})});
        for (uint64_t lasts = row[word] & ~rightNeighbours(row, word); lasts != 0; lasts &= lasts - 1) {
            Rect& run = runs[unfinished++].tiles;
            run.width = x + std::countr_zero(lasts) + 1 - run.x;
        }
    }
}

DisjointSets joinedRuns(std::span<const Run> runs) {
    DisjointSets sets(runs.size());
    for (int run = 0, above = 0; run < static_cast<int>(runs.size()); ++run) {
        const Rect up{runs[run].tiles.x, runs[run].tiles.y - 1, runs[run].tiles.width, 1};
        while (std::pair(runs[above].tiles.y, runs[above].tiles.right()) < std::pair(up.y, up.x)) ++above;
        for (int i = above; runs[i].tiles.y == up.y && runs[i].tiles.x <= up.right(); ++i) sets.unite(run, i);
    }
    return sets;
}

}  // namespace

Regions findRegions(const BitGrid& tiles, Cancel cancel) {
    constexpr size_t kUsualRunsPerRow = 8;
    Regions found;
    std::vector<Run>& runs = found.runs;
    runs.reserve(kUsualRunsPerRow * tiles.height());
    for (int y = 0; y < tiles.height(); ++y) {
        cancel.check();
        addRunsOfRow(runs, rowOf(tiles, y), y);
    }
    DisjointSets sets = joinedRuns(runs);
    std::vector<int> numbers(runs.size(), -1);
    for (size_t i = 0; i < runs.size(); ++i) {
        int& number = numbers[sets.find(static_cast<int>(i))];
        if (number < 0) {
            number = static_cast<int>(found.sizes.size());
            found.sizes.push_back(0);
        }
        runs[i].region = number;
        found.sizes[number] += runs[i].tiles.width;
    }
    return found;
}

int regionAt(const Regions& regions, Point tile) {
    const auto after = std::partition_point(regions.runs.begin(), regions.runs.end(), [tile](const Run& run) {
        return std::pair(run.tiles.y, run.tiles.x) <= std::pair(tile.y, tile.x);
    });
    return std::prev(after)->region;
}

int largestOf(const Regions& regions) {
    return static_cast<int>(std::max_element(regions.sizes.begin(), regions.sizes.end()) -
                            regions.sizes.begin());
}

std::vector<Rect> extentsOf(const Regions& regions) {
    std::vector<Rect> extents(regions.sizes.size());
    for (const auto& [tiles, region] : regions.runs)
        extents[region] = extents[region].empty() ? tiles : extents[region].joined(tiles);
    return extents;
}

BitGrid blockCenters(const BitGrid& tiles) {
    BitGrid centers(tiles.width(), tiles.height());
    const size_t stride = tiles.stride();
    for (int y = 1; y + 1 < tiles.height(); ++y) {
        for (size_t word = 0; word < stride; ++word) {
            uint64_t all = ~uint64_t{0};
            for (const auto row : {rowOf(tiles, y - 1), rowOf(tiles, y), rowOf(tiles, y + 1)})
                all &= leftNeighbours(row, word) & row[word] & rightNeighbours(row, word);
            centers.words()[y * stride + word] = all;
        }
    }
    return centers;
}

bool reachesEdge(const BitGrid& tiles) {
    for (int side = 0; side < 4; ++side) {
        if (tiles.any(edgeOf(tiles.bounds(), side))) return true;
    }
    return false;
}

BitGrid walledIn(const BitGrid& tiles) {
    BitGrid walled(tiles.width() + 2, tiles.height() + 2);
    for (int y = 0; y < tiles.height(); ++y) {
        const std::span<const uint64_t> row = rowOf(tiles, y);
        const std::span<uint64_t> shifted =
            walled.words().subspan(static_cast<size_t>(y + 1) * walled.stride(), walled.stride());
        for (size_t word = 0; word < row.size(); ++word) shifted[word] = leftNeighbours(row, word);
        if (shifted.size() > row.size()) shifted.back() = row.back() >> 63U;
    }
    return walled;
}

}  // namespace wrn
