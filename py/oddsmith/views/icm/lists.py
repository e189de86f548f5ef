"""Pasted stacks and payouts as rows of text to edit, and what else a paste fills in."""

from collections import Counter
from decimal import Decimal
from itertools import groupby
from typing import Any

from oddsmith.errors import InputError
from oddsmith.icm.call_spot import CallSpot, spot_in, with_hand
from oddsmith.icm.played_spot import check_solvable
from oddsmith.icm.prizes import Payouts
from oddsmith.messages import Value
from oddsmith.poker.hand import Action, Hand
from oddsmith.reading.players import Players
from oddsmith.views.icm.tournament import View


def stacks_view(listed: Players) -> View:
    """A row's `key` names its player in other fields: the name if that is enough, else the row."""
    names = listed.given_names or [""] * len(listed.stacks)
    uses = Counter(name.casefold() for name in listed.names)
    keys = [
        name if name and uses[name.casefold()] == 1 and not name.isdigit() else str(row)
        for row, name in enumerate(names, 1)
    ]
    chips = [as_typed(stack) + "bb" * listed.in_blinds for stack in listed.stacks]
    bounties = [_as_money(head, listed.currency) for head in listed.bounties or ()]
    hand, first = listed.played_hand()
    carry = _hand_carry(hand, first - 1, keys) if hand else {}
    if listed.blinds:  # of a solver's file, which lists the big blind last
        carry["ante_from"] = listed.blinds[3]
        carry |= zip(
            ("small_blind", "big_blind", "ante"), map(as_typed, listed.blinds[:3]), strict=True
        )
        carry["big_blind_player"] = keys[-1]
    if others := listed.other_stacks or []:
        carry["other_stacks"] = others
    if others or listed.players_left:
        left = listed.players_left or len(names) + len(others)
        carry["players_left"] = str(left) if left > len(names) else ""
        total = listed.total_chips or (others and sum(listed.stacks + others))
        carry |= {"total_chips": as_typed(total) if total else "", "average_stack": ""}
    if listed.bounty_pool:
        carry["bounty_pool"] = as_typed(round(listed.bounty_pool, 8))
    numbers = map(str, range(1, len(names) + 1))
    rows = list(zip(keys, numbers, names, chips, bounties or [""] * len(names), strict=True))
    if hand:  # some rooms list the seats out of order
        dealt = [first - 1 + player for player in hand.order]
        start, seated = dealt.index(min(dealt)), list(rows)
        for seat, player in zip(sorted(dealt), dealt[start:] + dealt[:start], strict=True):
            rows[seat] = seated[player]
    return {
        "rows": rows,
        "is_hand": listed.one_table,
        "carry": carry,
        "cautions": _cautions(listed),
    }


def _cautions(listed: Players) -> dict[str, list[View]]:
    """What the tools would say of the text and cannot say of its rows, by what it bears on.

    Each holds while the fields under `unless` are as the paste left them.
    """
    found: dict[str, list[View]] = {}

    def add(purpose: str, code: str, field: str | None, *unless: str, **values: Value) -> None:
        caution = {"code": code, "field": field, "values": values, "unless": unless}
        found.setdefault(purpose, []).append(caution)

    def warn_of_call(code: str, field: str | None = None, **values: Value) -> None:
        add("call", code, field, "hero", "villain", **values)

    hand, first = listed.played_hand()
    if listed.one_table:
        add("field", "one_table_only", "players_left", "players_left")
        try:
            with_hand(CallSpot(), hand, first - 1, len(listed.stacks), warn_of_call)
        except InputError as error:
            add("no_call", error.code, error.field, "hero", "villain", **error.values)
    if hand:
        try:
            check_solvable(hand)
        except InputError as error:
            add("no_solve", error.code, error.field)
    return found


def _hand_carry(hand: Hand, first: int, keys: list[str]) -> dict[str, Any]:
    """`first` is the index of the hand's first seat among the listed players."""
    spot = spot_in(hand, first)
    players = {
        "hero": spot.hero,
        "villain": spot.villain,
        "third_player": spot.third_player,
        "small_blind_player": spot.small_blind_player,
        "big_blind_player": spot.big_blind_player,
    }
    amounts = {
        "small_blind": spot.small_blind,
        "big_blind": spot.big_blind,
        "ante": spot.ante,
        "hero_bet": spot.hero_bet,
    }
    folded = {
        keys[player]: as_typed(float(bet)) for player, bet in (spot.folded_bets or {}).items()
    }
    dealt = {first + player for player in hand.order}
    others = {
        "ante_from": spot.ante_from,
        "hand": spot.cards,
        "folded_bets": folded,
        "sitting_out": [key for row, key in enumerate(keys) if row not in dealt],
    }
    return (
        {name: keys[player] for name, player in players.items() if player is not None}
        | {name: as_typed(float(chips)) for name, chips in amounts.items() if chips is not None}
        | {name: value for name, value in others.items() if value}
        | {"line": [{"player": keys[first + it.player]} | _move(it, hand) for it in hand.preflop]}
    )


def _move(action: Action, hand: Hand) -> View:
    """As `preflop.line` takes it."""
    if action.all_in:
        return {"move": "all_in"}
    if action.kind == "raise":
        return {"move": "raise", "to": action.to / hand.big_blind}
    return {"move": "fold" if action.kind == "fold" else "call"}


def payouts_view(written: Payouts) -> View:
    rows, last = [], 0
    for prize, run in groupby(written.prizes):
        first, last = last + 1, last + len(list(run))
        places = f"{first}-{last}" if last > first else str(first)
        rows.append([places, _as_money(prize, written.currency) + "%" * written.percent])
    carry = {"structure_chips": as_typed(written.total_chips)} if written.total_chips else {}
    if written.bounty_paid is not None:
        carry["bounty_paid"] = f"{written.bounty_paid * 100:g}"
    return {"rows": rows, "carry": carry}


def _as_money(amount: float | Decimal, currency: str) -> str:
    text = as_typed(amount)
    if currency and len(text.partition(".")[2]) == 1:
        text += "0"
    return f"${text}" if currency == "$" else f"{text} {currency}".strip()


def as_typed(value: float | Decimal) -> str:
    """Never with three decimals, which could be read as thousands."""
    whole, _, part = f"{Decimal(str(value)):f}".partition(".")
    part = part.rstrip("0")
    return f"{whole}.{part}{'0' * (len(part) == 3)}" if part else whole
