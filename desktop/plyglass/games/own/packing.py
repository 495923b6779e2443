"""States as bytes. Plyglass only keeps them and hands them back, so the child remembers nothing."""

import io
import pickle
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from types import ModuleType
from typing import Any

from plyglass.errors import InputError, quoted

MODULE = "own_game"
IN_GAME = "PLYGLASS_IN_GAME"  # This variable is set in the game's process.
ATOMS = (int, float, bool, str, bytes, type(None))
LARGEST_STATE = 20_000  # Bytes.
MOST_REMEMBERED = 40_000_000  # Bytes.


def _named(name: str) -> object:
    return getattr(sys.modules[MODULE], name)


def _is_only_itself(thing: Any) -> bool:
    kind: Any = type(thing)
    return kind.__hash__ is object.__hash__


class _Pickler(pickle.Pickler):
    names: dict[int, str]

    def reducer_override(self, thing: Any) -> Any:
        name = self.names.get(id(thing))
        return (_named, (name,)) if name else NotImplemented


class Packer:
    def __init__(self, module: ModuleType) -> None:
        self._with_sets: dict[object, bytes] = {}
        # A copy of a class, or of a marker such as `EMPTY = object()`, would not equal it.
        self._names = {
            id(thing): name
            for name, thing in vars(module).items()
            if _is_only_itself(thing) and thing is not module.START
        }

    def _dump(self, state: object, fast: bool) -> bytes:
        # A new one each time, since a fast pickler takes every frozenset for a deeper nesting.
        pickler = _Pickler(buffer := io.BytesIO())
        pickler.names = self._names
        pickler.fast = fast
        pickler.dump(state)
        return buffer.getvalue()

    def pack(self, state: object) -> bytes:
        try:
            try:  # Fast, or the bytes would depend on which parts of a state are one object.
                packed = self._dump(state, fast=True)
            except (KeyError, ValueError):  # It holds fifty frozensets, or holds itself.
                packed = self._dump(state, fast=False)
        except (pickle.PicklingError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"The state {quoted(state)} cannot be copied: {error}.") from None
        if len(packed) > LARGEST_STATE:
            raise InputError(f"A state takes {len(packed):,} bytes; the most is {LARGEST_STATE:,}.")
        if pickle.FROZENSET in packed:  # Equal sets may list their members in different orders.
            if len(self._with_sets) * len(packed) > MOST_REMEMBERED:
                self._with_sets.clear()
            return self._with_sets.setdefault(state, packed)
        return packed


def is_frozen(state: Any) -> bool:
    """Whether no function can change it, and `==` compares all of it."""
    if type(state) in ATOMS or isinstance(state, Enum):
        return True
    if isinstance(state, tuple | frozenset):
        parts = list(state)
        if type(state).__eq__ not in (tuple.__eq__, frozenset.__eq__):
            return False
    elif is_dataclass(state) and vars(type(state)).get("__dataclass_params__"):
        options = vars(type(state))["__dataclass_params__"]
        parts = [getattr(state, field.name) for field in fields(state)]
        if not (options.frozen and all(field.compare for field in fields(state))):
            return False
    else:
        return type(state) is object  # A marker, such as `EMPTY = object()`.
    return all(map(is_frozen, parts))


unpack = pickle.loads
