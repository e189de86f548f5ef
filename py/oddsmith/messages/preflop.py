"""Messages about a hand's action."""

TEXTS = {
    "out_of_turn": "This player has no turn at that point of the hand.",
    "needs_raises": "This hand has a limp, a call or a raise that is not all-in. Solve it with all "
    "moves, or start the hand again.",
}
