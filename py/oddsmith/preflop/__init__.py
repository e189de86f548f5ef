"""Internal: the equilibrium of a hand before the flop.

`betting` and `tree` say how the hand can go. `payoffs`, `values` and `sketch` say what its endings
are worth. `solver` knows neither, and `equilibrium` joins the three.
"""
