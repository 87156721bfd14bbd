"""Prints the tiles of a recipe: python3 example.py RECIPE.json SEED"""

import json
import sys
from ctypes import CDLL, Structure, byref, c_char, c_char_p, c_int32, c_void_p, string_at
from pathlib import Path
from typing import Any


class Error(Structure):
    _fields_ = [("code", c_int32), ("message", c_char * 508)]


lib = CDLL("libwarren_c.so.1")
for function in (lib.warren_recipe_parse, lib.warren_generate, lib.warren_map_json):
    function.restype = c_void_p


def generate(recipe_text: bytes, seed: int) -> dict[str, Any]:
    """The map JSON. Raises ValueError with the cause."""
    error = Error()
    recipe, dungeon, text = c_void_p(), c_void_p(), c_void_p()

    def check(result: int | None) -> int:
        if not result:
            raise ValueError(error.message.decode(errors="replace"))
        return result

    try:
        recipe.value = check(lib.warren_recipe_parse(c_char_p(recipe_text), byref(error)))
        check(lib.warren_recipe_set(recipe, b"seed", str(seed).encode(), byref(error)))
        dungeon.value = check(lib.warren_generate(recipe, byref(error)))
        text.value = check(lib.warren_map_json(dungeon, byref(error)))
        return dict(json.loads(string_at(text)))
    finally:
        lib.warren_string_free(text)
        lib.warren_map_free(dungeon)
        lib.warren_recipe_free(recipe)


if __name__ == "__main__":
    print("\n".join(generate(Path(sys.argv[1]).read_bytes(), int(sys.argv[2]))["tiles"]))
