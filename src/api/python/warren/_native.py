"""The C interface, warren.h, through ctypes."""

from __future__ import annotations

import sys
import weakref
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    byref,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_int32,
    c_size_t,
    c_uint32,
    c_void_p,
    string_at,
)
from pathlib import Path
from typing import Any, Callable

from ._errors import BadInputError, NoMapError


def _numbers(*names: str) -> list[tuple[str, type[c_int32]]]:
    return [(name, c_int32) for name in names]


class CError(Structure):
    _fields_ = [("code", c_int32), ("message", c_char * 508)]


class CPoint(Structure):
    _fields_ = _numbers("x", "y")


class CRoom(Structure):
    _fields_ = _numbers("x", "y", "width", "height")


class COpening(Structure):
    _fields_ = _numbers("x", "y", "side", "width")


class CLink(Structure):
    _fields_ = _numbers("from_room", "to_room", "kind")


class CEntity(Structure):
    _fields_ = _numbers("kind", "x", "y", "level", "lock")


class CCell(Structure):
    _fields_ = _numbers("x", "y", "kind", "doors")


_ERROR = POINTER(CError)
_COUNT = POINTER(c_size_t)
_BUFFER = (c_void_p, c_size_t, _ERROR)

# The name of each function after `warren_`, its result, and its arguments.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "seed_of_text": (c_uint32, c_char_p),
    "recipe_parse": (c_void_p, c_char_p, _ERROR),
    "recipe_free": (None, c_void_p),
    "recipe_set": (c_int, c_void_p, c_char_p, c_char_p, _ERROR),
    "recipe_add_rule": (c_int, c_void_p, c_char_p, _ERROR),
    "generate": (c_void_p, c_void_p, _ERROR),
    "generate_enforced": (c_void_p, c_void_p, _ERROR),
    "map_free": (None, c_void_p),
    "map_width": (c_int32, c_void_p),
    "map_height": (c_int32, c_void_p),
    "map_start": (CPoint, c_void_p),
    "map_goal": (CPoint, c_void_p),
    "map_tiles": (c_void_p, c_void_p),
    "map_rooms": (POINTER(CRoom), c_void_p, _COUNT),
    "map_links": (POINTER(CLink), c_void_p, _COUNT),
    "map_entities": (POINTER(CEntity), c_void_p, _COUNT),
    "map_warnings": (POINTER(c_char_p), c_void_p, _COUNT),
    "map_board": (POINTER(CCell), c_void_p, _COUNT),
    "map_board_exit": (CPoint, c_void_p),
    "map_generator": (c_char_p, c_void_p),
    "map_band": (c_char_p, c_void_p),
    "map_room_center": (CPoint, c_void_p, c_size_t),
    "map_room_id": (c_char_p, c_void_p, c_size_t),
    "map_room_tag": (c_char_p, c_void_p, c_size_t),
    "map_room_shape": (c_char_p, c_void_p, c_size_t),
    "map_room_openings": (POINTER(COpening), c_void_p, c_size_t, _COUNT),
    "map_entity_name": (c_char_p, c_void_p, c_size_t),
    "map_entity_room": (c_int32, c_void_p, c_size_t),
    "map_entity_side": (c_int32, c_void_p, c_size_t),
    "map_warning_code": (c_char_p, c_void_p, c_size_t),
    "map_warning_subject": (c_char_p, c_void_p, c_size_t),
    "map_rooms_by_tile": (c_size_t, c_void_p, *_BUFFER),
    "map_zones_by_tile": (c_size_t, c_void_p, *_BUFFER),
    "map_distances_from": (c_size_t, c_void_p, c_int32, c_int32, *_BUFFER),
    "map_path": (c_size_t, c_void_p, *_BUFFER),
    "map_solving_route": (c_size_t, c_void_p, *_BUFFER),
    "map_metric": (c_int, c_void_p, c_char_p, POINTER(c_double), _ERROR),
    "map_text": (c_void_p, c_void_p, _ERROR),
    "map_json": (c_void_p, c_void_p, _ERROR),
    "string_free": (None, c_void_p),
}

_EXCEPTIONS: dict[int, type[Exception]] = {1: NoMapError, 2: BadInputError, 3: MemoryError}


def _load() -> CDLL:
    library = CDLL(str(Path(__file__).with_name("warren_c.dll" if sys.platform == "win32" else "libwarren_c.so")))
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(library, f"warren_{name}")
        function.restype = result
        function.argtypes = arguments
    return library


lib = _load()


class Handle:
    """Owns a pointer, and passes for it in a call. It is freed when nothing refers to this any more."""

    def __init__(self, pointer: int, free: Callable[[int], None]) -> None:
        self._as_parameter_ = c_void_p(pointer)
        # At exit, another thread or a later exit handler may still be using it.
        weakref.finalize(self, free, pointer).atexit = False


def checked(function: Callable[..., int], *arguments: object) -> int:
    """Calls a function that takes an error last, and raises that error."""
    error = CError()
    result = function(*arguments, byref(error))
    if error.code != 0:
        raise _EXCEPTIONS[error.code](error.message.decode(errors="replace"))
    return result


def elements(function: Callable[..., Any], *arguments: object) -> list[Any]:
    """The array that a function returns with a count. The elements point into the map, and must not outlive it."""
    count = c_size_t()
    return list(function(*arguments, byref(count))[: count.value])


def owned_text(function: Callable[..., int], handle: Handle) -> str:
    pointer = checked(function, handle)
    try:
        return string_at(pointer).decode()
    finally:
        lib.warren_string_free(pointer)


def encoded(text: str | bytes) -> bytes:
    """In UTF-8. C would take a NUL for the end, and drop the rest unseen."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"this must be text, not {type(text).__name__}")
    data = text.encode() if isinstance(text, str) else text
    if b"\0" in data:
        raise BadInputError("the text has a NUL character; if it comes from a file, save that as UTF-8")
    return data
