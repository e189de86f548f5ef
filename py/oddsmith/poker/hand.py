"""A played hand up to the flop, in one form for every room.

A player is an index into `names`, which follows the order of the history's seat lines.
"""

from typing import Literal, NamedTuple


class Action(NamedTuple):
    player: int
    kind: Literal["fold", "check", "call", "raise"]
    to: float  # the player's whole bet so far, with a blind and without the ante
    all_in: bool


class Hand(NamedTuple):
    room: str
    id: str
    line: int  # where it starts in its file, from 1
    time: str  # `2025-05-02 14:40:12` by the room's clock, or empty
    game: str  # `holdem` or `omaha`
    limit: str  # `no_limit`, `pot_limit` or `fixed_limit`
    tournament: str | None  # its id, empty if the room gives none; None in a cash game
    title: str  # the tournament's name, or what the room writes in its place
    entry_bounty: float  # the part of the buy-in that is a bounty, if the hand states one
    names: list[str]  # everyone seated
    stacks: list[float]  # before anything is posted
    bounties: list[float] | None  # each player's whole bounty, if the hand shows them
    currency: str  # of the bounties
    button: int | None  # None if it is at an empty seat
    small_blind: float  # the level's, even if a short stack posted less or nobody did
    big_blind: float
    ante: float
    ante_from: Literal["everyone", "big_blind"]
    small_blind_player: int | None  # None if nobody posted one
    big_blind_player: int
    antes: list[float]  # what each player really posted
    blinds: list[float]  # in a cash game, with any straddle or further blind
    order: list[int]  # who was dealt in, by turn: the big blind or a straddle is last
    hero: int | None
    cards: str | None  # hero's: `Ac9h`. PokerNow may show them and not say who hero is
    preflop: list[Action]
    hero_all_in: bool  # by the end of the hand
    places: list[int]  # where those who were knocked out finished, if the room says
    finished: bool  # False for a hand that was pasted only as far as a decision
