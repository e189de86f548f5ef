"""The files of HoldemResources Calculator: payout structures, and a hand's `settings.json`.

Each is known by its keys and read by them alone, since both hold other lists of numbers.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.lobby.paste import Paste, check_length
from oddsmith.reading.lobby.payout_lines import Tier, one_each, read_places
from oddsmith.reading.numbers import Number, Quantity, plain, read_number
from oddsmith.reading.players import Players
from oddsmith.work import Work, each

_NAME = "HoldemResources Calculator"
_DEEPEST_FOLDER = 10
_HUNDREDTHS = 100  # of a chip: the unit of the table's stacks, but not of the other tables'


class Structure(NamedTuple):
    tiers: list[Tier]
    chips: float | None = None
    bounty_paid: float | None = None


def is_hrc(document: Any) -> bool:
    keys = {"handdata", "eqmodel", "structures", "folders"}
    return isinstance(document, dict) and bool(keys & document.keys())


def read_structure(document: Any, paste: Paste) -> Work[Structure | None]:
    """Also one that stands alone, or just its `{"1": 900, "2": 600}`. None for other JSON."""
    found = list(_structures(document))
    prizes = found[0]["prizes"] if found else None
    if prizes and not (isinstance(prizes, list) and isinstance(prizes[0], dict | list)):
        if len(found) > 1:
            paste.warn("first_structure_used", count=len(found), text=str(found[0].get("name", "")))
        paste.account.format = _NAME if is_hrc(document) else None
        chips = float(_amount(found[0].get("chips"))) or None
        return Structure((yield from _tiers(prizes, paste)), chips, _bounty_paid(found[0]))
    if isinstance(document, dict) and document and all(map(read_places, document)):
        return Structure((yield from _tiers(document, paste)))
    if is_hrc(document):
        raise InputError("file_without_prizes")
    return None


def read_players(document: dict[str, Any], most: int, paste: Paste) -> Players:
    hand, model = _part(document, "handdata"), _part(document, "eqmodel")
    structure, kind = _part(model, "structure"), _bounty_type(_part(model, "structure"))
    stacks, others = _amounts(hand.get("stacks"), most), _amounts(model.get("otherstacks"), most)
    if not stacks:
        raise InputError("file_without_stacks")
    # Scripts that write these files may leave the stacks in whole chips, and the total shows it.
    stated = _amount(structure.get("chips"))
    if abs(sum(stacks + others) - stated) > stated / 1000:
        stacks = [stack / _HUNDREDTHS for stack in stacks]
    paste.check_total(
        [Number(stated)] if stated and others else [], sum(stacks + others, Decimal())
    )
    average = _amount(structure.get("bounty") if kind == "KO" else model.get("otheravgbounty"))
    heads = _amounts(hand.get("bounties"), most) if kind == "PKO" else [average] * len(stacks)
    paid = kind in ("KO", "PKO") and any(heads)
    if paid and len(heads) != len(stacks):
        raise InputError("bounty_missing", row=min(len(heads), len(stacks)) + 1)
    paste.account.format = _NAME
    paste.close(stacks + others)
    return Players(
        list(map(plain, stacks)),
        other_stacks=list(map(plain, others)) or None,
        bounties=list(map(plain, heads)) if paid else None,
        bounty_pool=float(sum(heads) + average * len(others)) if paid and average else None,
    )


def _structures(node: Any, depth: int = _DEEPEST_FOLDER) -> Iterator[dict[str, Any]]:
    if isinstance(node, list) and depth:
        for child in node:
            yield from _structures(child, depth - 1)
    elif isinstance(node, dict) and depth:
        if node.get("prizes") and isinstance(node["prizes"], dict | list):
            yield node
        for key in ("eqmodel", "structure", "structures", "folders"):
            yield from _structures(node.get(key), depth - 1)


def _tiers(prizes: dict[str, Any] | list[Any], paste: Paste) -> Work[list[Tier]]:
    """A place that a structure skips takes the prize listed above it."""
    if isinstance(prizes, list):
        return one_each([str(prize) for prize in prizes])
    places = yield from each(read_places, list(prizes))
    tiers = []
    for row, (span, (key, prize)) in enumerate(zip(places, prizes.items(), strict=True), 1):
        if not span or not isinstance(prize, str):
            raise InputError("not_a_payout", row=row, text=key)
        tiers.append(Tier(*span, prize))
    tiers.sort()
    gaps = [i for i, following in enumerate(tiers[1:]) if following.first > tiers[i].last + 1]
    for index in gaps:
        tiers[index] = tiers[index]._replace(last=tiers[index + 1].first - 1)
    if gaps:
        paste.warn("structure_gaps")
    return tiers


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
    check_length(len(raw), most)
    return list(map(_amount, raw))
