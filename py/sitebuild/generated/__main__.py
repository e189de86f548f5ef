"""Writes every generated file."""

from pathlib import Path

from sitebuild.generated import functions, reference, reply_types


def contents() -> dict[Path, str]:
    return {module.PATH: module.text() for module in (functions, reference, reply_types)}


if __name__ == "__main__":
    for path, text in contents().items():
        path.write_text(text, encoding="utf-8", newline="\n")
