"""Internal: what a Python user holds, as the JSON that the tools take. pandas is never imported."""

import base64
import datetime
import math
import numbers
import os
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from pathlib import Path
from typing import Any

from oddsmith.errors import InputError, blaming
from oddsmith.reading.files import check_size

_PLAIN = (str, int, float, bool, type(None))


def as_request(sent: object) -> object:
    if not isinstance(sent, Mapping):
        return sent
    request = {}
    for name, value in sent.items():
        with blaming(str(name)):
            try:
                request[name] = as_json(value)
            except RecursionError:
                raise InputError("not_text") from None
    return request


def as_json(value: Any) -> Any:
    """What has no JSON form is passed on, for its field to refuse."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, numbers.Real | Decimal):
        return _number(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return _time(value)
    if isinstance(value, bytes | bytearray | memoryview | os.PathLike) or hasattr(value, "read"):
        return _file(value)
    if hasattr(value, "isna"):
        return as_json(_from_pandas(value))
    if getattr(value, "shape", None) == ():  # a NumPy scalar, or a row of a structured array
        names = value.dtype.names
        return as_json({name: value[name] for name in names} if names else value.item())
    if hasattr(value, "_asdict"):
        return as_json(value._asdict())
    if isinstance(value, Mapping):
        return {str(name): _cell(item) for name, item in value.items()}
    # A set has no order, and here the order says whose stack or which prize is meant.
    listed = isinstance(value, Iterable) and not isinstance(value, Set | str)
    return [as_json(item) for item in value] if listed else value


def _cell(value: Any) -> Any:
    """In a record, NaN is an empty cell, as `DataFrame.to_dict` writes it."""
    return None if isinstance(value, float) and math.isnan(value) else as_json(value)


def _number(value: numbers.Real | Decimal) -> object:
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Rational):
        return float(value)
    # Through its text, so that a 32-bit 0.1 stays 0.1.
    written = Decimal(str(value))
    fits = not written.is_finite() or Decimal(repr(float(written))) == written
    return float(written) if fits else f"{written:e}"


def _time(value: datetime.date | datetime.time | datetime.timedelta) -> str:
    if not isinstance(value, datetime.timedelta):
        return value.isoformat()
    minutes, seconds = divmod(round(value.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _file(source: Any) -> object:
    if isinstance(source, os.PathLike):
        try:
            path = Path(source).expanduser()
            check_size(path.stat().st_size)
            source = path.read_bytes()
        except (OSError, RuntimeError):
            raise InputError("file_unreadable", text=str(source)) from None
    elif hasattr(source, "read"):
        source = source.read()
    return source if isinstance(source, str) else {"base64": base64.b64encode(source).decode()}


def _from_pandas(data: Any) -> object:
    """An index of names or dates is data. A missing cell is empty, but a missing stack is NaN."""
    labelled = hasattr(data, "index") and data.index.dtype.kind not in "iu"
    if not hasattr(data, "columns"):
        if labelled and data.index.dtype.kind == "O":
            return [{"name": name, data.name or "value": item} for name, item in data.items()]
        return data.to_numpy()
    data = data.reset_index(drop=not (labelled or any(data.index.names)))
    return data.astype(object).where(data.notna(), None).to_dict("records")
