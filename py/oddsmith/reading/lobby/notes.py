"""A lobby's own words. A note is a line of nothing else: `Players left: 27`, `Table 2`."""

import re

from oddsmith.reading.lobby.paste import LONGEST_LINE, Line
from oddsmith.reading.numbers import without_unit
from oddsmith.reading.vocabulary import summary_of, vocabularies

COLUMNS, _NOTES = (vocabularies("lobby")[subject] for subject in ("lobby columns", "lobby notes"))

FIGURE = re.compile(r"(?i)[$€£]?[0-9]+(?:[.,'][0-9]+| [0-9]{3}(?![0-9]))*(?:[kкmм]\b| ?%)?")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W\d_]+)*")
_NUMERAL = re.compile(r"(?i)[0-9]+(?:[a-fhkкmмч]|-?(?:bb|max|handed))?")
_DATE = re.compile(r"(?:\d{4}-\d\d-\d\d|[0-3]?\d[./][0-3]?\d[./]20\d\d)(?: [0-9:]{4,8})?")


def role_of(header: str) -> str | None:
    return COLUMNS.meaning(without_unit(header) or header)


def is_header(line: Line) -> bool:
    """Cells without a figure, of which one names a column, or only the names of columns."""
    if line.cells:
        return any(map(role_of, line.cells)) and not any(map(FIGURE.fullmatch, line.cells))
    if (text := line.text[:LONGEST_LINE])[-1:].isdigit():
        return False
    words = _WORD.findall(text)
    return bool(COLUMNS.meaning(text) or (words and all(map(COLUMNS.meaning, words))))


def kind_of_note(text: str) -> str | None:
    """What the words speak of, if they are all a lobby's and could be nobody's name."""
    if len(text) > LONGEST_LINE or not any(map(str.isalpha, text)):
        return "other" if _DATE.fullmatch(text) else None
    said = [word for word in _WORD.findall(text) if not _NUMERAL.fullmatch(word)]
    said = [word for word in said if len(word) > 1]  # Table A
    ideas = set(map(_NOTES.meaning, said))
    summary = summary_of(" ".join(said)) if said and all(map(str.isalpha, said)) else None
    subjects = ideas - {"filler", "hint", "players"}
    if None in ideas or not (subjects or "players" in ideas):
        return summary
    if subjects == {"left"} and "hint" not in ideas:
        return "left"
    if subjects <= {"paid", "prizes"}:
        return "prizes" if "prizes" in subjects else "paid" if subjects else summary or "players"
    could_be_a_name = len(said) == 1 and re.match(r"[0-9]+\W+\w+\W+[0-9]", text)  # after a rank
    if subjects == {"numbered"} and len(said) == 1:
        could_be_a_name = re.search(r"[0-9]{3}|[0-9][kк]", text)  # `Day 2`, but `Day 5000`
    if subjects == {"forced"} and len(said) == 1:
        could_be_a_name = re.fullmatch(r"\D+[0-9][0-9., ]{3,}", text)  # and not `Blinds 100/200`
    return None if could_be_a_name else "numbered" if subjects == {"numbered"} else "other"


def statements(note: str) -> list[tuple[str, str]]:
    """Each figure with its kind: `Players left: 3/120, average 3,333` or `3 players left`."""
    figures, labels = FIGURE.findall(note), FIGURE.split(note)
    if figures and not _WORD.search(labels[0]):
        return [(kind_of_note(note) or "", figures[0])]
    found, kind = [], ""
    for label, figure in zip(labels, figures, strict=False):
        if _WORD.search(label) or kind != "total":  # a table's total row has several figures
            kind = kind_of_note(label) or ""
        found.append((kind, figure))
    return found


def has_lobby_word(text: str) -> bool:
    return bool(set(map(_NOTES.meaning, _WORD.findall(text))) - {None, "filler"})


def is_title(name: str) -> bool:
    """`Big` and `The Daily Hot` name tournaments, and `Big Mike` a player."""
    said = [word for word in _WORD.findall(name) if _NOTES.meaning(word) != "filler"]
    return bool(vocabularies("lobby")["lobby titles"].meaning(" ".join(said)))


def is_note_above(line: Line, header: Line) -> bool:
    """For a line above the list that is no entry of it."""
    return line.number < header.number or (has_lobby_word(line.text) and not line.cells)


def after_label(text: str) -> str:
    """A whole list may follow its name: `Stacks: 500 300 200`."""
    label, _, rest = text.partition(":")
    return rest.strip() if rest and is_header(Line(0, label)) else text
