"""Internal: a tool declares its fields once, as a subclass of `Request`.

class Risk(Request):
    std_dev: float = required(number(above=0), "Standard deviation")
    risk: float | None = optional(share(above=0, below=1), "The risk to allow")
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

from oddsmith.api.notes import Notes
from oddsmith.errors import InputError
from oddsmith.reading.files import check_size, read_file
from oddsmith.reading.numbers import quote
from oddsmith.work import Work, completed, finish, uncounted

T = TypeVar("T")


@dataclass(frozen=True)
class Reader(Generic[T]):
    """Turns what was sent for a field into its value, or raises `InputError`."""

    takes: str  # for the help and the docs: "number above 0"
    # Takes what was sent, the field's name and the notes. A reader of long text is work.
    read: Callable[[object, str, Notes], T | Work[T]]
    files: bool = False  # takes a file undecoded, as `{"base64": …}`
    accepts: str = "Number | Data"  # its type in Python, in the names of library/calling.py

    @property
    def takes_data(self) -> bool:
        """Whether a list, a table or a file will do, and not only a figure or a word."""
        return "Data" in self.accepts

    def now(self, raw: object, field: str, notes: Notes) -> T:
        """Read without yielding, for a reader that builds on another."""
        return finish(completed(self.read(raw, field, notes)))


@dataclass(frozen=True)
class Field:
    reader: Reader[Any]
    help: str
    required: bool
    default: Any = None


def required(reader: Reader[T], help: str) -> T:
    return cast(T, Field(reader, help, required=True))


@overload
def optional(reader: Reader[T], help: str) -> T | None: ...
@overload
def optional(reader: Reader[T], help: str, default: T) -> T: ...
def optional(reader: Reader[T], help: str, default: Any = None) -> Any:
    return Field(reader, help, required=False, default=default)


class Request:
    """The checked values of one call. A subclass inherits the fields of its bases."""

    fields: ClassVar[dict[str, Field]] = {}

    def __init_subclass__(cls) -> None:
        declared = (item for base in reversed(cls.__mro__) for item in vars(base).items())
        cls.fields = {name: field for name, field in declared if isinstance(field, Field)}

    @classmethod
    def read(cls, sent: Mapping[Any, object], notes: Notes) -> Work[Self]:
        for name in sent:
            if name not in cls.fields:
                raise InputError("unknown_field", quote(name)[:80], text=quote(name))
        request = cls()
        for name, field in cls.fields.items():
            try:
                reading = _read_field(field, sent.get(name), name, notes)
                setattr(request, name, (yield from uncounted(reading)))
            except InputError as error:
                error.field = error.field or name
                raise
        return request

    def one_of(self, *names: str) -> str:
        """The name of the one field among `names` that was given."""
        given = [name for name in names if getattr(self, name) is not None]
        if not given:
            raise InputError("one_needed", names[0], other=names[1])
        if len(given) > 1:
            raise InputError("only_one", given[1], other=given[0])
        return given[0]


def _read_field(field: Field, raw: object, name: str, notes: Notes) -> Work[Any]:
    if isinstance(raw, Mapping) and set(raw) == {"base64"} and not field.reader.files:
        raw = yield from read_file(raw["base64"])
    elif isinstance(raw, str):
        check_size(len(raw))
    if raw is None or (isinstance(raw, str) and not raw.strip()):
        if field.required:
            raise InputError("required")
        return field.default
    return (yield from completed(field.reader.read(raw, name, notes)))
