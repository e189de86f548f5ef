"""The hash that fixes a seed before the bets. In a chain it is the previous round's seed."""

from hashlib import sha256
from typing import Literal

from oddsmith.crash.layout import Layout


def is_hash(text: str) -> bool:
    return (
        len(text) == 64
        and text.isascii()
        and not text.encode().translate(None, b"0123456789abcdef")
    )


def commit(seed: str, as_bytes: bool) -> str:
    return sha256(bytes.fromhex(seed) if as_bytes else seed.encode()).hexdigest()


def commitments(layout: Layout, seed: str) -> dict[str, Literal["text", "bytes"]]:
    """Each hash that commits to the seed under this layout, with the seed's form in it."""
    found: dict[str, Literal["text", "bytes"]] = {}
    if layout.commitment != "bytes":
        found[commit(seed, as_bytes=False)] = "text"
    if layout.commitment != "text" and spells_bytes(seed):
        found[commit(seed, as_bytes=True)] = "bytes"
    return found


def commits_to(digest: str | None, seed: str) -> bool:
    """In either form, which needs no scheme."""
    forms = (False, True) if spells_bytes(seed) else (False,)
    return any(digest == commit(seed, as_bytes) for as_bytes in forms)


def spells_bytes(text: str) -> bool:
    try:
        return len(bytes.fromhex(text)) * 2 == len(text)
    except ValueError:
        return False
