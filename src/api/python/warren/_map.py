"""A finished map."""

from __future__ import annotations

from array import array
from ctypes import byref, c_double, string_at
from functools import cached_property
from typing import Callable

from ._native import CPoint, Handle, checked, elements, encoded, lib, owned_text
from ._values import (
    Board,
    BoardRoom,
    BoardRoomKind,
    Entity,
    EntityKind,
    Link,
    LinkKind,
    MapWarning,
    Opening,
    Point,
    Room,
    Side,
    Tile,
)


def _point(point: CPoint) -> Point:
    return Point(point.x, point.y)


def _optional(index: int) -> int | None:
    return None if index < 0 else index


class Map:
    """A map never changes, so threads may share it. Where it has a value for each tile, x, y is at y * width + x."""

    def __init__(self, handle: Handle) -> None:
        """Maps come from `generate` and `Recipe.generate`."""
        self._handle = handle
        self.width: int = lib.warren_map_width(handle)
        self.height: int = lib.warren_map_height(handle)
        self.start: Point = _point(lib.warren_map_start(handle))
        self.goal: Point = _point(lib.warren_map_goal(handle))
        #: The value of each tile's `Tile`.
        self.tiles: bytes = string_at(lib.warren_map_tiles(handle), self.width * self.height)
        #: The generator that is in force on this floor.
        self.generator: str = lib.warren_map_generator(handle).decode()
        band = lib.warren_map_band(handle)
        #: The name of the floor's band, if it lies in one.
        self.band: str | None = None if band is None else band.decode()

    def __repr__(self) -> str:
        return f"<warren.Map {self.width}x{self.height}, {self.generator}>"

    def __reduce__(self) -> str:
        raise TypeError("a Map cannot be copied or pickled; keep its json(), from which generate() makes it again")

    def __getitem__(self, at: tuple[int, int]) -> Tile:
        """The tile at `[x, y]` or at `[point]`. All that lies outside the map is wall."""
        x, y = at
        return Tile(self.tiles[y * self.width + x]) if 0 <= x < self.width and 0 <= y < self.height else Tile.WALL

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        handle = self._handle
        return tuple(
            Room(
                room.x,
                room.y,
                room.width,
                room.height,
                center=_point(lib.warren_map_room_center(handle, index)),
                id=lib.warren_map_room_id(handle, index).decode(),
                tag=lib.warren_map_room_tag(handle, index).decode(),
                shape=lib.warren_map_room_shape(handle, index).decode(),
                openings=tuple(
                    Opening(Point(gap.x, gap.y), Side(gap.side), gap.width)
                    for gap in elements(lib.warren_map_room_openings, handle, index)
                ),
            )
            for index, room in enumerate(elements(lib.warren_map_rooms, handle))
        )

    @cached_property
    def links(self) -> tuple[Link, ...]:
        links = elements(lib.warren_map_links, self._handle)
        return tuple(Link(link.from_room, link.to_room, LinkKind(link.kind)) for link in links)

    @cached_property
    def entities(self) -> tuple[Entity, ...]:
        handle = self._handle
        return tuple(
            Entity(
                EntityKind(entity.kind),
                Point(entity.x, entity.y),
                name=lib.warren_map_entity_name(handle, index).decode(),
                level=entity.level,
                lock=_optional(entity.lock),
                room=_optional(lib.warren_map_entity_room(handle, index)),
                side=Side(side) if (side := lib.warren_map_entity_side(handle, index)) >= 0 else None,
            )
            for index, entity in enumerate(elements(lib.warren_map_entities, handle))
        )

    @cached_property
    def warnings(self) -> tuple[MapWarning, ...]:
        return tuple(
            MapWarning(
                code=lib.warren_map_warning_code(self._handle, index).decode(),
                message=message.decode(),
                subject=lib.warren_map_warning_subject(self._handle, index).decode(),
            )
            for index, message in enumerate(elements(lib.warren_map_warnings, self._handle))
        )

    @cached_property
    def board(self) -> Board | None:
        """Only the `board` generator makes one."""
        rooms = tuple(
            BoardRoom(
                Point(cell.x, cell.y),
                BoardRoomKind(cell.kind),
                doors=frozenset(side for side in Side if cell.doors & (1 << side.value)),
            )
            for cell in elements(lib.warren_map_board, self._handle)
        )
        return Board(rooms, _point(lib.warren_map_board_exit(self._handle))) if rooms else None

    def metric(self, name: str) -> float:
        """Raises BadInputError for a metric that is unknown, or does not apply to this map."""
        value = c_double()
        checked(lib.warren_map_metric, self._handle, encoded(name), byref(value))
        return value.value

    # These five are worked out on each call.

    def rooms_by_tile(self) -> array[int]:
        """The index of the room whose floor each tile is, or -1."""
        return self._by_tile(lib.warren_map_rooms_by_tile)

    def zones_by_tile(self) -> array[int]:
        """0 before any lock, n + 1 on and behind lock n, and -1 for wall."""
        return self._by_tile(lib.warren_map_zones_by_tile)

    def distances_from(self, origin: tuple[int, int]) -> array[int]:
        """The steps to each tile as if every door were open, and -1 for wall. Raises BadInputError from a wall."""
        # ctypes would wrap a number that is too large for C, and so might bring it back onto the map.
        limit = 2**31 - 1
        return self._by_tile(lib.warren_map_distances_from, *(max(-limit, min(limit, value)) for value in origin))

    def path(self) -> list[Point]:
        """A shortest walk from the start to the goal as if every door were open, with both ends."""
        return self._walk(lib.warren_map_path)

    def solving_route(self) -> list[Point]:
        """The same by way of every key that the goal needs, through no secret door and against no one-way door."""
        return self._walk(lib.warren_map_solving_route)

    def text(self) -> str:
        """As `warren-cli generate` prints it."""
        return owned_text(lib.warren_map_text, self._handle)

    def json(self) -> str:
        """As `warren-cli generate --format json` prints it. It is also a recipe for this very map."""
        return owned_text(lib.warren_map_json, self._handle)

    def _by_tile(self, query: Callable[..., int], *leading: int) -> array[int]:
        values = array("i", [0]) * len(self.tiles)
        checked(query, self._handle, *leading, *values.buffer_info())
        return values

    def _walk(self, query: Callable[..., int]) -> list[Point]:
        points = (CPoint * checked(query, self._handle, None, 0))()
        checked(query, self._handle, points, len(points))
        return [_point(point) for point in points]
