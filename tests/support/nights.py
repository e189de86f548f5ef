"""Made-up hands and summaries for Review."""

import random

from oddsmith import api
from oddsmith.poker.cards import DECK, INDEX
from support.histories import Deal, write

FOLD = "fold"
STACKS = [9000, 11_000, 10_000]
STARS_SUMMARY = """PokerStars Tournament #3100200, No Limit Hold'em
Buy-In: $9.00/$1.00 USD
{entrants} players
Total Prize Pool: $1054.00 USD
  1: Otter (Norway), $1,035.10 (98%)
  2: Wren [2] (Belgium), $18.90 (2%)
  3: Jay (Chile),
"""
GG_SUMMARY = """Tournament #3100200, {name}, Hold'em No Limit
Buy-in: {buy_in}
120 Players
Total Prize Pool: $1,104
Tournament started 2025/05/02 19:00:00
{place}th : Hero, $0
You finished the tournament in {place}th place.
You received a total of $0.
"""
WINAMAX_SUMMARY = """Winamax Poker - Tournament summary : Noon(3100200)
Player : Wren
Buy-In : 9€ + 1€
Registered players : 200
Prizepool : 1800€
Mode : ttType : normal
Tournament started 2025/05/02 00:00:00 UTC
You finished in 40th place
You won 15€
"""


def queens_folded(**changes):
    moves = [(0, "all"), (1, FOLD), (2, FOLD)]
    return Deal(**{"stacks": STACKS, "moves": moves, "hero": 2, "cards": "Qs Qd"} | changes)


def ggpoker(deals, name="Evening Otter"):
    return write("GGPoker", deals).replace("Omaha Qualifier $5", name)


def review(deals, room="PokerStars", summary="", **fields):
    return api.call("pushfold.review", {"text": f"{write(room, deals)}\n\n{summary}", **fields})


def solved_loss(hand="QQ", line="r9000 f", move="f", **fields):
    """Of a move, by the solver of the whole table."""
    request = {"stacks": STACKS, "small_blind": 500, "big_blind": 1000, "line": line} | fields
    spot = next(it for it in api.call("preflop.solve", request)["spots"] if it["line"] == line)
    values = [of_move[INDEX[hand]] for of_move in spot["value"]]
    return max(values) - values[spot["moves"].index(move)]


def pokernow(shown=True):
    """A log of one hand, in which Wren calls Otter's all-in with tens."""
    otter, wren, fox = (f'"{name} @ id-{len(name)}"' for name in ("Otter", "Wren", 'Fox "7"'))
    events = [
        f"-- starting hand #1 (id: a1b2)  (No Limit Texas Hold'em) (dealer: {otter}) --",
        f"Player stacks: #2 {otter} (900) | #5 {wren} (1500) | #9 {fox} (1200)",
        "Your hand is 10♥, 10♣",
        *(f"{player} posts an ante of 10" for player in (wren, fox, otter)),
        f"{wren} posts a small blind of 50",
        f"{fox} posts a big blind of 100",
        f"{otter} raises to 890 and go all in",
        f"{wren} calls 890",
        f"{fox} folds",
        *[f"{otter} shows a A♠, 4♦.", f"{wren} shows a 10♥, 10♣."] * shown,
        "Flop:  [4♥, 6♦, 9♥]",
        f"{wren} collected 1910 from pot with Pair, 10's (combination: 10♥, 10♣, 9♥, 6♦, 4♥)",
        "-- ending hand #1 --",
    ]
    quoted = ['"{}"'.format(event.replace('"', '""')) for event in events]
    rows = [f"{it},2025-05-02T20:00:{n:02}.000Z,1746216000{n:05}" for n, it in enumerate(quoted)]
    return "\n".join(["entry,at,order", *reversed(rows)])


def night(count, seed=1):
    """Hands of one large tournament, from 8 to 60 big blinds, with limps, raises and all-ins."""
    chance = random.Random(seed)
    deals = [_played_at_random(chance, number) for number in range(1, count + 1)]
    return f"{write('Winamax', deals)}\n\n{WINAMAX_SUMMARY}"


def _played_at_random(chance, number):
    stacks = [round(chance.lognormvariate(10.2, 0.55)) + 3000 for _ in range(chance.randint(6, 9))]
    bets, moves = [0] * (len(stacks) - 2) + [500, 1000], []
    live, waiting = list(range(len(stacks))), list(range(len(stacks)))
    while waiting and len(live) > 1:
        seat, highest, luck = waiting.pop(0), max(bets), chance.random()
        most = stacks[seat] - 100
        if luck < (0.13 if highest == 1000 else 0.04) and most > highest:
            bets[seat] = most if most < 7 * highest + 5000 else round(2.3 * highest)
            turn = live.index(seat)
            waiting = [it for it in live[turn + 1 :] + live[:turn] if bets[it] < stacks[it] - 100]
        elif bets[seat] == highest or luck < 0.18 + 0.3 * bool(bets[seat]):
            bets[seat] = min(highest, most)
        else:
            live.remove(seat)
        moves.append((seat, bets[seat] if seat in live else FOLD))
    cards, hero = " ".join(chance.sample(DECK, 2)), chance.randrange(len(stacks))
    if number == 1:
        return Deal([20_000] * 2, [(0, FOLD)], hero=0, cards=cards, ante=100)
    return Deal(stacks, moves, hero, cards, ante=100, number=number)
