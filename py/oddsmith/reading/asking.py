"""A question whose reply is one of a spec's conventions."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from oddsmith.errors import Choice, Question
from oddsmith.messages import Value
from oddsmith.reading.account import Notices
from oddsmith.reading.spec import Spec, convention


def reply_to(
    code: str,
    options: Collection[str],
    notes: Notices,
    field: str,
    *,
    name: str = "",
    scope: str | None = None,
    **values: Value,
) -> str:
    """The only option, or the one that the user chose, which is kept under `name` or the code.

    An option's label is the text that it maps to, or else the message `code_option`.
    """
    name, texts = name or code, options if isinstance(options, Mapping) else {}
    if len(options) == 1:
        return next(iter(options))
    if reply := convention(notes.spec(field), name, *options):
        return reply

    def choice(option: str) -> Choice:
        change: Spec = {"conventions": {name: option}}
        if texts.get(option):
            return notes.offer("as_written", field, change, text=texts[option])
        return notes.offer(f"{code}_{option}", field, change)

    raise Question(code, list(map(choice, options)), field, None, scope, **values)


def chosen(code: str, texts: Sequence[str], notes: Notices, field: str, **values: Any) -> int:
    """The index of the text that the user chose."""
    options = {str(at): text for at, text in enumerate(texts)}
    return int(reply_to(code, options, notes, field, **values))
