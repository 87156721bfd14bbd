"""Reads a recipe from each line, and prints its map's JSON through the installed wheel.

Before that it holds each of the map's own values against that JSON, which the library writes by another way.
"""

import copy
import gc
import json
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

import warren

check = unittest.TestCase()


def without_empty(**fields):
    return {key: value for key, value in fields.items() if value not in (None, "")}


def name_of(member):
    return None if member is None else member.name.lower()


def check_against_json(dungeon):
    written = json.loads(dungeon.json())
    rows = ["".join("#.,+"[dungeon[x, y]] for x in range(dungeon.width)) for y in range(dungeon.height)]
    check.assertEqual(rows, written["tiles"])
    check.assertEqual([list(dungeon.start), list(dungeon.goal)], [written["start"], written["goal"]])
    check.assertEqual((dungeon.generator, dungeon.band), (written["generator"], written.get("band")))
    check.assertEqual(written["rooms"], [
        without_empty(
            x=room.x, y=room.y, width=room.width, height=room.height, center=list(room.center), id=room.id,
            tag=room.tag, shape=room.shape,
            openings=[{"at": list(gap.at), "side": name_of(gap.side), "width": gap.width} for gap in room.openings])
        for room in dungeon.rooms])
    check.assertEqual(written["links"], [
        {"from": link.from_room, "to": link.to_room, "kind": name_of(link.kind)} for link in dungeon.links])
    check.assertEqual(written["entities"], [
        without_empty(
            kind=name_of(entity.kind), at=list(entity.at), name=entity.name, lock=entity.lock, room=entity.room,
            side=name_of(entity.side), level=entity.level if entity.kind is warren.EntityKind.ENEMY else None)
        for entity in dungeon.entities])
    check.assertEqual(
        [(warning["code"], warning["message"], warning.get("subject", "")) for warning in written["warnings"]],
        [(warning.code, warning.message, warning.subject) for warning in dungeon.warnings])
    check.assertEqual(
        [((room["x"], room["y"]), room["kind"], set(room["door_sides"]))
         for room in written.get("board", {"rooms": []})["rooms"]],
        [(room.cell, name_of(room.kind), set(map(name_of, room.doors)))
         for room in (dungeon.board.rooms if dungeon.board else [])])


def check_queries():
    deep = warren.generate({"preset": "keep"}, seed=4294967295, floor=2)
    gc.collect()

    def at(point):
        return point.y * deep.width + point.x

    lock = next(entity for entity in deep.entities if entity.kind is warren.EntityKind.LOCK)
    check.assertEqual(deep.rooms_by_tile()[at(deep.rooms[3].center)], 3)
    check.assertEqual(deep.zones_by_tile()[at(lock.at)], lock.lock + 1)
    check.assertEqual(deep.distances_from(deep.goal)[at(deep.start)], deep.metric("path_length"))
    check.assertEqual(deep.path()[int(deep.metric("path_length"))], deep.goal)
    check.assertEqual(len(deep.solving_route()), deep.metric("solve_length") + 1)
    check.assertEqual(deep[-1, 0], warren.Tile.WALL)
    check.assertEqual(warren.generate(deep.json()).tiles, deep.tiles)
    check.assertEqual(warren.seed_of_text("foobar"), 0xBF9CF968)
    for origin in ((0, 0), (deep.start.x + 2**32, deep.start.y)):
        check.assertRaisesRegex(warren.BadInputError, "wall", deep.distances_from, origin)

    recipe = warren.Recipe().set("corner_rooms", True).set("pairing", "nearest").set("seed", 5)
    with ThreadPoolExecutor(4) as pool:
        texts = set(pool.map(lambda _: recipe.generate().text(), range(40)))
    check.assertEqual(texts, {warren.generate({"corner_rooms": True, "pairing": "nearest", "seed": 5}).text()})


def check_refusals():
    check.assertRaisesRegex(ValueError, "1 to 16", warren.Recipe, {"gap": 99})
    check.assertRaisesRegex(warren.BadInputError, "NUL", warren.Recipe, "{}".encode("utf-16"))
    check.assertRaisesRegex(warren.BadInputError, "seed", warren.generate, seed=2**32)
    check.assertRaisesRegex(warren.BadInputError, "迷宮", warren.generate().metric, "迷宮")
    check.assertRaises(warren.NoMapError, warren.Recipe().add_rule("rooms > 99").generate, enforce=True)
    check.assertRaises(TypeError, copy.copy, warren.Recipe())


check_queries()
check_refusals()
for line in sys.stdin.buffer:
    made = warren.generate(line, enforce=True)
    check_against_json(made)
    sys.stdout.buffer.write(made.json().encode() + b"\n")
