"""A night's hands to judged decisions, the likely dearest first, and none solved twice."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from oddsmith.poker.cards import hand_of
from oddsmith.poker.seats import positions
from oddsmith.preflop.seating import Blinds, seat_table
from oddsmith.review.tournaments import ReviewedTournament, Setting
from oddsmith.review.turns import PlayedHand, Turn, action_of
from oddsmith.review.verdicts import BETTER_HANDS, Verdict, verdicts
from oddsmith.work import Interim, Work, stage

_SHORT = 10  # big blinds
_SAFE = 1.0  # big blinds, by which a move leads where another field would not overturn it


@dataclass(frozen=True)
class Decision:
    hand: str
    tournament: str
    time: str
    cards: str
    position: str
    line: str
    against: list[str]  # the positions that have entered the pot
    kind: str
    depth: float
    action: str
    best: str
    loss: float
    unit: str  # `chips`, or the prizes'
    big_blinds: float  # the loss, over what a big blind is worth
    mistake: bool
    depends_on: str | None  # what is not known and decides the verdict
    players_left: int | None


class JudgedHand(NamedTuple):
    played: PlayedHand
    tournament: ReviewedTournament
    setting: Setting
    verdicts: list[Verdict]
    decisions: list[Decision]


class Judge:
    """`solved` holds every solution that was needed, under a digest of all that it rests on."""

    def __init__(self, kept: Mapping[str, Any]) -> None:
        self._kept = kept
        self.solved: dict[str, list[Verdict]] = {}
        self.new: dict[str, list[Verdict]] = {}  # those that were not kept, until handed on
        self._lobbies: dict[str, str] = {}

    def has_kept(self, played: PlayedHand, tournament: ReviewedTournament) -> bool:
        return self._key(played, tournament, tournament.setting(played.hand)) in self._kept

    def judge(self, played: PlayedHand, tournament: ReviewedTournament) -> Work[JudgedHand | None]:
        """None if the hand does not fit what was typed about its tournament."""
        setting = tournament.setting(played.hand)
        if not (found := (yield from self._solve(played, tournament, setting))):
            return None
        doubts = [
            _doubt(it, turn, played, tournament)
            for it, turn in zip(found, played.turns, strict=True)
        ]
        for unknown, other in tournament.doubts(played.hand):
            open_turns = [
                n
                for n, turn in enumerate(played.turns)
                if not doubts[n] and _may_turn(found[n], played, turn, other.head - setting.head)
            ]
            if open_turns and (others := (yield from self._solve(played, tournament, other, True))):
                for n in open_turns:
                    if _disagree(found[n], others[n], played.turns[n].move):
                        doubts[n] = unknown
        unit = "chips" if setting.in_chips else tournament.unit
        left = setting.left or tournament.lobby.players_left or len(played.hand.stacks)
        known = None if setting.in_chips else left
        decisions = [
            _decision(played, *each, unit, known)
            for each in zip(played.turns, found, doubts, strict=True)
        ]
        return JudgedHand(played, tournament, setting, found, decisions)

    def _solve(
        self,
        played: PlayedHand,
        tournament: ReviewedTournament,
        setting: Setting,
        rough: bool = False,
    ) -> Work[list[Verdict] | None]:
        key, hand = self._key(played, tournament, setting) + "~" * rough, played.hand
        found = self.solved.get(key) or _read(self._kept.get(key), played)
        if not found:
            if not (game := tournament.at(hand, setting)):
                return None
            table = seat_table(game, hand.order, Blinds.of(hand)).table
            found = self.new[key] = yield from verdicts(table, played, rough)
        self.solved[key] = found
        return found

    def _key(self, played: PlayedHand, tournament: ReviewedTournament, setting: Setting) -> str:
        if tournament.id not in self._lobbies:  # it may hold thousands of prizes
            self._lobbies[tournament.id] = _digest(tournament.terms)
        hand, terms = played.hand, not setting.in_chips and self._lobbies[tournament.id]
        table = hand.stacks, hand.order, hand.bounties, Blinds.of(hand), played.betting.rules.raises
        turns = [(turn.now.line, turn.move) for turn in played.turns]
        return _digest((terms, setting, table, turns, hand_of(hand.cards or "")))


def judge_all(
    hands: Sequence[PlayedHand],
    tournaments: Mapping[str, ReviewedTournament],
    judge: Judge,
    show: Callable[[list[JudgedHand]], object],
) -> Work[list[JudgedHand | None]]:
    """In the order of `hands`. What `show` makes of the newly judged ones is handed on at once."""
    own = [tournaments[played.hand.tournament or ""] for played in hands]
    order = sorted(range(len(hands)), key=lambda at: -likely_loss(hands[at]))
    kept = {at for at in order if judge.has_kept(hands[at], own[at])}
    order.sort(key=lambda at: at not in kept)
    yield Interim(0, {"unsolved": len(order) - len(kept)})
    results: list[JudgedHand | None] = [None] * len(hands)
    unshown: list[JudgedHand] = []
    for done, at in enumerate(order):
        start, end = (
            max(it - len(kept), 0) / max(len(order) - len(kept), 1) for it in (done, done + 1)
        )
        results[at] = judged = yield from stage(judge.judge(hands[at], own[at]), start, end)
        unshown += [judged] if judged else []
        if at not in kept or (len(kept) == done + 1 < len(order)):
            yield Interim(end, show(unshown))
            unshown = []
        elif not done % 200:
            yield end
    return results


def _read(kept: Any, played: PlayedHand) -> list[Verdict] | None:
    """None if there is nothing, or it is damaged: the hand is then solved again."""
    try:
        found = list(map(Verdict.read, kept))
        fits = all(turn.move in it.moves for turn, it in zip(played.turns, found, strict=True))
    except (TypeError, ValueError):
        return None
    return found if fits else None


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:20]


def likely_loss(played: PlayedHand) -> float:
    """Roughly, in big blinds: chips put in with a weak hand, or a strong hand given up."""
    better = float(BETTER_HANDS[hand_of(played.hand.cards or "")])
    return max(_likely_loss_at(played, turn, better) for turn in played.turns)


def _likely_loss_at(played: PlayedHand, turn: Turn, better: float) -> float:
    now, big_blind = turn.now, played.betting.table.big_blind
    playable = 0.5 / math.sqrt(len(now.live) + 2 * len(now.entered) - 1)
    if turn.move == "f":
        return float((playable - better) * 2 * sum(now.bets) / big_blind)
    risked = min(played.betting.chips(now, turn.move) / big_blind, turn.depth)
    return float((better - playable + 0.2) * risked)


def _doubt(
    verdict: Verdict, turn: Turn, played: PlayedHand, tournament: ReviewedTournament
) -> str | None:
    """What may overturn a mistake, and cannot be solved for."""
    if not verdict.clearly_better(turn.move):
        return None
    should_fold = verdict.moves[verdict.best(turn.move)] == "f"
    if tournament.bounties == "left_out" and should_fold and _plays_for_bounty(played, turn):
        return "bounties"
    return "range" if verdict.range_decides else None


def _plays_for_bounty(played: PlayedHand, turn: Turn) -> bool:
    """Whether hero covers a player who may well be all-in before the flop."""
    table, now = played.betting.table, turn.now
    pushed = action_of(played.betting, now, turn.move) == "push"
    return any(
        pushed or seat in now.entered or table.stacks[seat] <= _SHORT * table.big_blind
        for seat in now.live
        if seat != played.seat and table.stacks[seat] <= table.stacks[played.seat]
    )


def _may_turn(verdict: Verdict, played: PlayedHand, turn: Turn, more_bounty: float) -> bool:
    """Whether to solve the turn again with another field, or with so much more on each head."""
    now, move, kind, _ = turn
    is_mistake = bool(verdict.clearly_better(move))
    if more_bounty:
        too_loose = verdict.best(move) < verdict.moves.index(move)
        return is_mistake and too_loose == (more_bounty > 0) and _plays_for_bounty(played, turn)
    at_risk = action_of(played.betting, now, move) == "push" or (kind == "call" and move != "f")
    return is_mistake or at_risk or (kind == "call" and verdict.lead(move) < _SAFE)


def _disagree(first: Verdict, second: Verdict, move: str) -> bool:
    """Whether the move is a mistake by one, and the best by the other."""
    pairs = ((first, second), (second, first))
    return any(one.clearly_better(move) and other.lead(move) >= 0 for one, other in pairs)


def _decision(
    played: PlayedHand, turn: Turn, verdict: Verdict, doubt: str | None, unit: str, left: int | None
) -> Decision:
    hand, betting, now = played.hand, played.betting, turn.now
    seats, best = positions(len(hand.order)), verdict.best(turn.move)
    lost = verdict.losses[verdict.moves.index(turn.move)] - verdict.losses[best]
    return Decision(
        hand=hand.id,
        tournament=hand.tournament or "",
        time=hand.time,
        cards=hand.cards or "",
        position=seats[played.seat],
        line=" ".join(now.line),
        against=[seats[seat] for seat in now.entered if seat != played.seat],
        kind=turn.kind,
        depth=turn.depth,
        action=action_of(betting, now, turn.move),
        best=action_of(betting, now, verdict.moves[best] if lost else turn.move),
        loss=lost * verdict.big_blind_worth,
        unit=unit,
        big_blinds=lost,
        mistake=bool(verdict.clearly_better(turn.move)) and not doubt,
        depends_on=doubt,
        players_left=left,
    )
