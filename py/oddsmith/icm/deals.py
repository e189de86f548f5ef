"""Three ways to split the prizes, in exact fractions, each rounded so that it sums exactly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from operator import add, mul
from typing import NamedTuple

from oddsmith.errors import InputError, Warn
from oddsmith.icm import recursion
from oddsmith.icm.equity import equities
from oddsmith.icm.tournament import Tournament
from oddsmith.work import Work

# Shares closer than this part of the pool are equal, under each way of computing ICM.
_DECIMAL_NOISE = Fraction(1, 10**50)
_FLOAT_NOISE = Fraction(1, 10**14)
_DIGITS = 60
_CENT = Fraction(1, 100)


class Deduction(NamedTuple):
    """An amount, or a share of the prizes and bounties left."""

    value: Fraction = Fraction()
    of_pool: bool = False
    currency: str = ""  # if it was written with one

    def amount(self, pool: Fraction, step: Fraction) -> Fraction:
        """A share is rounded down to the step."""
        return pool * self.value // step * step if self.of_pool else self.value


@dataclass(frozen=True)
class DealTerms:
    step: Fraction
    set_aside: Deduction
    tip: Deduction
    offer: Mapping[int, Fraction] | Sequence[Decimal] | None  # by player, or one for each


@dataclass(frozen=True)
class Deal:
    shares: dict[str, list[Fraction]]  # by method: icm, chip_chop, even and perhaps offer
    total: Fraction
    set_aside: Fraction
    tip: Fraction
    locked: Fraction  # the least and the most that playing on could pay, less their part of the tip
    first: Fraction
    unoffered: Fraction  # what the offer's own amounts leave of the total


def make_deal(tournament: Tournament, terms: DealTerms, warn: Warn) -> Work[Deal]:
    """Bounties are split by chips under ICM and in a chip chop, and equally in an even split."""
    for field, taken in (("set_aside", terms.set_aside), ("tip", terms.tip)):
        if taken.currency and taken.value:
            tournament.check_in_money("amount_needs_money", field)
    stacks, step = [Fraction(repr(stack)) for stack in tournament.listed], terms.step
    prizes = [Fraction(prize) for prize in tournament.exact_prizes]
    prizes += [Fraction()] * (len(stacks) - len(prizes))
    # Twelve digits undo the rounding in a sum of floats.
    bounties = Fraction(f"{tournament.bounties.pool if tournament.bounties else 0:.12g}")
    pool = sum(prizes, bounties)
    set_aside, tip = terms.set_aside.amount(pool, step), terms.tip.amount(pool, step)
    if set_aside > (most := max(prizes[0] - prizes[1], Fraction())):
        raise InputError("set_aside_too_large", "set_aside", limit=float(most))
    if (total := pool - set_aside - tip) < 0:
        raise InputError("tip_too_large", "tip", limit=float(pool - set_aside))
    prizes[0] -= set_aside
    kept = total / (total + tip) if tip else Fraction(1)
    prizes, bounties = [prize * kept for prize in prizes], bounties * kept

    icm, noise = yield from _icm(stacks, prizes)
    icm = list(map(add, icm, _in_proportion(bounties, stacks)))
    locked, first = min(prizes), max(prizes) + bounties
    by_chips = _in_proportion(total - locked * len(stacks), stacks)
    shares = {
        "icm": rounded(icm, stacks, step, noise * total),
        "chip_chop": rounded([locked + share for share in by_chips], stacks, step),
        "even": rounded([total / len(stacks)] * len(stacks), stacks, step),
    }
    offer = _by_player(terms.offer, len(stacks))
    unoffered = total - sum(offer.values())
    if terms.offer is not None:
        if rest := [player for player in range(len(stacks)) if player not in offer]:
            split = _in_proportion(max(unoffered, Fraction()), [icm[player] for player in rest])
            split = rounded(split, [stacks[player] for player in rest], step, noise * total)
            offer |= dict(zip(rest, split, strict=True))
        shares["offer"] = [offer[player] for player in range(len(stacks))]
        if (offered := sum(shares["offer"])) != total:
            warn("offer_total", "offer", value=float(offered), total=float(total))
    if tip:
        locked, first = locked // _CENT * _CENT, -(-first // _CENT) * _CENT
    deal = Deal(shares, total, set_aside, tip, locked, first, unoffered)
    _warn_of_unfair_shares(deal, warn)
    return deal


def _by_player(
    offer: Mapping[int, Fraction] | Sequence[Decimal] | None, players: int
) -> dict[int, Fraction]:
    """Players whom an offer leaves out split the rest."""
    if not isinstance(offer, Sequence):
        return dict(offer or {})
    if len(offer) != players:
        raise InputError("offer_count", "offer", count=len(offer), limit=players)
    return dict(enumerate(map(Fraction, offer)))


def _warn_of_unfair_shares(deal: Deal, warn: Warn) -> None:
    for method, split in deal.shares.items():
        if above := sum(share > deal.first for share in split):
            warn("share_above_first", method=method, count=above, limit=float(deal.first))
        if below := sum(share < deal.locked for share in split):
            warn("share_below_locked", method=method, count=below, limit=float(deal.locked))


def _in_proportion(amount: Fraction, weights: Sequence[Fraction]) -> list[Fraction]:
    total = sum(weights)
    return [amount * weight / total if total else amount / len(weights) for weight in weights]


def rounded(
    shares: Sequence[Fraction],
    stacks: Sequence[Fraction],
    step: Fraction,
    noise: Fraction = Fraction(),
) -> list[Fraction]:
    """By largest remainder, with ties to the bigger stack and then the earlier player.

    Remainders within `noise` of each other tie. What is less than one step goes to the leader.
    """
    by_rank = sorted(range(len(shares)), key=lambda player: -stacks[player])
    remainders = [share % step for share in shares]
    paid = [share - remainder for share, remainder in zip(shares, remainders, strict=True)]
    steps, rest = divmod(sum(remainders, Fraction()), step)
    waiting = by_rank.copy()
    for _ in range(steps):
        largest = max(remainders[player] for player in waiting)
        player = next(player for player in waiting if remainders[player] >= largest - noise)
        waiting.remove(player)
        paid[player] += step
    paid[by_rank[0]] += rest
    return paid


def _icm(
    stacks: Sequence[Fraction], prizes: Sequence[Fraction]
) -> Work[tuple[list[Fraction], Fraction]]:
    """Equities that sum to the pool exactly, and their noise as a share of it."""
    live = [stack for stack in stacks if stack]
    contested, last = prizes[: len(live)], prizes[len(live) :]
    if len(live) <= recursion.MOST_PLAYERS:
        with localcontext(Context(prec=_DIGITS)):
            held = [Decimal(stack.numerator) / stack.denominator for stack in live]
            chances = recursion.place_chances(held, len(live))
        values = [sum(map(mul, map(Fraction, row), contested), Fraction()) for row in chances]
        noise = _DECIMAL_NOISE
    else:
        floats = yield from equities([float(s) for s in live], [float(p) for p in contested])
        values, noise = [Fraction(value) for value in floats], _FLOAT_NOISE
    scale = sum(contested, Fraction()) / (sum(values) or 1)
    shares = (value * scale for value in values)
    busted = sum(last, Fraction()) / (len(last) or 1)
    return [next(shares) if stack else busted for stack in stacks], noise
