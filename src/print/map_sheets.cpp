#include "print/map_sheets.hpp"

#include "core/text.hpp"

namespace wrn {
namespace {

/// A to Z, and then AA.
std::string sheetColumnName(int column) {
    constexpr int kLetters = 26;
    const auto letter = [](int index) { return static_cast<char>('A' + index); };
    return column < kLetters ? cat(letter(column))
                             : cat(letter(column / kLetters - 1), letter(column % kLetters));
}

}  // namespace

float scaleToFit(Rect area, Vec space) {
    return std::min(space.x / real(area.width), space.y / real(area.height));
}

std::vector<MapSheet> sheetsOf(const Tiles& tiles, Rect area, Vec space, float scale) {
    const auto evenShare = [&](int length, float points) {
        const int most = static_cast<int>(points / scale) - 2 * kSheetOverlapTiles;
        const int count = (length + most - 1) / most;
        return (length + count - 1) / count;
    };
    const Point size{evenShare(area.width, space.x), evenShare(area.height, space.y)};
    std::vector<MapSheet> sheets;
    for (int row = 0; row * size.y < area.height; ++row) {
        for (int column = 0; column * size.x < area.width; ++column) {
            const Rect part{area.x + column * size.x, area.y + row * size.y, size.x, size.y};
            const Rect onMap = part.clipped(tiles.bounds());
            if (!onMap.empty() && tiles.open.any(onMap))
                sheets.push_back({cat(sheetColumnName(column), row + 1), part});
        }
    }
    return sheets;
}

}  // namespace wrn
