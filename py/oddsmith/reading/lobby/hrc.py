"""The files of HoldemResources Calculator: payout structures, and a hand's `settings.json`.

Each is known by its keys and read by them alone, since both hold other lists of numbers.
"""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.json_rows import read_json
from oddsmith.reading.lobby.paste import Paste
from oddsmith.reading.lobby.payout_lines import Tier, read_places
from oddsmith.reading.numbers import Number, Quantity, plain, read_number
from oddsmith.reading.players import Players

_NAME = "HoldemResources Calculator"
_DEEPEST_FOLDER = 10
_HUNDREDTHS = 100  # of a chip: the unit of the table's stacks, but not of the other tables'


class Structure(NamedTuple):
    tiers: list[Tier]
    chips: float | None = None
    bounty_paid: float | None = None


def read_structure(text: str, paste: Paste) -> Structure | None:
    """Also one that stands alone, or just its `{"1": 900, "2": 600}`. None for other JSON."""
    document, paste.mark = read_json(text), "."
    paste.account.format = _NAME if _is_hrc(document) else None
    if found := list(_structures(document)):
        chosen = found[paste.which_of([str(structure.get("name", "")) for structure in found])]
        chips = float(_amount(chosen.get("chips"))) or None
        tiers = _tiers(chosen["prizes"])  # HRC writes only the first of the places that pay alike
        filled = [it._replace(last=max(it.last, below.first - 1)) for it, below in pairwise(tiers)]
        return Structure(filled + tiers[-1:], chips, _bounty_paid(chosen))
    if isinstance(document, dict) and document and all(map(read_places, document)):
        return Structure(_tiers(document))
    if _is_hrc(document):
        raise InputError("file_without_prizes")
    return None


def read_players(text: str, most: int, paste: Paste) -> Players | None:
    """None for other JSON."""
    if not _is_hrc(document := read_json(text)):
        return None
    hand, model = _part(document, "handdata"), _part(document, "eqmodel")
    structure, kind = _part(model, "structure"), _bounty_type(_part(model, "structure"))
    stacks, others = _amounts(hand.get("stacks"), most), _amounts(model.get("otherstacks"), most)
    level = _amounts(hand.get("blinds"), most)
    if not stacks:
        raise InputError("file_without_stacks")
    # Scripts that write these files may leave the stacks in whole chips, and the total shows it.
    stated = _amount(structure.get("chips"))
    if abs(sum(stacks + others) - stated) > stated / 1000:
        stacks, level = ([it / _HUNDREDTHS for it in amounts] for amounts in (stacks, level))
    if stated and others:
        paste.hold_to("unlike_stated_total", [Number(stated)], sum(stacks + others, Decimal()))
    average = _amount(structure.get("bounty") if kind == "KO" else model.get("otheravgbounty"))
    heads = _amounts(hand.get("bounties"), most) if kind == "PKO" else [average] * len(stacks)
    paid = kind in ("KO", "PKO") and any(heads)
    if paid and len(heads) != len(stacks):
        raise InputError("bounty_missing", row=min(len(heads), len(stacks)) + 1)
    paste.account.format = _NAME
    paste.close(stacks + others)
    big, small, ante = map(plain, [*level, Decimal(), Decimal(), Decimal()][:3])
    ante_from = "everyone" if hand.get("anteType", "REGULAR") == "REGULAR" else "big_blind"
    return Players(
        list(map(plain, stacks)),
        blinds=(small, big, ante, ante_from) if big else None,
        other_stacks=list(map(plain, others)) or None,
        bounties=list(map(plain, heads)) if paid else None,
        bounty_pool=float(sum(heads) + average * len(others)) if paid and average else None,
    )


def _structures(node: Any, depth: int = _DEEPEST_FOLDER) -> Iterator[dict[str, Any]]:
    if isinstance(node, list) and depth:
        for child in node:
            yield from _structures(child, depth - 1)
    elif isinstance(node, dict) and depth:
        prizes = node.get("prizes")
        if prizes and (
            isinstance(prizes, dict) or (isinstance(prizes, list) and isinstance(prizes[0], str))
        ):
            yield node
        for key in ("eqmodel", "structure", "structures", "folders"):
            yield from _structures(node.get(key), depth - 1)


def _tiers(prizes: dict[str, Any] | list[Any]) -> list[Tier]:
    tiers: list[Tier] = []
    for place, prize in prizes.items() if isinstance(prizes, dict) else enumerate(prizes, 1):
        if not (span := read_places(str(place))) or not isinstance(prize, str):
            raise InputError("not_a_payout", row=len(tiers) + 1, text=str(place))
        tiers.append(Tier(*span, prize))
    return sorted(tiers)


def _is_hrc(document: Any) -> bool:
    keys = {"handdata", "eqmodel", "structures", "folders"}
    return isinstance(document, dict) and bool(keys & document.keys())


def _bounty_type(structure: dict[str, Any]) -> str:
    return str(structure.get("bountyType")).upper()


def _bounty_paid(structure: dict[str, Any]) -> float | None:
    if _bounty_type(structure) != "PKO":
        return 1 if _bounty_type(structure) == "KO" else None
    if (share := _amount(structure.get("progressiveFactor", "0.5"))) > 1:
        raise InputError("share_above_maximum", value=float(share), limit=1)
    return float(share)


def _part(node: dict[str, Any], key: str) -> dict[str, Any]:
    part = node.get(key)
    return part if isinstance(part, dict) else {}


def _amount(raw: object) -> Decimal:
    value = read_number(raw or 0, Quantity.MONEY, ".").value
    if value < 0:
        raise InputError("below_minimum", value=float(value), limit=0)
    return value


def _amounts(raw: object, most: int) -> list[Decimal]:
    if not isinstance(raw := raw or [], list):
        raise InputError("not_a_list")
    if len(raw) > most:
        raise InputError("too_many", limit=most, count=len(raw))
    return list(map(_amount, raw))
