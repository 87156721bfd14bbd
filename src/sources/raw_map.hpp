#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/dungeon.hpp"
#include "serial/source_choice.hpp"

namespace wrn {

inline constexpr size_t kMaxMapValues = 4096;

/// What is wrong with one map. Whoever knows where the map came from adds that.
struct MapFault : BadInput {
    explicit MapFault(const std::string& cause, long long lineInMap = 1) : BadInput(cause), line(lineInMap) {}

    long long line;  ///< From 1 at the map's first.
};

/// What is known of a map's values before the user has said anything.
enum class Dialect : uint8_t {
    Unknown,        ///< Numbers, words or colours.
    Characters,     ///< They may be Warren's own signs.
    MovingAi,       ///< The characters of its pathfinding benchmarks.
    WarrenPicture,  ///< The four colours of a flat picture.
};

/// The index of one of a map's values.
using ValueId = uint16_t;

/// A map as its file has it: a value for each tile, with no meaning yet.
struct RawMap {
    /// Fills up short rows, and is always wall.
    static constexpr ValueId kPadding = 0;

    struct GivenRoom {
        Rect bounds;
        std::optional<Point> center;
        std::string tag;
    };

    Dialect dialect = Dialect::Unknown;
    Grid<ValueId> cells;
    std::vector<std::string> values{""};  ///< By ValueId, each as `normalValue` spells it.
    std::vector<std::string> layers;      ///< The names of a Tiled map's layers of tiles.
    int tileSize = 0;                     ///< The pixels that a PNG was found or said to have for each tile.

    /// If not empty, why the usual ways to tell the wall would mislead here. Only the user's list then does.
    std::string doubt;

    // Only JSON gives these. All places are on the map.
    bool byWarren = false;
    std::optional<Point> start;
    std::optional<Point> goal;
    std::vector<GivenRoom> rooms;
    std::optional<std::vector<Entity>> entities;

    /// Makes the grid. Throws MapFault for a size past the limit, before any memory is taken.
    void resize(long long width, long long height, long long line = 1);
};

/// Throws MapFault unless a map can have this size.
void requireMapFits(long long width, long long height, long long line = 1);

/// One spelling for what a file or a user may spell in several ways: `1.0` is `1`, and words and colours are
/// in lower case. A space, a comma and an empty cell go by the names `space`, `comma` and `empty`.
std::string normalValue(std::string_view text);

/// Whether a value in that spelling is one character.
bool isCharacterValue(std::string_view value);

/// Numbers a map's values as a reader meets them.
class ValueNumbering {
public:
    explicit ValueNumbering(RawMap& map) : map_(map) {}

    /// Throws MapFault past kMaxMapValues.
    ValueId idOf(std::string_view text) {
        const auto first = text.size() == 1 ? static_cast<unsigned char>(text[0]) : 0;
        return first != 0 && byByte_[first] != RawMap::kPadding ? byByte_[first] : lookUp(text);
    }

private:
    ValueId lookUp(std::string_view text);

    RawMap& map_;
    std::array<ValueId, 256> byByte_{};
    std::unordered_map<std::string, ValueId> byText_;
};

}  // namespace wrn
