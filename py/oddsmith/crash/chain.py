"""Hash chains. SHA-256 of a round's seed is the seed of the round before, so a chain can be
followed back in time and never forward."""

from binascii import hexlify, unhexlify
from collections.abc import Collection, Iterator
from hashlib import sha256
from itertools import islice, repeat
from typing import NamedTuple

from oddsmith.crash.layout import Layout, Part, Round
from oddsmith.crash.multiplier import Cents, cents_of, multipliers, sign
from oddsmith.work import Work

_STEPS_PER_YIELD = 2_000  # a multiple of four, for `_leap`
_LEAPS_FROM = 20_000  # steps: a shorter walk does not repay the preparation
_ROUNDS_PER_YIELD = 2_000
_digest = type(sha256()).digest


class Listing(NamedTuple):
    """Newest first."""

    links: list[bytes]  # the seeds in the form that the chain hashes; see `seed_of`
    cents: list[Cents]


class Reached(NamedTuple):
    steps: int
    seed: str


def link_of(layout: Layout, seed: str) -> bytes:
    return bytes.fromhex(seed) if layout.commitment == "bytes" else seed.encode()


def seed_of(layout: Layout, link: bytes) -> str:
    return link.hex() if layout.commitment == "bytes" else link.decode()


def seeds_of(layout: Layout, links: list[bytes]) -> list[str]:
    return list(map(bytes.hex if layout.commitment == "bytes" else bytes.decode, links))


def earlier_links(layout: Layout, link: bytes, count: int) -> list[bytes]:
    """The `count` links before this one."""
    links = [link]
    # The list feeds on what is appended to it, so the whole loop runs without the interpreter.
    hashed: Iterator[bytes] = map(_digest, map(sha256, links))
    links.extend(islice(hashed if layout.commitment == "bytes" else map(hexlify, hashed), count))
    del links[0]
    return links


def walk(layout: Layout, seed: str, wanted: Collection[bytes], most: int) -> Work[Reached | None]:
    """The first earlier link that is wanted, within `most` steps."""
    link, start = link_of(layout, seed), 0
    if len(wanted) == 1 and most > _LEAPS_FROM:
        link, start = yield from _approach(layout, link, next(iter(wanted)), most)
    for done in range(start, most, _STEPS_PER_YIELD):
        links = earlier_links(layout, link, min(_STEPS_PER_YIELD, most - done))
        for steps, link in enumerate(links, done + 1):
            if link in wanted:
                return Reached(steps, seed_of(layout, link))
        yield (done + len(links)) / most
    return None


def _approach(layout: Layout, link: bytes, goal: bytes, most: int) -> Work[tuple[bytes, int]]:
    """Leaps to just short of the goal or the limit, and gives that link and the steps to it.

    A leap that passes the goal lands on one of the links just before it, so the links in between
    need be neither kept nor compared.
    """
    beyond = {goal, *earlier_links(layout, goal, _STEPS_PER_YIELD - 1)}
    done = 0
    while done + _STEPS_PER_YIELD <= most and (landing := _leap(layout, link)) not in beyond:
        link, done = landing, done + _STEPS_PER_YIELD
        yield done / most
    return link, done


def _leap(layout: Layout, link: bytes) -> bytes:
    """`_STEPS_PER_YIELD` steps. In WebAssembly the loop itself is a cost, so it is unrolled."""
    sha, digest, text = sha256, _digest, hexlify
    if layout.commitment == "bytes":
        for _ in range(_STEPS_PER_YIELD // 4):
            link = digest(sha(digest(sha(digest(sha(digest(sha(link))))))))
    else:
        for _ in range(_STEPS_PER_YIELD // 2):
            link = text(digest(sha(text(digest(sha(link))))))
    return link


def list_rounds(layout: Layout, newest: Round, count: int, end: str | None) -> Work[Listing]:
    """`count` rounds from `newest` back, or only those after the hash `end`."""
    listing = Listing([], [])
    link, stop = link_of(layout, newest.seed), end and link_of(layout, end)
    for done in range(0, count, _ROUNDS_PER_YIELD):
        *links, link = [link, *earlier_links(layout, link, min(_ROUNDS_PER_YIELD, count - done))]
        ended = bool(stop) and stop in links
        if stop and ended:
            del links[links.index(stop) :]
        listing.links.extend(links)
        listing.cents.extend(_multipliers(layout, links, (newest.round or 0) - done))
        if ended:
            break
        yield len(listing.cents) / count
    return listing


def _multipliers(layout: Layout, links: list[bytes], first_number: int) -> list[Cents]:
    keys, messages = (_spell(layout, p, links) for p in (layout.key_parts, layout.message_parts))
    if keys is not None and messages is not None:
        return cents_of(layout, sign(layout, keys, messages))
    rounds = [Round(seed_of(layout, link), first_number - i) for i, link in enumerate(links)]
    return multipliers(layout, rounds)


def _spell(
    layout: Layout, template: tuple[Part, ...], links: list[bytes]
) -> Iterator[bytes] | None:
    """A short cut for the templates that real chains use: the seed alone, or the salt alone."""
    as_bytes = layout.commitment == "bytes"
    if template == (Part("salt", ""),):
        return repeat(layout.salt.encode(), len(links))
    if template == (Part("seed", ""),):
        return map(hexlify, links) if as_bytes else iter(links)
    if template == (Part("seed", "bytes"),):
        return iter(links) if as_bytes else map(unhexlify, links)
    return None
