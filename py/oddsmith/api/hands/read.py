"""`hands.read`: hand histories from any known room, in one form."""

from oddsmith.api.hands._histories import EXAMPLE, HISTORIES, UnreadHand
from oddsmith.api.notes import Notes
from oddsmith.api.request import Request, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.poker.hand import Hand
from oddsmith.reading.hands.uploads import MOST_HANDS, Histories
from oddsmith.work import Work


class Read(Request):
    text: Histories = required(HISTORIES, f"Hand histories: up to {MOST_HANDS:,} hands")


def answer(request: Read, notes: Notes) -> Work[Reply]:
    hands = []
    for done, hand in enumerate(request.text.hands):
        hands.append(_hand(hand))
        if not done % 500:
            yield done / len(request.text.hands)
    return {"hands": hands, "left_out": request.text.left_out}


def _hand(hand: Hand) -> Reply:
    names = hand.names
    return {
        "room": hand.room,
        "id": hand.id,
        "game": hand.game,
        "limit": hand.limit,
        "tournament": hand.tournament,
        "names": names,
        "stacks": hand.stacks,
        "bounties": hand.bounties,
        "button": None if hand.button is None else names[hand.button],
        "small_blind": hand.small_blind,
        "big_blind": hand.big_blind,
        "ante": hand.ante,
        "ante_from": hand.ante_from,
        "hero": None if hand.hero is None else names[hand.hero],
        "cards": hand.cards,
        "order": [names[player] for player in hand.order],
        "preflop": [
            {"player": names[player], "action": kind, "to": to, "all_in": all_in}
            for player, kind, to, all_in in hand.preflop
        ],
    }


class HandAction(Record):
    player: str
    action: str
    to: float
    all_in: bool


class ReadHand(Record):
    room: str
    id: str
    game: str
    limit: str
    tournament: str | None
    names: list[str]
    stacks: list[float]
    bounties: list[float] | None
    button: str | None
    small_blind: float
    big_blind: float
    ante: float
    ante_from: str
    hero: str | None
    cards: str | None
    order: list[str]
    preflop: list[HandAction]


class HandsRead(Result, table="hands"):
    hands: list[ReadHand] = key(
        "Each has `room`, `id`, `game` (`holdem` or `omaha`), `limit`, `tournament` (its id; null "
        "in a cash game), `names` and `stacks` in the order of the seat lines, `bounties` (or "
        "null), `button`, `small_blind`, `big_blind`, `ante`, `ante_from`, `hero`, `cards`, "
        "`order` (who was dealt in, by turn) and `preflop`: `{player, action, to, all_in}`, where "
        "`to` is the whole bet so far, without the ante"
    )
    left_out: list[UnreadHand] = key(
        "Each hand that was not read: `line`, `code`, `message`, and `file` if named"
    )


TOOL = Tool(
    "Hand histories in one form, each replayed and checked against its pot",
    Read,
    answer,
    HandsRead,
    example={"text": EXAMPLE},
)
