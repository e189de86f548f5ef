"""Turns a transcript into a hand, once its moves have been played and its pot adds up."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from oddsmith.errors import InputError
from oddsmith.poker.betting import Betting, Move
from oddsmith.poker.hand import Action, Hand
from oddsmith.poker.seats import MOST_SEATS
from oddsmith.reading.hands.header import read_cards, read_game, read_time
from oddsmith.reading.hands.transcript import Transcript
from oddsmith.reading.names import clean_name

_MOST_RAKE = 0.1
_clean_name = lru_cache(maxsize=1024)(clean_name)


def replay(said: Transcript, room: str, line: int) -> Hand:
    game, limit = read_game(said.game)
    table = Betting(said.names, said.stacks, said.slack)
    if not 2 <= len(said.names) == len(table.seat_of) <= MOST_SEATS:
        raise InputError("hand_seats")
    preflop, *later = said.rounds
    moves = table.post(preflop, said.level or (0, 0))
    ring = _dealt_in(said, table, moves)
    at_button = [p for p in ring if said.seats[p] == said.button]
    button = at_button[0] if at_button else None
    small, big = table.posters.get("small_blind"), table.big_blind_player(ring, button)
    last = ring.index(table.posters.get("straddle", big))
    order = ring[last + 1 :] + ring[: last + 1]
    blinds, antes = table.bets.copy(), table.antes
    stated = said.level if said.level and limit != "fixed_limit" else (0, 0)
    small_blind, big_blind = table.level(stated, small, big)
    ante = max(antes)
    from_big_blind = sum(antes) == antes[big] > 0
    if ante and not from_big_blind and [p for p in ring if antes[p] < ante and table.behind[p]]:
        raise InputError("hand_uneven_antes")
    # A small blind is dead only if nobody sits between the button and the big blind.
    before_big = ring[ring.index(big) - 1]
    if small is None and button not in (None, before_big, big) and table.behind[before_big]:
        raise InputError("hand_no_blinds")
    table.play(order, big_blind, [moves, *later])
    if said.pot is not None:
        table.check_round_is_over()
        _check_pot(said, said.pot, *table.pots(big if from_big_blind else None))
    hero = table.seat_of.get(said.hero) if said.hero else None
    bounties = as_chips(said.bounties) if said.bounties and any(said.bounties) else None
    level = as_chips((small_blind, big_blind, ante))
    return Hand(
        room=room,
        id=said.id,
        line=line,
        time=read_time(said.header),
        game=game,
        limit=limit,
        tournament=said.tournament,
        title=_clean_name(said.title),
        entry_bounty=said.entry_bounty / 100,
        names=list(map(_clean_name, said.names)),
        stacks=as_chips(said.stacks),
        bounties=bounties,
        currency=said.currency if bounties or said.entry_bounty else "",
        button=button,
        small_blind=level[0],
        big_blind=level[1],
        ante=level[2],
        ante_from="big_blind" if from_big_blind else "everyone",
        small_blind_player=small,
        big_blind_player=big,
        antes=as_chips(antes),
        blinds=as_chips(blinds),
        order=order,
        hero=hero if hero in order else None,
        cards=read_cards(said.cards, game) if hero in order or not said.hero else None,
        preflop=list(map(_action, table.preflop)),
        hero_all_in=hero in order and not table.behind[hero],
        places=list(said.places),
        finished=said.pot is not None,
    )


def as_chips(amounts: Iterable[int]) -> list[float]:
    """From hundredths, and whole where they can be."""
    return [amount / 100 if amount % 100 else amount // 100 for amount in amounts]


@lru_cache(maxsize=1024)  # most are folds, alike from hand to hand
def _action(played: tuple[int, Any, int, bool]) -> Action:
    player, kind, to, all_in = played
    return Action(player, kind, as_chips([to])[0], all_in)


def _dealt_in(said: Transcript, table: Betting, moves: list[Move]) -> list[int]:
    """The players who have cards, in their order round the table."""
    names, stacks = said.names, said.stacks
    ring = [p for p, stack in enumerate(stacks) if stack and names[p] not in said.absent]
    if said.lists_absent and said.pot is not None:
        movers = {move[0] for move in moves}
        ring = [p for p in ring if names[p] in movers or table.behind[p] < stacks[p]]
    if len(ring) < 2 or not set(ring).issuperset(table.posters.values()):
        raise InputError("hand_seats" if said.rounds[0] else "hand_no_blinds")
    # Seat numbers give the order, unless only the order of the lines puts the blinds side by side.
    by_number = sorted(ring, key=said.seats.__getitem__)
    if by_number == ring:
        return ring
    blinds = table.posters.get("small_blind"), table.posters.get("big_blind")
    adjacent = [blinds in set(pairwise([*order, order[0]])) for order in (by_number, ring)]
    return ring if adjacent == [False, True] else by_number


def _check_pot(said: Transcript, pot: int, called: int, whole: int) -> None:
    """Rooms differ on whether the pot holds a bet that nobody called."""
    pots = [whole - said.returned] if said.returned else [called, whole]
    rake = _MOST_RAKE * said.less_rake
    if pot not in pots and not any(
        -said.slack <= chips - pot <= said.slack + rake * chips for chips in pots
    ):
        stated, counted = as_chips((pot, pots[0]))
        raise InputError("hand_unbalanced", stated=stated, counted=counted)
