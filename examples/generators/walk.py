#!/usr/bin/env python3
"""A drunkard's walk that speaks to Warren: warren --program 'python3 walk.py'"""
import json
import random
import sys

WIDTH, HEIGHT = 60, 30
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
PARAMETERS = [
    {"name": "dug", "min": 5, "max": 60, "default": 25, "help": "The share of the map to dig, in percent."},
    {"name": "turn", "min": 0.05, "max": 1, "step": 0.05, "default": 0.5, "help": "The chance to turn at each step."},
    {"name": "brush", "values": ["narrow", "wide"], "default": "narrow"},
]


def dig(seed: int, dug: int, turn: float, brush: str) -> list[str]:
    chance = random.Random(seed)
    side = 2 if brush == "wide" else 1
    x, y, (dx, dy) = WIDTH // 2, HEIGHT // 2, chance.choice(STEPS)
    floor: set[tuple[int, int]] = set()
    while len(floor) * 100 < dug * WIDTH * HEIGHT:
        floor.update((x + across, y + down) for across in range(side) for down in range(side))
        if chance.random() < turn:
            dx, dy = chance.choice(STEPS)
        x, y = min(max(x + dx, 1), WIDTH - 1 - side), min(max(y + dy, 1), HEIGHT - 1 - side)
    return ["".join("." if (x, y) in floor else "#" for x in range(WIDTH)) for y in range(HEIGHT)]


# Warren waits for each line, so none may stay in Python's buffer.
print(json.dumps({"warren": 1, "name": "Drunkard's walk", "parameters": PARAMETERS}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"tiles": dig(request["seed"], **request["parameters"])}), flush=True)
