#include "support/pictures.hpp"

namespace wrn::test {

Dungeon mapFromPicture(const std::vector<std::string>& rows, const std::vector<Rect>& rooms) {
    Dungeon map;
    map.reset(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    forEachTile(map.tiles.bounds(), [&](Point p) {
        const char c = rows[p.y][p.x];
        if (c == '#') return;
        const bool lock = c >= 'A' && c <= 'F';
        const size_t side = std::string_view("}v{^").find(c);
        const bool oneWay = side != std::string_view::npos;
        const bool door = lock || oneWay || c == '+' || c == '?';
        map.tiles.carve(Rect::of(p), Tile::Corridor);
        if (c != ',') map.tiles.carve(Rect::of(p), door ? Tile::Door : Tile::Floor);
        if (c == 'S') map.start = p;
        if (c == 'G') map.goal = p;
        if (c == 'm') map.entities.push_back({EntityKind::Enemy, p});
        if (c == '!') map.entities.push_back({EntityKind::Item, p});
        if (c == '?') map.entities.push_back({EntityKind::Secret, p});
        if (c >= 'a' && c <= 'f') map.entities.push_back({EntityKind::Key, p, 0, c - 'a'});
        if (lock) map.entities.push_back({EntityKind::Lock, p, 0, c - 'A'});
        if (oneWay)
            map.entities.push_back({.kind = EntityKind::OneWay, .at = p, .side = static_cast<int>(side)});
    });
    for (const Rect room : rooms) map.rooms.emplace_back(room);
    return map;
}

}  // namespace wrn::test
