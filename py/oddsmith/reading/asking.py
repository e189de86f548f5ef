"""A question whose reply is one of a spec's conventions."""

from collections.abc import Sequence

from oddsmith.errors import Question
from oddsmith.messages import Value
from oddsmith.reading.account import Notices
from oddsmith.reading.spec import convention


def reply_to(
    code: str,
    options: Sequence[str],
    notes: Notices,
    field: str,
    *,
    name: str = "",
    scope: str | None = None,
    **values: Value,
) -> str:
    """Kept under `name`, or else the code. The label of an option is the message `code_option`."""
    if len(options) == 1:
        return options[0]
    name = name or code
    if chosen := convention(notes.spec(field), name, *options):
        return chosen
    choices = [notes.offer(f"{code}_{o}", field, {"conventions": {name: o}}) for o in options]
    raise Question(code, choices, field, None, scope, **values)
