"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from oddsmith.messages import Value, shorten, word


class InputError(ValueError):
    """A request that cannot be answered.

    `field` names the input, `row` its entry (from 1) if it is a list, and `code` with `values`
    the cause. A reader leaves `field` empty, and the tool's declaration fills it in.
    """

    def __init__(
        self, code: str, field: str | None = None, row: int | None = None, **values: Value
    ) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.row = row
        self.values = {name: shorten(value) for name, value in values.items()}

    def __str__(self) -> str:
        place = [self.field, self.row and f"row {self.row}", self.values.get("column")]
        prefix = ", ".join(str(part) for part in place if part)
        cause = word(self.code, self.values)
        return f"{prefix}: {cause}" if prefix else cause

    @property
    def message(self) -> str:
        return str(self)

    def _as_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("field", "code", "values", "row", "message")}


class Warn(Protocol):
    """Internal: gives a warning, beside its field if it has one."""

    def __call__(self, code: str, field: str | None = None, **values: Value) -> None: ...


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Internal: an `InputError` raised inside is reported under this field."""
    try:
        yield
    except InputError as error:
        error.field = field
        raise


@contextmanager
def in_row(field: str | None, row: int | None = None) -> Iterator[None]:
    """Internal: an entry's error is reported under its list, with its own field as the column."""
    try:
        yield
    except InputError as error:
        as_column(error, field, row or error.row)
        raise


def as_column(error: InputError, field: str | None, row: int | None) -> None:
    """Internal: report an entry's error under its list, with the entry's field as the column."""
    error.values["column"] = error.field or ""
    error.field, error.row = field, row
