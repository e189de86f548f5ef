"""Internal: the generated card tables, loaded on first use, and each language's words."""

from pathlib import Path

LANGUAGES = ("en", "ru", "pt", "it", "es", "de")  # an earlier one's term is the better match


def read_bytes(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()


def read_words() -> dict[str, dict[str, dict[str, str]]]:
    """The terms as written, by subject, language and idea."""
    # Not configparser or tomllib, which would slow every first answer.
    subjects: dict[str, dict[str, dict[str, str]]] = {}
    for language in LANGUAGES:
        text = (Path(__file__).with_name("words") / f"{language}.txt").read_text("utf-8")
        for section in text.replace("\n    ", " ").split("\n[")[1:]:
            subject, *lines = section.split("\n")
            entries = (line.partition(": ") for line in lines if line and line[0] != "#")
            ideas = {idea: terms for idea, _, terms in entries}
            subjects.setdefault(subject.removesuffix("]"), {})[language] = ideas
    return subjects
