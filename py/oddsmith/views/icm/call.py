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
# What the solver counts and this tab cannot, as shares of a call's best result less its worst.
# Folded cards are mostly low, so they seldom help a call. Measured against the solver.
_FOLD_SPOILS, _FOLD_HELPS = 0.006, 0.002  # for each fold
_OVERCALL_SPOILS = 0.05  # if anybody is still to act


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
    gains = list(map(priced.money.gain, showdowns.by_hand if hand is None else [showdowns.typical]))
    least, below, above = _margins(tournament, pot, blinds, priced)
    close = [gain for gain in gains if -max(least, below) <= gain <= max(least, above)]
    return view | {
        "close": hand is not None and bool(close),
        "others_decide": any(abs(gain) > least for gain in close),
        "calling": {
            "weights": calling,
            "widths": showdowns.widths,
            "text": short_range(calling),
            "share": share(calling),
            "share_in_chips": share(priced.chips.calling_range(showdowns)),
            "equities": list(map(showdowns.equity, showdowns.by_hand)),
        },
    }


def _margins(
    tournament: Tournament, pot: Pot, blinds: ForcedBets, priced: PricedCall
) -> tuple[float, float, float]:
    """The solver's own, then the loss and the gain that the other players' cards may overturn."""
    table = PokerTable(
        [stack for stack in tournament.stacks if stack],
        float(blinds.small),
        float(blinds.big),
        prizes=tournament.prizes,
        bounty_pool=tournament.bounties.pool if tournament.bounties else None,
    )
    hands, calls = pot.opponents + 1, priced.money.calls
    folded = min(len(blinds.order) or sum(map(bool, tournament.listed)), MOST_SEATS) - hands
    stake, has_bet = max(calls) - min(calls), any(it.player == pot.players[0] for it in pot.bets)
    is_last = has_bet or blinds.big_player in (None, *pot.players[:hands])
    least = max(NEAR_TIE * table.big_blind_worth, showdown_doubt(hands, folded) * stake)
    spoils = _FOLD_SPOILS * folded + _OVERCALL_SPOILS * (not is_last)
    return max(least, priced.money.noise), _FOLD_HELPS * folded * stake, spoils * stake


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
