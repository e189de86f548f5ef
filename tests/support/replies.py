"""Holds a reply to its tool's declaration."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from oddsmith.api.result import key_types

_JSON_TYPES = {float: (int, float), int: (int,), str: (str,), bool: (bool,), NoneType: (NoneType,)}


def misfit(value, kind, path=""):
    """Where the value is not of that type, or None. Of a long list, only the ends are tried."""
    origin, inner = get_origin(kind), get_args(kind)
    wrong = f"{path} is {value!r:.80}, not {kind}"
    if kind is Any:
        return None
    if origin in (UnionType, Union):
        found = [misfit(value, option, path) for option in inner]
        return found[0] if all(found) else None
    if origin is Literal or kind in _JSON_TYPES:
        return None if value in inner or type(value) in _JSON_TYPES.get(kind, ()) else wrong
    if type(value) is not (origin or dict):
        return wrong
    if origin:
        items = list(value.values()) if origin is dict else value[:50] + value[-5:]
        parts = ((item, inner[-1], f"{path}[]") for item in items)
    else:
        kinds = {name.rstrip("_"): kind for name, kind in key_types(kind).items()}
        if undeclared := value.keys() - kinds.keys() - {"view"}:
            return f"{path} has {undeclared}"
        parts = ((value.get(name), kind, f"{path}.{name}") for name, kind in kinds.items())
    return next(filter(None, (misfit(*part) for part in parts)), None)
