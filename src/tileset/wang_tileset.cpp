#include "tileset/wang_tileset.hpp"

#include <map>
#include <set>

#include "tileset/tiled_xml.hpp"
#include "tileset/wang_rules.hpp"

namespace wrn {
namespace {

class WangTileset final : public Tileset {
public:
    WangTileset(const TerrainPair& terrains, Json json, std::filesystem::path picture,
                const std::function<Image(uint32_t)>& pictureOf)
        : rules_(terrains), json_(std::move(json)), picture_(std::move(picture)) {
        std::vector<Image> pictures;
        for (int pattern = 0; pattern < kPatternCount; ++pattern) {
            const std::vector<WangTile>& tiles = terrains.tiles[pattern];
            // Tiled never takes a tile of probability 0. Here it is better than none.
            const bool allNever =
                std::ranges::all_of(tiles, [](const WangTile& t) { return t.probability == 0; });
            Choices& choices = choices_[pattern];
            choices.first = static_cast<TileIndex>(ids_.size());
            double total = 0;
            for (const WangTile& tile : tiles) {
                total += allNever ? 1 : tile.probability;
                choices.runningTotals.push_back(total);
                ids_.push_back(tile.id);
                pictures.push_back(pictureOf(tile.id));
            }
        }
        atlas_ = std::make_unique<Atlas>(std::move(pictures));
        addCollision(terrains);
    }

    const Atlas& atlas() const override { return *atlas_; }
    bool onCorners() const override { return rules_.onCorners(); }
    std::filesystem::path picture() const override { return picture_; }
    Json tiledJson(int /*side*/) const override { return json_; }
    uint32_t tiledId(TileIndex tile) const override { return ids_[tile]; }

    Grid<TileIndex> ground(const Tiles& tiles, Rect area) const override {
        Grid<TileIndex> chosen(area.width, area.height);
        forEachPattern(tiles, area, [&](Point p, bool open, Pattern walls) {
            chosen[p - area.corner()] = choices_[rules_.patternToDraw(open, walls)].at(p);
        });
        return chosen;
    }

    std::vector<std::string> warnings(const Tiles& tiles) const override { return rules_.warnings(tiles); }

private:
    /// The tiles of one pattern, which follow each other in the atlas.
    struct Choices {
        TileIndex first = 0;
        std::vector<double> runningTotals;  ///< Of their probabilities.

        TileIndex at(Point place) const {
            if (runningTotals.empty()) return kNoTile;
            const double roll = hashOfPlace(place) * 0x1p-32 * runningTotals.back();
            const auto found = std::upper_bound(runningTotals.begin(), runningTotals.end() - 1, roll);
            return first + static_cast<TileIndex>(found - runningTotals.begin());
        }
    };

    /// Makes the walls solid, unless the user has drawn collision shapes on any of these tiles.
    void addCollision(const TerrainPair& terrains) {
        const std::set<double> used(ids_.begin(), ids_.end());
        std::map<double, Json> tiles;
        for (const Json& tile : json_.value("tiles", Json::array())) {
            const double id = tile.value("id", -1.);
            if (tile.contains("objectgroup") && used.contains(id)) return;
            tiles[id] = tile;
        }
        for (int walls = 0; walls < kPatternCount; ++walls) {
            const std::vector<Rect> solid = rules_.solidParts(static_cast<Pattern>(walls), atlas_->side());
            for (const WangTile& tile : terrains.tiles[walls]) {
                if (!solid.empty() && (tile.id & kFlipFlags) == 0)
                    tiles[tile.id].update({{"id", tile.id}, {"objectgroup", collisionJson(solid)}});
            }
        }
        json_["tiles"] = listJson(tiles, [](const auto& entry) { return entry.second; });
    }

    WangRules rules_;
    Json json_;
    std::filesystem::path picture_;
    std::vector<uint32_t> ids_;  ///< By index in the atlas.
    std::unique_ptr<Atlas> atlas_;
    std::array<Choices, kPatternCount> choices_;
};

}  // namespace

std::shared_ptr<const Tileset> wangTileset(const TerrainPair& terrains, Json json,
                                           std::filesystem::path picture,
                                           const std::function<Image(uint32_t)>& pictureOf) {
    return std::make_shared<const WangTileset>(terrains, std::move(json), std::move(picture), pictureOf);
}

}  // namespace wrn
