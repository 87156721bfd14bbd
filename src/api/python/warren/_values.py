"""The parts of a map, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple


class Tile(IntEnum):
    """It equals the byte that `Map.tiles` has for it."""

    WALL = 0
    FLOOR = 1
    CORRIDOR = 2
    DOOR = 3


class Side(Enum):
    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3


class LinkKind(Enum):
    TREE = 0
    LOOP = 1


class EntityKind(Enum):
    ENEMY = 0
    ITEM = 1
    KEY = 2
    LOCK = 3
    EXIT = 4
    PROP = 5
    SECRET = 6
    ONE_WAY = 7


class BoardRoomKind(Enum):
    START = 0
    MAIN = 1
    SIDE = 2
    GOAL = 3


class Point(NamedTuple):
    """A tile, counted from the top left."""

    x: int
    y: int


@dataclass(frozen=True)
class Opening:
    """A gap in the wall round a room. `at` is the first tile outside the room, at the gap's left or top end."""

    at: Point
    side: Side
    width: int


@dataclass(frozen=True)
class Room:
    """`center` is always floor. `id` is that of its room in a flow. A text is empty where the design gives none."""

    x: int
    y: int
    width: int
    height: int
    center: Point
    id: str
    tag: str
    shape: str
    openings: tuple[Opening, ...]


@dataclass(frozen=True)
class Link:
    """A corridor between two rooms, by their indexes in `Map.rooms`."""

    from_room: int
    to_room: int
    kind: LinkKind


@dataclass(frozen=True)
class Entity:
    """What stands on a tile.

    `level` is an enemy's, and else 0. A key and its locks share `lock`. `room` is the index of the room that it stands
    in. `side` is where a one-way door leads.
    """

    kind: EntityKind
    at: Point
    name: str
    level: int
    lock: int | None
    room: int | None
    side: Side | None


@dataclass(frozen=True)
class MapWarning:
    """Something that the recipe asked for and the map lacks. `subject` names the special room or the spawn."""

    code: str
    message: str
    subject: str


@dataclass(frozen=True)
class BoardRoom:
    cell: Point
    kind: BoardRoomKind
    doors: frozenset[Side]


@dataclass(frozen=True)
class Board:
    """The cell of each room of the `board` generator: the route in order, and then the side rooms."""

    rooms: tuple[BoardRoom, ...]
    exit: Point
