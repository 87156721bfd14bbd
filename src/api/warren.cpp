#include "warren/warren.hpp"
#include "core/text.hpp"
#include "measure/enforce.hpp"
#include "serial/document.hpp"
#include "serial/map_text.hpp"
#include "wording/wording.hpp"

namespace warren {
namespace {

/// Runs `work`, and turns the internal error into the public one.
template <class Work>
decltype(auto) checked(Work work) {
    try {
        return work();
    } catch (const wrn::BadInput& error) {
        throw Error(error.what());
    }
}

template <class Items, class Convert>
auto converted(const Items& items, Convert convert) {
    std::vector<decltype(convert(items[0]))> result;
    result.reserve(items.size());
    for (const auto& item : items) result.push_back(convert(item));
    return result;
}

Point pointOf(wrn::Point p) {
    return {p.x, p.y};
}

wrn::Dungeon make(const wrn::Recipe& recipe, std::span<const wrn::Rule> rules) {
    checked([&] {
        wrn::requireWorkable(recipe);
        wrn::requireApplies(rules, recipe);
    });
    wrn::Dungeon map;
    wrn::Workspace work;
    if (const auto problem = wrn::generateEnforced(recipe, rules, map, work))
        throw NoMap(describe(*problem, wrn::Voice::Names));
    return map;
}

}  // namespace

struct Recipe::Data : wrn::Document {};
struct Map::Data : wrn::Dungeon {};

Recipe::Recipe() : Recipe(Data()) {}

Recipe::Recipe(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Recipe Recipe::preset(std::string_view name) {
    Data data;
    checked([&] { data.usePreset(name); });
    return Recipe(std::move(data));
}

Recipe Recipe::fromJson(std::string_view json) {
    return Recipe(Data{checked([&] { return wrn::parseDocument(json, {}, wrn::Reader::Game); })});
}

Recipe& Recipe::set(std::string_view parameter, std::string_view value) {
    Data data = *data_;
    checked([&] {
        const wrn::Parameter& row = wrn::parameterNamed(parameter);
        row.set(data.recipe, row.parse(value));
    });
    return *this = Recipe(std::move(data));
}

Recipe& Recipe::set(std::string_view parameter, long long value) {
    return set(parameter, std::to_string(value));
}

Recipe& Recipe::addRule(std::string_view rule) {
    std::vector<std::string> texts =
        converted(data_->rules, [](const wrn::Rule& other) { return other.text(); });
    texts.emplace_back(rule);
    Data data = *data_;
    data.rules = checked([&] { return wrn::parseRules(texts); });
    return *this = Recipe(std::move(data));
}

std::string Recipe::get(std::string_view parameter) const {
    return checked([&] {
        const wrn::Parameter& row = wrn::parameterNamed(parameter);
        return row.text(row.get(data_->recipe));
    });
}

std::string Recipe::json() const {
    return wrn::documentJson(*data_);
}

Map Recipe::generate() const {
    return Map(std::make_shared<const Map::Data>(Map::Data{make(data_->recipe, {})}));
}

Map Recipe::generateEnforced() const {
    return Map(std::make_shared<const Map::Data>(Map::Data{make(data_->recipe, data_->rules)}));
}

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

std::vector<Room> Map::rooms() const {
    return converted(data_->rooms,
                     [](wrn::Rect r) { return Room{r.x, r.y, r.width, r.height, pointOf(r.center())}; });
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

std::optional<double> Map::metric(std::string_view name) const {
    const wrn::Metric* metric = checked([&] { return &wrn::metricNamed(name); });
    if (!metric->applies.holds(data_->recipe)) return std::nullopt;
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
