#include "analysis/distances.hpp"
#include "analysis/rooms.hpp"
#include "analysis/zones.hpp"
#include "api/data.hpp"
#include "core/text.hpp"
#include "serial/map_json.hpp"
#include "serial/map_text.hpp"
#include "wording/wording.hpp"

namespace warren {
namespace {

using detail::checked;
using detail::converted;

Point pointOf(wrn::Point p) {
    return {p.x, p.y};
}

template <class Item>
const Item& itemAt(const std::vector<Item>& items, size_t index, std::string_view noun) {
    if (index >= items.size())
        throw Error(
            wrn::cat("there is no ", noun, " with the index ", index, "; the map has ", items.size()));
    return items[index];
}

template <class Get>
auto bufferOf(wrn::Rect bounds, Get get) {
    std::vector<decltype(get(wrn::Point()))> buffer;
    buffer.reserve(bounds.area());
    forEachTile(bounds, [&](wrn::Point tile) { buffer.push_back(get(tile)); });
    return buffer;
}

std::vector<int> bufferOf(const wrn::Grid<int>& grid) {
    return {grid.cells().begin(), grid.cells().end()};
}

}  // namespace

Map::Map(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

int Map::width() const {
    return data_->tiles.width();
}

int Map::height() const {
    return data_->tiles.height();
}

Tile Map::tile(int x, int y) const {
    return data_->tiles.walkable({x, y}) ? static_cast<Tile>(data_->tiles[{x, y}]) : Tile::Wall;
}

Point Map::start() const {
    return pointOf(data_->start);
}

Point Map::goal() const {
    return pointOf(data_->goal);
}

std::vector<Tile> Map::tiles() const {
    return bufferOf(data_->tiles.bounds(), [&](wrn::Point p) { return static_cast<Tile>(data_->tiles[p]); });
}

std::string Map::generator() const {
    return std::string(wrn::generatorOf(data_->settings).name);
}

std::optional<std::string> Map::band() const {
    const wrn::Band* band = wrn::bandOf(data_->recipe);
    return band == nullptr ? std::nullopt : std::optional(band->name);
}

std::vector<Room> Map::rooms() const {
    return converted(data_->rooms,
                     [](const wrn::Room& r) { return Room{r.x, r.y, r.width, r.height, pointOf(r.anchor)}; });
}

std::vector<Link> Map::links() const {
    return converted(data_->links, [](const wrn::Link& link) {
        return Link{link.from, link.to, static_cast<LinkKind>(link.kind)};
    });
}

std::vector<Entity> Map::entities() const {
    return converted(data_->entities, [](const wrn::Entity& e) {
        return Entity{static_cast<EntityKind>(e.kind), pointOf(e.at), e.level, e.lock};
    });
}

std::vector<Warning> Map::warnings() const {
    return converted(data_->warnings, [](const wrn::Warning& w) {
        return Warning{codeOf(w), std::string(w.parameter), w.asked, w.got, describe(w, wrn::Voice::Names)};
    });
}

Board Map::board() const {
    const std::optional<wrn::Board>& board = data_->board;
    if (!board) return {{}, 0, {-1, -1}};
    const auto roomOf = [](const wrn::BoardRoom& room) {
        const auto kind =
            static_cast<CellKind>(static_cast<int>(room.kind) - static_cast<int>(wrn::CellKind::Start));
        return BoardRoom{pointOf(room.cell), kind,          room.opens(0),
                         room.opens(1),      room.opens(2), room.opens(3)};
    };
    return Board{converted(board->rooms, roomOf), board->routeLength, pointOf(board->exit)};
}

std::string Map::roomTag(std::size_t room) const {
    return std::string(data_->tagOf(itemAt(data_->rooms, room, "room")));
}

std::string Map::roomId(std::size_t room) const {
    return std::string(wrn::idOf(*data_, itemAt(data_->rooms, room, "room")));
}

std::string Map::roomShape(std::size_t room) const {
    const wrn::Shape* shape = data_->shapeOf(itemAt(data_->rooms, room, "room"));
    return shape == nullptr ? std::string() : shape->name();
}

std::vector<Opening> Map::roomOpenings(std::size_t room) const {
    return converted(wrn::openingsOf(data_->tiles, itemAt(data_->rooms, room, "room")),
                     [](const wrn::Doorway& gap) {
                         return Opening{pointOf(gap.at), static_cast<Direction>(gap.side), gap.width};
                     });
}

std::string Map::entityName(std::size_t entity) const {
    return itemAt(data_->entities, entity, "entity").name;
}

int Map::entityRoom(std::size_t entity) const {
    return itemAt(data_->entityRooms, entity, "entity");
}

std::optional<Direction> Map::entitySide(std::size_t entity) const {
    const int side = itemAt(data_->entities, entity, "entity").side;
    return side < 0 ? std::nullopt : std::optional(static_cast<Direction>(side));
}

std::string Map::warningSubject(std::size_t warning) const {
    return itemAt(data_->warnings, warning, "warning").subject;
}

std::vector<int> Map::roomsByTile() const {
    return bufferOf(wrn::roomsByTile(*data_));
}

std::vector<int> Map::zonesByTile() const {
    const wrn::Grid<uint8_t> zones = wrn::zonesOf(*data_);
    return bufferOf(zones.bounds(), [&](wrn::Point p) { return data_->tiles.open[p] ? int{zones[p]} : -1; });
}

std::vector<int> Map::distancesFrom(int x, int y) const {
    if (!data_->tiles.walkable({x, y}))
        throw Error(
            wrn::cat("the tile ", x, ", ", y, " is wall or outside the map; measure from an open one"));
    return bufferOf(wrn::distancesFrom(data_->tiles.open, wrn::Point{x, y}));
}

std::vector<Point> Map::path() const {
    return converted(wrn::pathTo(wrn::distancesFrom(data_->tiles.open, data_->start), data_->goal), pointOf);
}

std::vector<Point> Map::solvingRoute() const {
    return converted(wrn::solvingRoute(*data_), pointOf);
}

std::optional<double> Map::metric(std::string_view name) const {
    const wrn::Metric* metric = checked([&] { return &wrn::metricNamed(name); });
    if (!metric->applies.holds(*data_)) return std::nullopt;
    wrn::Subject subject(*data_);
    return metric->measure(subject);
}

Recipe Map::recipe() const {
    Recipe::Data data;
    data.recipe = data_->recipe;
    return Recipe(std::move(data));
}

std::string Map::text() const {
    return wrn::mapText(*data_);
}

std::string Map::json() const {
    return wrn::mapJson(*data_);
}

}  // namespace warren
