"""Slow, obvious versions of the crash statistics and betting systems."""

from collections import defaultdict
from fractions import Fraction
from itertools import pairwise

import numpy as np


def streak_at_least(length, trials, chance):
    """Follows the current streak's length, round by round."""
    current = [1.0] + [0.0] * (length - 1)
    happened = 0.0
    for _ in range(trials):
        happened += current[-1] * chance
        current = [sum(current) * (1 - chance)] + [share * chance for share in current[:-1]]
    return happened


def draw_cents(scheme, shape, rng):
    """Rounds by the operators' published formulas, from uniform numbers in place of digests."""
    u = 1 - rng.random(shape)
    if scheme == "tonza":
        return np.clip(np.floor(98 / u), 100, 10**8).astype(np.int64)
    if scheme == "duel":
        return np.maximum(np.floor(99.9 / u), 100).astype(np.int64)
    one_in, bust = {"roobet-2020": (25, 100), "blaze": (15, 0)}[scheme]
    flown = np.floor((99 + u) / u).astype(np.int64)
    return np.where(rng.random(shape) < 1 / one_in, bust, flown)


def bet_of(system, plan, balance, lost_bet, lows):
    """In stakes. `lost_bet` is the last bet if it lost, else 0."""
    if balance < 1 or (system == "waiting" and lows < plan.streak):
        return 0
    if system != "martingale" or not lost_bet:
        return 1
    return min(2 * lost_bet, balance, plan.table_limit or balance)


def play_one(system, game, plan, draws):
    """The result, the total bet and the rounds at the table, in exact arithmetic."""
    balance, lost_bet, lows, staked, present = plan.bankroll, 0, 0, 0, 0
    for won, high in draws:
        present += balance >= 1
        bet = bet_of(system, plan, balance, lost_bet, lows)
        balance += bet * Fraction(game.target, 100) * won - bet
        staked += bet
        lost_bet = 0 if won else bet
        lows = 0 if high else lows + 1
    return balance - plan.bankroll, staked, present


def exact_outcomes(system, game, plan):
    """The chance of each final balance, and the mean total bet."""
    cuts = sorted({0, game.win_chance, game.high_chance, 1})
    states, staked = {(plan.bankroll, 0, 0): 1.0}, 0
    for _ in range(plan.rounds):
        following = defaultdict(float)
        for (balance, lost_bet, lows), chance in states.items():
            bet = bet_of(system, plan, balance, lost_bet, lows)
            staked += chance * bet
            for low, high in pairwise(cuts):
                won = low < game.win_chance
                state = (
                    balance + bet * Fraction(game.target, 100) * won - bet,
                    0 if won else bet,
                    0 if low < game.high_chance else min(lows + 1, plan.streak),
                )
                following[state] += chance * (high - low)
        states = following
    balances = defaultdict(float)
    for (balance, _, _), chance in states.items():
        balances[balance] += chance
    return balances, staked
