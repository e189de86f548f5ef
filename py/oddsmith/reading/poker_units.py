"""A figure followed by one of poker's units: `5bb/100`, `200 buy-ins`, `30 cash buy-ins`."""

import re
from collections.abc import Sequence

from oddsmith.errors import InputError

_BUY_INS = r"(?:buy[- ]?ins?|a?bis?|бай-?ин(?:а|ов|ы)?|а?би)"
_UNIT = re.compile(
    rf"(?<=[0-9kк])\s?(?:(?P<bb>(?:bbs?|бб)(?: ?/ ?100)?)|(?P<buy_ins>{_BUY_INS})"
    rf"|(?P<cash_buy_ins>cash {_BUY_INS})|(?P<tournament_buy_ins>tournament {_BUY_INS}))$",
    re.IGNORECASE,
)
_TAIL = 30  # characters: longer than any unit


def split_unit(raw: object) -> tuple[object, str]:
    """The figure as written, and `bb`, `buy_ins`, `cash_buy_ins`, `tournament_buy_ins` or ``."""
    if not isinstance(raw, str):
        return raw, ""
    text = raw.strip()
    unit = _UNIT.search(text, max(0, len(text) - _TAIL))
    return (text[: unit.start()], unit.lastgroup or "") if unit else (text, "")


def without_blinds(stacks: Sequence[object]) -> tuple[list[object], bool]:
    """The figures of `10bb` and `25bb`, and whether they had that unit. All have it, or none."""
    cut = list(map(split_unit, stacks))
    marked = [unit == "bb" for _, unit in cut]
    if len(set(marked)) > 1:
        raise InputError("chips_and_blinds", row=marked.index(True) + 1)
    return [figure for figure, _ in cut] if any(marked) else list(stacks), any(marked)
