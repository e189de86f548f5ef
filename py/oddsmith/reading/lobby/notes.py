"""Headings, and a lobby's notes.

A note is a whole line of a lobby's own words and numbers: `Players left: 27`, `Table 2`,
`Totals 8000`. What it states is kept for a cross-check.
"""

import re

from oddsmith.reading.vocabulary import summary_of, vocabularies

LOBBY_COLUMNS = vocabularies("lobby")["lobby columns"]
LOBBY_NOTES = vocabularies("lobby")["lobby notes"]

LONGEST_LINE = 300  # of one player or one prize
FIGURE = re.compile(
    r"[$€£]?[0-9]+(?:[.,'][0-9]+| [0-9]{3}(?![0-9]))*(?:[kкmм]\b| ?%)?", re.IGNORECASE
)

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W\d_]+)*")
_NUMERAL = re.compile(r"[0-9]+(?:[a-fkкmм]|-?(?:bb|max|handed))", re.IGNORECASE)
_DATE = re.compile(r"(?:\d{4}-\d\d-\d\d|[0-3]?\d[./][0-3]?\d[./]20\d\d)(?: [0-9:]{4,8})?")


def is_heading(text: str) -> bool:
    """Only the names of columns, or cells without a figure of which two are such names."""
    if not any(map(str.isalpha, text := text[:LONGEST_LINE])):
        return False
    if LOBBY_COLUMNS.meaning(text) or all(map(LOBBY_COLUMNS.meaning, _WORD.findall(text))):
        return True
    named = filter(LOBBY_COLUMNS.meaning, re.split(r"[\t;|,]", text))
    return not re.search(r"[0-9]", text) and len(list(named)) > 1


def kind_of_note(text: str) -> str | None:
    """What the words speak of, if they are all a lobby's."""
    if len(text) > LONGEST_LINE:
        return None
    if _DATE.fullmatch(text):
        return "other"
    said = [w for w in _WORD.findall(text) if not (w.isdecimal() or _NUMERAL.fullmatch(w))]
    if not said:
        return None
    if LOBBY_NOTES.meaning(said[0]) == "table":
        said = [word for word in said if len(word) > 1]  # Table A
    ideas = set(map(LOBBY_NOTES.meaning, said))
    if "event" in ideas and not re.match(r"[#№]?[0-9]", text):
        return "other"
    summary = summary_of(" ".join(said)) if all(map(str.isalpha, said)) else None
    if None in ideas or "hint" in ideas:
        return summary
    if ideas == {"filler"} and said[-1].lower() in ("play", "игре"):
        return summary or "total"
    counts = ideas - {"filler", "players"}
    if counts == {"left"} and "time" not in text.lower():
        return "left"
    if counts == {"paid"} and not summary:
        return "paid"
    if not counts:
        return "players" if "players" in ideas else summary
    if re.match(r"[0-9]+\W+\w+\W+[0-9]", text):  # a rank, a name and a figure
        return None
    return "prizes" if counts == {"prizes"} else "table" if counts == {"table"} else "other"


def statements(note: str) -> list[tuple[str, str]]:
    """Each figure with its kind: `Players: 3/120, average 3,333` or `3 players left`."""
    figures, labels = FIGURE.findall(note), FIGURE.split(note)
    if figures and not _WORD.search(labels[0]):
        return [(kind_of_note(note) or "", figures[0])]
    found, kind = [], ""
    for label, figure in zip(labels, figures, strict=False):
        if _WORD.search(label) or kind != "total":  # a table's total row has several figures
            kind = kind_of_note(label) or ""
        found.append((kind, figure))
    return found


def sounds_like_a_note(name: str) -> bool:
    """One of several words is a lobby's, or the only word casts doubt."""
    ideas = list(map(LOBBY_NOTES.meaning, _WORD.findall(name)))
    return bool(set(ideas) - {None, "filler"}) if len(ideas) > 1 else ideas == ["hint"]
