"""Prints the map of a recipe: python3 example.py RECIPE.json SEED. It needs Warren's wheel."""

import sys
from pathlib import Path

import warren

try:
    dungeon = warren.generate(Path(sys.argv[1]).read_bytes(), seed=int(sys.argv[2]))
except warren.WarrenError as error:
    sys.exit(str(error))
print(dungeon.text(), end="")
