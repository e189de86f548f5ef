"""Internal: the generated card tables, loaded on first use, and each language's words."""

from pathlib import Path

LANGUAGES = ("en", "ru", "pt", "it", "es", "de", "fr")  # an earlier one's term matches better


def read_bytes(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


def read_words(topic: str) -> dict[str, dict[str, dict[str, str]]]:
    """The terms of `words/<topic>/` as written, by subject, language and idea.

    Under a subject, each idea has its terms, best first. A term listed twice means its first idea.
    """
    subjects: dict[str, dict[str, dict[str, str]]] = {}
    files = (Path(__file__).parent / "words" / topic).glob("*.txt")
    for language in sorted((path.stem for path in files), key=LANGUAGES.index):
        for subject, ideas in read_sections(f"words/{topic}/{language}.txt").items():
            subjects.setdefault(subject, {})[language] = ideas
    return subjects


def read_sections(name: str) -> dict[str, dict[str, str]]:
    """A file's `key: value` lines, under each `[title]`. An indented line goes on with the last."""
    # Not configparser or tomllib, which would slow every first answer.
    text, sections = (Path(__file__).parent / name).read_text("utf-8"), {}
    for section in ("\n" + text).replace("\n    ", " ").split("\n[")[1:]:
        title, *lines = section.split("\n")
        entries = (line.partition(": ") for line in lines if line and line[0] != "#")
        sections[title.removesuffix("]")] = {key: value for key, _, value in entries}
    return sections
