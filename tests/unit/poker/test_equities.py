"""The card tables, held to an independent evaluator and to published figures."""

from collections import Counter
from itertools import combinations, permutations, product
from math import comb

import numpy as np
import pytest

from oddsmith import InputError, api
from oddsmith.poker import dealing, matchups, three_way
from oddsmith.poker.cards import COMBOS, DECK, HANDS, INDEX, combos_by_hand, hand_of
from oddsmith.poker.equity import BOARDS, showdown
from oddsmith.poker.ranges import best

PHEVALUATOR_IDS = np.array([4 * (12 - card // 4) + card % 4 for card in range(52)])


def only(*names):
    return [float(hand in names) for hand in HANDS]


def places(*cards):
    return [DECK.index(card) for card in cards]


@pytest.fixture
def rank():
    """Lower is better, by phevaluator, for rows of seven places in the deck."""
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    return lambda rows: np.array([evaluate(*row) for row in PHEVALUATOR_IDS[rows].tolist()])


def test_the_hands_run_over_the_grid():
    assert HANDS[:3] + HANDS[12:15] + HANDS[-1:] == ("AA", "AKs", "AQs", "A2s", "AKo", "KK", "22")
    assert [len(combos) for combos in combos_by_hand()] == list(COMBOS)
    assert [HANDS[hand_of(cards)] for cards in ("9hAc", "2d7d", "TsTh")] == ["A9o", "72s", "TT"]


def test_the_evaluator_orders_hands_as_phevaluator_does(rank):
    rng = np.random.default_rng(1)
    # Short decks bring up quads, full houses, wheels and straight flushes.
    decks = [range(52), range(20), [*range(4), *range(32, 52)], [c for c in range(52) if c % 4 < 2]]
    cards = np.vstack([rng.permuted(np.tile(d, (15_000, 1)), axis=1)[:, :7] for d in decks])
    ours = dealing.strength(dealing.CARD_BITS[cards].sum(axis=1))
    order = np.unique(ours, return_inverse=True)[1]
    assert (order == np.unique(-rank(cards), return_inverse=True)[1]).all()


@pytest.mark.slow
def test_two_hands_match_a_count_of_every_board():
    """With the evaluator that the test above holds to phevaluator, which is too slow for this."""
    hero, villains = ("As", "Ah"), {("7d", "6d"): 2, ("7s", "6s"): 2}
    picks = np.fromiter(combinations(range(48), 5), np.dtype((np.int8, 5)), comb(48, 5))
    wins = ties = 0
    for villain, alike in villains.items():
        bits = dealing.CARD_BITS
        boards = np.delete(bits, places(*hero, *villain))[picks].sum(axis=1)
        own, other = (dealing.strength(boards | bits[places(*h)].sum()) for h in (hero, villain))
        wins, ties = wins + alike * (own > other).sum(), ties + alike * (own == other).sum()
    deals = BOARDS * sum(villains.values())
    ours = showdown(only("AA"), only("76s"))
    assert ours[:2] == pytest.approx((wins / deals, ties / deals), abs=1e-14)


@pytest.mark.parametrize(
    ("ranges", "published"),
    [(["AA", "KK"], 0.8195), (["AA", "100%"], 0.8520), (["32o", "100%"], 0.3230)],
)
def test_well_known_equities(ranges, published):
    reply = api.call("cards.equity", {"ranges": ranges})
    assert reply["equity"] == pytest.approx([published, 1 - published], abs=5e-5)
    assert reply["margin"] == 0


def deal_three(ranges, count):
    """[hand][deal][card], with the board."""
    rng, combos = np.random.default_rng(2), np.concatenate(combos_by_hand())
    weights = np.repeat(ranges, COMBOS, axis=1)
    held = np.hstack([combos[rng.choice(1326, count, p=row / row.sum())] for row in weights])
    held = held[(np.diff(np.sort(held), axis=1) > 0).all(axis=1)]
    keys = rng.random((len(held), 52))
    np.put_along_axis(keys, held, 2, axis=1)
    board = keys.argpartition(5)[:, :5]
    return [np.hstack([held[:, 2 * i : 2 * i + 2], board]) for i in range(3)]


@pytest.mark.parametrize(("hand", "widths"), [("AKo", (0.25, 0.1)), ("55", (0.05, 0.6))])
@pytest.mark.slow
def test_orders_of_three_match_dealt_cards(rank, hand, widths):
    ranges = [best(width) for width in widths]
    ranks = np.array([rank(cards) for cards in deal_three([only(hand), *ranges], 80_000)])
    broken = ranks + np.random.default_rng(3).random(ranks.shape)
    finish = broken.argsort(axis=0).argsort(axis=0).T
    dealt = [(finish == order).all(axis=1).mean() for order in three_way.ORDERS]
    assert three_way.order_chances(*ranges)[INDEX[hand]] == pytest.approx(dealt, abs=0.006)


@pytest.mark.slow
def test_the_equity_of_three_matches_dealt_cards(rank):
    ranges = [only("AKs", "AKo"), only("AKo", "QQ"), only("76s")]
    ranks = np.array([rank(cards) for cards in deal_three(ranges, 80_000)])
    winners = ranks == ranks.min(axis=0)
    reply = api.call("cards.equity", {"ranges": ["AK", "AKo, QQ", "76s"]})
    assert reply["equity"] == pytest.approx((winners / winners.sum(axis=0)).mean(axis=1), abs=0.006)
    assert 0 < reply["margin"] <= 0.001


@pytest.mark.slow
def test_the_equity_of_three_is_within_its_margin_of_every_board():
    """The suits of three pairs of different ranks lie in few ways, and each is counted out."""
    ways = Counter()
    for suits in product(combinations("shdc", 2), repeat=3):
        ways[min(renamed(suits, order) for order in permutations("shdc"))] += 1
    picks = np.fromiter(combinations(range(46), 5), np.dtype((np.int8, 5)), comb(46, 5))
    exact = np.zeros(3)
    for suits, count in ways.items():
        held = [places(*(rank + it for it in two)) for rank, two in zip("A96", suits, strict=True)]
        boards = np.delete(dealing.CARD_BITS, held)[picks].sum(axis=1)
        scores = np.array([dealing.strength(boards | dealing.CARD_BITS[it].sum()) for it in held])
        winners = scores == scores.max(axis=0)
        exact += (winners / winners.sum(axis=0)).mean(axis=1) * count / 6**3
    reply = api.call("cards.equity", {"ranges": ["AA", "99", "66"]})
    assert reply["equity"] == pytest.approx(exact, abs=reply["margin"])


def renamed(suits, order):
    return tuple(tuple(sorted(order["shdc".index(it)] for it in two)) for two in suits)


def test_card_removal_is_counted_exactly():
    names = [["AA", "AKs", "KQo"], ["AKo", "AKs", "KK", "QQ"]]
    combos = combos_by_hand()
    second, third = ([c for name in held for c in combos[INDEX[name]]] for held in names)
    ranges = matchups.spread(np.array([only(*held) for held in names]))
    unblocked, dealable = matchups.unblocked(ranges)[0], three_way.dealable(ranges[:1], ranges[1:])
    for hand, (own, *_) in enumerate(combos):
        assert unblocked[hand] == pytest.approx(np.mean([len({*own, *c}) == 4 for c in second]))
        apart = [len({*own, *a, *b}) == 6 for a, b in product(second, third)]
        assert dealable[0, hand] == pytest.approx(np.mean(apart))


def test_three_ranges_that_need_the_same_cards_are_refused():
    with pytest.raises(InputError) as refusal:
        api.call("cards.equity", {"ranges": ["AA", "AA", "AK"]})
    assert (refusal.value.field, refusal.value.code) == ("ranges", "ranges_clash")
