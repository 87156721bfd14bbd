"""Makes the same dungeons in a game as the Warren workbench shows.

    dungeon = warren.generate(Path("recipe.json").read_bytes(), seed=1234, floor=2)
    for room in dungeon.rooms:
        print(room.tag, room.center)
"""

from ._errors import BadInputError, NoMapError, WarrenError
from ._map import Map
from ._recipe import Recipe, generate, seed_of_text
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

__all__ = [
    "BadInputError",
    "Board",
    "BoardRoom",
    "BoardRoomKind",
    "Entity",
    "EntityKind",
    "Link",
    "LinkKind",
    "Map",
    "MapWarning",
    "NoMapError",
    "Opening",
    "Point",
    "Recipe",
    "Room",
    "Side",
    "Tile",
    "WarrenError",
    "generate",
    "seed_of_text",
]
