"""The Call or fold tab: the seats, and the calling range or the gain at each equity."""

from oddsmith.icm.call import HandOrders, PricedCall
from oddsmith.icm.spot import ForcedBets, Pot, known_positions
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.cards import share
from oddsmith.poker.ranges import short_range
from oddsmith.poker.seats import MOST_SEATS
from oddsmith.preflop.table import NEAR_TIE, PokerTable, showdown_doubt
from oddsmith.views.icm.tournament import Names, View, tournament_view

_CURVE = [step / 20 for step in range(21)]


def call_view(
    tournament: Tournament,
    names: Names,
    pot: Pot,
    blinds: ForcedBets,
    hand: int | None,
    showdowns: HandOrders,
    priced: PricedCall,
) -> View:
    view = tournament_view(tournament, names) | {
        "hero": pot.players[0],
        "all_in": pot.players[1 : pot.opponents + 1],
        "hand": hand,
        "pot": float(pot.size),
        "seats": _seats(tournament, pot, blinds),
        "bets": [(bet.player, float(bet.chips)) for bet in pot.bets],
    }
    if not showdowns.by_hand:
        gains = [priced.money.gain([equity, 1 - equity]) for equity in _CURVE]
        return view | {"curve": {"equity": _CURVE, "gain": gains}}
    calling = priced.money.calling_range(showdowns)
    gain = None if showdowns.chances is None else priced.money.gain(showdowns.chances)
    return view | {
        "close": gain is not None and abs(gain) <= _margin(tournament, pot, blinds, priced),
        "calling": {
            "weights": calling,
            "widths": showdowns.widths,
            "text": short_range(calling),
            "share": share(calling),
            "share_in_chips": share(priced.chips.calling_range(showdowns)),
            "equities": list(map(showdowns.equity, showdowns.by_hand)),
        },
    }


def _margin(tournament: Tournament, pot: Pot, blinds: ForcedBets, priced: PricedCall) -> float:
    """The gain that is too close to tell from none, by the solver's rule."""
    table = PokerTable(
        [stack for stack in tournament.stacks if stack],
        float(blinds.small),
        float(blinds.big),
        prizes=tournament.prizes,
        bounty_pool=tournament.bounties.pool if tournament.bounties else None,
    )
    hands, calls = pot.opponents + 1, priced.money.calls
    folded = min(sum(map(bool, tournament.listed)), MOST_SEATS) - hands
    doubt = showdown_doubt(hands, folded) * (max(calls) - min(calls))
    return max(NEAR_TIE * table.big_blind_worth, doubt, priced.money.noise)


def _seats(tournament: Tournament, pot: Pot, blinds: ForcedBets) -> list[View]:
    """In order of action if that is known. Of a long list, only those with chips in the pot."""
    stacks, positions = tournament.listed, known_positions(tournament.listed, blinds)
    put_in = dict(zip(pot.players, map(sum, zip(pot.staked, pot.dead, strict=True)), strict=True))
    rows = range(len(stacks)) if len(stacks) <= MOST_SEATS else sorted(pot.players)
    players = [row for row in rows if stacks[row]]
    return [
        {
            "player": player,
            "position": positions.get(player),
            "stack": stacks[player],
            "big_blinds": stacks[player] / float(blinds.big) if blinds.big else None,
            "put_in": float(put_in.get(player, 0)),
        }
        for player in (positions if len(positions) == len(players) else players)
    ]
