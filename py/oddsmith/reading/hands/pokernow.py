"""PokerNow's log: a CSV of events, newest first, that never says whose cards “Your hand” is."""

import re
from collections import Counter

from oddsmith.poker.betting import Move
from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, Room, Transcript, hundredths

_ROW = re.compile(r'"?(.*?)"?[,;\t]"?(20\d\d-\d\d-\d\d)T(\d\d:\d\d:\d\d)[.\d]*Z"?(?:[,;\t].*|)')
_START = re.compile(r"-- starting hand #(\d+) ?(?:\(id: (\w+)\)|)(.*)")
_HEADER = re.compile(r"#(\w+): (\w*)#(.*?)# \S+ \S+ (.*)")
_SEAT = re.compile(rf'#(\d+) "(.{{1,80}}?)" \({AMOUNT}\)')
_CARDS = re.compile(r"\nYour hand is (.*)")
_SHOWN = re.compile(r'\n"(.*)" shows a (.*, .*)\.')
_POSTS = {"an ante": "ante", "a small blind": "small_blind", "a big blind": "big_blind"}
_POSTS |= {"a straddle": "straddle", "a missed big blind": "post", "a missing small blind": "dead"}
# Every amount but a post's is the whole bet, a call's too.
_VERBS = {"folds": "fold", "checks": "check"} | {f"posts {it} of": _POSTS[it] for it in _POSTS}
_VERBS |= dict.fromkeys(("calls", "bets", "raises to"), "raise_to")
_MOVE = re.compile(rf'\n"(.*)" ({"|".join(_VERBS)})(?:{AMOUNT}|)( and go all in|) *(?=\n)')
_SUITS = str.maketrans("♠♥♦♣", "shdc")


def as_history(text: str) -> str:
    """A log as hands with headers, each from its start and on the lines that it had."""
    if "-- starting hand #" not in text:
        return text
    rows = [_ROW.fullmatch(line) for line in text.split("\n")]
    events = [(row[1].replace('""', '"'), f"{row[2]} {row[3]}") for row in rows if row]
    step = -1 if events and events[0][1] >= events[-1][1] else 1
    hands: list[list[str]] = []
    for event, time in events[::step]:
        if start := _START.fullmatch(event):
            hands.append([f"PokerNow Hand #{start[2] or start[1]}: ", f" {time} {start[3]}"])
        elif hands:
            hands[-1].append("\n" + event)
    if not hands:
        return text
    # A tournament seats its players by itself, and a cash game's blinds stay.
    is_cash = "approved the player" in text and text.count("big blind was changed") < 2
    tournament = "" if is_cash else re.sub(r"\D", "", events[::step][0][1])
    hero = _hero(["".join(hand) for hand in hands])
    return "\n" + "\n".join(
        f"{id}{tournament}#{hero}#{''.join(rest)}" for id, *rest in hands[::step]
    )


def _hero(hands: list[str]) -> str:
    """Who showed those cards, or else the only player who sat in every hand that had them."""
    dealt = [(hand, own[1]) for hand in hands if (own := _CARDS.search(hand))]
    seated = Counter(name for hand, _ in dealt for _, name, _ in _SEAT.findall(hand))
    possible = {name for name, count in seated.items() if count == len(dealt)}
    for hand, cards in dealt:
        for name, shown in _SHOWN.findall(hand):
            if set(shown.split(", ")) == set(cards.split(", ")):
                return str(name)
            possible.discard(name)
    return possible.pop() if len(possible) == 1 else ""


def read(text: str) -> Transcript:
    id, tournament, hero, title = layout.expect(_HEADER, text).groups()
    seats = _SEAT.findall(layout.expect(re.compile(r"\nPlayer stacks: .*"), text)[0])
    bare = {name: name.rpartition(" @ ")[0] for _, name, _ in seats}
    names = {name: it if [*bare.values()].count(it) == 1 else name for name, it in bare.items()}
    game, _, dealer = title.partition('(dealer: "')

    def moves(street: str) -> list[Move]:
        return [
            (names.get(name, name), _VERBS[verb], hundredths(to) if to else None, None, bool(shove))
            for name, verb, to, shove in _MOVE.findall(street + "\n")
        ]

    cards, won = _CARDS.search(text), re.compile(rf'" collected {AMOUNT} from pot')
    return Transcript(
        id=id,
        header=text.partition("\n")[0],
        game=game,
        tournament=tournament or None,
        seats=[int(number) for number, _, _ in seats],
        names=list(names.values()),
        stacks=[hundredths(stack) for _, _, stack in seats],
        button=next((int(n) for n, name, _ in seats if dealer.startswith(f'{name}")')), None),
        rounds=[moves(street) for street in re.split(r"\n(?:Flop|Turn|River):", text)],
        hero=names.get(hero),
        cards=cards[1].translate(_SUITS) if cards else "",
        pot=layout.total(won, text),
        lists_absent=False,
    )


ROOMS = [Room("PokerNow", re.compile(r"PokerNow Hand #\w"), read)]
