"""The one error that bad input raises, and the question that a doubtful input asks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypedDict

from oddsmith.messages import Value, shorten, word


class Choice(TypedDict):
    """One reading of a doubtful input. `code` and `values` give `label` in another language."""

    label: str
    set: dict[str, Any]  # fields to lay over the request, which is then sent again
    code: str
    values: dict[str, Value]


def offer(code: str, fields: Mapping[str, Any], /, **values: Value) -> Choice:
    """Internal: a choice whose label is the message `code`.

    The code and the values identify it. Only the value `gives`, what this reading would come to,
    may differ between two inputs that ask the same question.
    """
    values = {name: shorten(value) for name, value in values.items()}
    return {"label": word(code, values), "set": dict(fields), "code": code, "values": values}


class InputError(ValueError):
    """A request that cannot be answered.

    `field` names the input, `row` its entry (from 1) if it is a list, and `code` with `values`
    the cause. A reader leaves `field` empty, and the tool's declaration fills it in. `choices`
    holds the readings of an input that has several, and is empty for a plain refusal.
    """

    def __init__(
        self, code: str, field: str | None = None, row: int | None = None, **values: Value
    ) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.row = row
        self.values = {name: shorten(value) for name, value in values.items()}
        self.choices: list[Choice] = []

    def __str__(self) -> str:
        place = [self.field, self.row and f"row {self.row}", self.values.get("column")]
        prefix = ", ".join(str(part) for part in place if part)
        cause = word(self.code, self.values)
        return f"{prefix}: {cause}" if prefix else cause

    @property
    def message(self) -> str:
        return str(self)

    def _as_json(self) -> dict[str, Any]:
        return vars(self) | {"message": self.message}


class Question(InputError):  # noqa: N818
    """Internal: the readings that survive give different figures, so the user must choose.

    The page remembers the reply while the field stays as it is. With a `scope`, such as a table's
    header, it remembers it for every input that asks the same question under that scope.
    """

    def __init__(
        self,
        code: str,
        choices: Sequence[Choice],
        field: str | None = None,
        row: int | None = None,
        scope: str | None = None,
        **values: Value,
    ) -> None:
        super().__init__(code, field, row, **values)
        self.choices = list(choices)
        self.scope = scope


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
