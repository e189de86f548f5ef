"""Trackers' exports: the stored specs of `data/trackers.txt`, each known by its signature."""

import re

from oddsmith.data import read_sections
from oddsmith.reading.tables import Table, match_columns


class Tracker:
    def __init__(self, title: str, declared: dict[str, str]) -> None:
        self.name, self.log = title.partition(",")[0], declared.pop("log")
        self.scale, self.currency = float(declared.pop("scale", 1)), declared.pop("in", "")
        self.warning, self.mark = declared.pop("warning", ""), declared.pop("mark", "")
        lists = {key: terms.split("; ") for key, terms in declared.items()}
        self.signature, self.needs = lists.pop("signature"), lists.pop("needs")
        self.order = lists.pop("order", [])
        self.conventions = dict(term.split("=") for term in lists.pop("conventions", []))
        self.headers = lists

    def columns(self, table: Table) -> dict[str, int]:
        """Empty if it is another export."""
        found = match_columns(table.header or [], self.headers)
        known = all(role in found for role in self.signature)
        if self.mark and not known and (marked := self._marked(table)):
            return {role: index for index, role in enumerate(marked) if index < table.width}
        if not known:
            return {}
        # Of two columns for a role, such as money and units, one may not have been kept.
        kept = [
            name * bool("".join(table.sample(i)).strip("0."))
            for i, name in enumerate(table.header or [])
        ]
        return found | match_columns(kept, self.headers)

    def _marked(self, table: Table) -> list[str]:
        """In any language, the columns keep their order and one of them has a telling text."""
        role, _, pattern = self.mark.partition(" ")
        index = self.order.index(role)
        cells = table.sample(index) if table.width > index + 4 else []
        return self.order if cells and all(re.search(pattern, cell) for cell in cells) else []


_TRACKERS = [Tracker(*section) for section in read_sections("trackers.txt").items()]
HEADERS = {f"{t.name} {role}": t.headers[role] for t in _TRACKERS for role in t.signature}


def recognise(table: Table, log: str) -> tuple[Tracker | None, dict[str, int]]:
    """`log` is poker or bets."""
    found = ((tracker, tracker.columns(table)) for tracker in _TRACKERS if tracker.log == log)
    return next(((tracker, columns) for tracker, columns in found if columns), (None, {}))
