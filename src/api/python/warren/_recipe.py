"""Recipes, and making their maps."""

from __future__ import annotations

import json
from collections.abc import Mapping
from threading import Lock

from ._map import Map
from ._native import Handle, checked, encoded, lib


class Recipe:
    """All that a map depends on. Threads may share one, and then take turns."""

    def __init__(self, recipe: str | bytes | Mapping[str, object] = "{}") -> None:
        """Takes the text of a recipe file or of a map's JSON, or the same as a dictionary. Raises BadInputError."""
        text = json.dumps(dict(recipe)) if isinstance(recipe, Mapping) else recipe
        if not isinstance(text, (str, bytes)):
            raise TypeError(f"a recipe is JSON text or a dictionary, not {type(text).__name__}; read a file first")
        self._handle = Handle(checked(lib.warren_recipe_parse, encoded(text)), lib.warren_recipe_free)
        self._lock = Lock()

    def __reduce__(self) -> str:
        # A copy would share its settings with the original.
        raise TypeError("a Recipe cannot be copied or pickled; keep its text, and make another from that")

    def set(self, parameter: str, value: int | bool | str) -> Recipe:
        """Sets a parameter by the name that `warren-cli params` lists, on every floor. Returns this same recipe."""
        with self._lock:
            text = json.dumps(value) if isinstance(value, int) else str(value)
            checked(lib.warren_recipe_set, self._handle, encoded(parameter), encoded(text))
        return self

    def add_rule(self, rule: str) -> Recipe:
        """Adds a rule such as "rooms >= 15", on every floor. Returns this recipe."""
        with self._lock:
            checked(lib.warren_recipe_add_rule, self._handle, encoded(rule))
        return self

    def generate(self, *, enforce: bool = False) -> Map:
        """With `enforce`, it rerolls from derived seeds until the map meets the rules. Raises NoMapError."""
        with self._lock:
            pointer = checked(lib.warren_generate_enforced if enforce else lib.warren_generate, self._handle)
        return Map(Handle(pointer, lib.warren_map_free))


def generate(
    recipe: str | bytes | Mapping[str, object] = "{}",
    *,
    seed: int | None = None,
    floor: int | None = None,
    enforce: bool = False,
) -> Map:
    """The map of a recipe, in one call. `seed` and `floor` win over the recipe's."""
    parsed = Recipe(recipe)
    for parameter, value in (("seed", seed), ("floor", floor)):
        if value is not None:
            parsed.set(parameter, value)
    return parsed.generate(enforce=enforce)


def seed_of_text(words: str) -> int:
    """The seed that `--seed-text` and the window make of some words."""
    return int(lib.warren_seed_of_text(encoded(words)))
