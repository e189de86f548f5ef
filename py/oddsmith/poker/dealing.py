"""The equity of three ranges, by dealing cards. The three-hand table is too rough for single hands.

A set of cards is 64 bits: 16 for each suit, in which the deuce is the lowest bit. Its tally
is the sum of its cards' rank keys, with a count for each suit above that.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsmith.errors import InputError
from oddsmith.numerics.rng import Rng
from oddsmith.poker.cards import COMBOS, combos_by_hand
from oddsmith.poker.matchups import spread
from oddsmith.poker.three_way import dealable
from oddsmith.work import Work

Bits: TypeAlias = NDArray[np.int64]

DEALS = 1_000_000
MARGIN = 1.96 * 0.5 / math.sqrt(DEALS)
"""Nineteen times in twenty, an equity is at least this close."""
CARD_BITS = np.array([1 << 16 * (card % 4) + 12 - card // 4 for card in range(52)], np.int64)
"""For each card of `cards.DECK`."""

# No two sets of seven ranks have the same sum of these (Kenneth Shackleton's keys), from the ace.
_RANK_KEYS = (1479181, 636345, 262349, 83661, 22854, 8698, 2031, 453, 98, 22, 5, 1, 0)
_TALLIES = np.array([_RANK_KEYS[c // 4] + (1 << 32 + 4 * (c % 4)) for c in range(52)], np.int64)
_THREE_EACH, _EIGHT_EACH = 0x3333 << 32, 0x8888 << 32  # five of a suit and three more make eight

ORDERS = [it for it in product(range(3), repeat=3) if set(it) == set(range(max(it) + 1))]
"""The places of three hands, 0 for the best, with every kind of tie."""

_OWN_DEALS, _GRID_DEALS = 400_000, 15_000  # for hero's hand, and for each of the others
_BATCH, _GUIDE = 20_000, 1 << 16
_RAREST = 0.01  # three single hands that can be dealt at all fit together 8% of the time or more
_, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = (
    kind << 26 for kind in range(9)
)


class _Sets(NamedTuple):
    cards: Bits
    tallies: Bits

    @classmethod
    def of(cls, sets: ArrayLike) -> "_Sets":
        rows = np.asarray(sets)
        return cls(CARD_BITS[rows].sum(axis=1), _TALLIES[rows].sum(axis=1))


def equities(ranges: Sequence[Sequence[float]]) -> Work[list[float]]:
    """Each range's share of the pot, over `DEALS` seeded deals."""
    chances = spread(np.array(ranges, np.float64))
    if (chances[0] * dealable(chances[1:2], chances[2:])).sum() < _RAREST:
        raise InputError("ranges_clash", "ranges")
    combos, unsuited = _Sets.of(np.concatenate(combos_by_hand())), _by_rank_keys()
    deals, won, dealt = _deals(Rng(), chances, combos.cards), np.zeros(len(ranges)), 0
    while dealt < DEALS:
        drawn, board = next(deals)
        tallies = combos.tallies.take(drawn) + (board.tallies + _THREE_EACH)
        scores = unsuited.take(tallies.astype(np.int32))
        player, deal = np.nonzero(tallies & _EIGHT_EACH)
        scores[player, deal] = strength(combos.cards[drawn[player, deal]] | board.cards[deal])
        best = scores == scores.max(axis=0)
        won += np.einsum("ij,j->i", best, 1 / best.sum(axis=0, dtype=np.int8))
        yield dealt / DEALS
        dealt += len(board.cards)
    return [float(share) for share in won / dealt]


def order_chances(ranges: Sequence[Sequence[float]], own: int | None) -> Work[list[list[float]]]:
    """[hand][order] against two ranges. A hand that cannot be dealt gets every order alike.

    Every hand meets the same deals, with a combo of its own that is dropped where it clashes.
    """
    rng, by_hand = Rng(), [_Sets.of(combos).cards for combos in combos_by_hand()]
    combos, counts, dealt = np.concatenate(by_hand), np.zeros((len(by_hand), 27)), 0
    deals = _deals(rng, spread(np.array(ranges, np.float64)), combos)
    while dealt < (wanted := _GRID_DEALS if own is None else _OWN_DEALS):
        drawn, (board, _) = next(deals)
        held, picks = combos[drawn], rng.uniforms(len(board))
        (second, third), used = strength(held | board), held[0] | held[1] | board
        for hand in range(len(by_hand)) if own is None or dealt < _GRID_DEALS else [own]:
            cards = by_hand[hand][(picks * len(by_hand[hand])).astype(np.intp)]
            free = cards & used == 0
            outcomes = _outcome(strength((cards | board)[free]), second[free], third[free])
            counts[hand] += np.bincount(outcomes, minlength=27)
            yield dealt / wanted
        dealt += len(board)
    counts = counts[:, _outcome(*-np.array(ORDERS).T)] + 1e-9
    shares: list[list[float]] = (counts / counts.sum(axis=1, keepdims=True)).tolist()
    return shares


def _outcome(a: Bits, b: Bits, c: Bits) -> NDArray[np.intp]:
    """One of 27 numbers, for how each pair of the three scores compares."""
    return np.asarray(9 * np.sign(a - b) + 3 * np.sign(a - c) + np.sign(b - c) + 13, np.intp)


def _deals(
    rng: Rng, chances: NDArray[np.float64], combos: Bits
) -> Iterator[tuple[NDArray[np.intp], _Sets]]:
    """Batches of a combo from each range, where they share no card, with their boards."""
    edges = (chances / COMBOS).repeat(COMBOS, axis=1).cumsum(axis=1)
    edges /= edges[:, -1:]
    guides = [row.searchsorted(np.arange(_GUIDE) / _GUIDE, "right") for row in edges]
    while True:
        drawn = np.array([_draw(rng, *player) for player in zip(edges, guides, strict=True)])
        held = combos.take(drawn)
        used = np.bitwise_or.reduce(held)
        apart = np.flatnonzero(used == held.sum(axis=0))
        yield drawn.take(apart, axis=1), _board(rng, used.take(apart))


def _draw(rng: Rng, edges: NDArray[np.float64], guide: NDArray[np.intp]) -> NDArray[np.intp]:
    """The guide knows the combo for all but the draws that fall just past an edge."""
    uniforms = rng.uniforms(_BATCH)
    drawn = guide.take((uniforms * _GUIDE).astype(np.intp))
    past = np.flatnonzero(edges.take(drawn) <= uniforms)
    drawn[past] = edges.searchsorted(uniforms[past], "right")
    return drawn


def _board(rng: Rng, used: Bits) -> _Sets:
    """A flop, and then the turn with the river, each drawn again while it holds a used card."""
    board = _Sets(np.zeros_like(used), np.zeros_like(used))
    for sets in _streets():
        taken, drawn = used | board.cards, np.empty(len(used), np.intp)
        waiting = np.arange(len(used))
        while len(waiting):
            drawn[waiting] = fresh = (rng.uniforms(len(waiting)) * len(sets.cards)).astype(np.intp)
            waiting = waiting.compress(sets.cards.take(fresh) & taken.take(waiting) != 0)
        board = _Sets(
            board.cards | sets.cards.take(drawn), board.tallies + sets.tallies.take(drawn)
        )
    return board


@cache
def _streets() -> list[_Sets]:
    return [_Sets.of(list(combinations(range(52), count))) for count in (3, 2)]


def _by_rank_keys() -> NDArray[np.int32]:
    """The strength of seven cards that make no flush, by the sum of their rank keys."""
    ranks = np.arange(13)[:, None]
    while ranks.shape[1] < 7:  # every rising list of ranks
        rows, following = np.nonzero(ranks[:, -1:] <= np.arange(13))
        ranks = np.column_stack([ranks[rows], following])
    ranks = ranks[(ranks[:, 4:] != ranks[:, :3]).all(axis=1)]  # there are only four of a rank
    sets = _Sets.of(4 * ranks + np.arange(7) % 4)  # the suits in turn
    keys = sets.tallies.astype(np.int32)
    table = np.zeros(keys.max() + 1, np.int32)
    table[keys] = strength(sets.cards)
    return table


def strength(cards: Bits) -> Bits:
    """Of seven cards. The better hand has the larger number."""
    top, straight, flush = _by_ranks()
    a, b, c, d = (cards >> 16 * suit & 0x1FFF for suit in range(4))
    once, quads = a | b | c | d, a & b & c & d
    twice, thrice = a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)
    trips, pairs = top[1][thrice], top[2][twice]
    full = top[1][twice ^ trips]
    kinds = [
        (quads > 0, _QUADS | quads << 13 | top[1][once ^ quads]),
        ((trips > 0) & (full > 0), _FULL_HOUSE | trips << 13 | full),
        (trips > 0, _TRIPS | trips << 13 | top[2][once ^ trips]),
        (pairs != full, _TWO_PAIR | pairs << 13 | top[1][once ^ pairs]),
        (pairs > 0, _PAIR | pairs << 13 | top[3][once ^ pairs]),
    ]
    paired = np.select([holds for holds, _ in kinds], [score for _, score in kinds], top[5][once])
    suited = flush[a] | flush[b] | flush[c] | flush[d]
    scores: Bits = np.maximum(np.maximum(paired, straight[once]), suited)
    return scores


@cache
def _by_ranks() -> tuple[list[Bits], Bits, Bits]:
    """For each set of ranks: its highest few, and its score as a straight and as a flush, or 0."""
    ranks = np.arange(1 << 13, dtype=np.int64)
    highest = np.repeat([0, *(1 << rank for rank in range(13))], [1, *(1 << r for r in range(13))])
    top = [ranks * 0]
    while len(top) <= 5:
        top.append(top[-1] | highest[ranks ^ top[-1]])
    run = ranks << 1 | ranks >> 12  # the ace also plays low
    start = top[1][run & run >> 1 & run >> 2 & run >> 3 & run >> 4]
    flush = np.where(start, _STRAIGHT_FLUSH | start, _FLUSH | top[5]) * (top[5] != top[4])
    return top, np.where(start, _STRAIGHT | start, 0), flush
