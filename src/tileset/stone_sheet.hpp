#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tileset/atlas.hpp"
#include "tileset/stone_art.hpp"

namespace wrn {

inline constexpr int kStoneSheetColumns = 16;

/// What Tiled and a game are told about a tile of the stone art.
struct StoneTile {
    std::string_view type;
    /// Its edges and corners that are wall, if it is ground.
    std::optional<Pattern> walls{};
    /// How often Tiled's terrain brush takes it, against the others of its pattern.
    double probability = 1;
};

/// All the stone art, in the order of the exported picture. Painted copies of that picture depend on the
/// order, so new tiles go at the end. An index that is named in the plural is the first of a run.
struct StoneSheet {
    std::vector<Image> pictures;
    std::vector<StoneTile> tiles;

    TileIndex rock = 0;
    TileIndex backings = 0;
    std::array<TileIndex, kPatternCount> walls{};  ///< By blob pattern; the run is by variant.
    TileIndex floors = 0;       ///< By shadow, then by variant; in a cave, see caveFloorArt.
    TileIndex corridors = 0;    ///< By shadow, then by variant.
    TileIndex torchlights = 0;  ///< In reading order.
    TileIndex banner = 0;
    TileIndex doors = 0;  ///< By DoorView.
    TileIndex locks = 0;  ///< By DoorView, then by lock.
    TileIndex secret = 0;
    TileIndex oneWays = 0;  ///< In the order of kSteps.
    TileIndex exit = 0;
    TileIndex stairsUp = 0;
    TileIndex stairsDown = 0;
    TileIndex keys = 0;
    TileIndex player = 0;
    TileIndex firstFigure = 0;
    std::vector<Figure> figures;

    int rows() const {
        return (static_cast<int>(tiles.size()) + kStoneSheetColumns - 1) / kStoneSheetColumns;
    }
};

/// Drawn on first use.
const StoneSheet& stoneSheet(StoneKind kind);

}  // namespace wrn
