"""Which moves the tree offers."""

import pytest

from oddsmith.preflop.betting import Betting, Rules, Sizes
from oddsmith.preflop.table import PokerTable
from oddsmith.preflop.tree import Tree
from oddsmith.work import finish


def moves(stacks, line, ante=0, **rules):
    betting = Betting(PokerTable(stacks, 0.5, 1, ante), Rules(**rules))
    return " ".join(betting.moves(betting.follow(line.split(), "line")))


@pytest.mark.parametrize(
    ("stacks", "line", "offered"),
    [
        ([30] * 4, "", "f r2 r30"),
        ([30] * 4, "f f", "f c r3 r30"),
        ([30] * 2, "", "f c r2 r30"),
        ([30] * 4, "f f c", "c r3 r30"),
        ([30] * 4, "r2", "f c r6 r30"),
        ([30] * 4, "r2 r6 f f", "f c r30"),
        ([30] * 4, "r30", "f c"),
        # A raise that would commit the player, or the one who can call, is left out.
        ([7, 30, 30, 30], "", "f r7"),
        ([30, 7, 7, 7], "", "f r30"),
        ([20] * 4, "r2", "f c r20"),
        # A short all-in may be called, or isolated.
        ([5, 30, 30, 30], "r5", "f c r30"),
        ([5, 30, 30, 30], "r5 f f", "f c"),
    ],
)
def test_the_usual_moves(stacks, line, offered):
    assert moves(stacks, line) == offered


def test_an_all_in_leaves_out_the_ante():
    assert moves([20.1] * 3, "", ante=0.1) == "f r2 r20"


def test_the_sizes_can_be_changed():
    sizes = Sizes(open=2.5, small_blind=4, over_limp=3.5, reraise=2.8)
    offered = [moves([40] * 3, line, sizes=sizes) for line in ("", "f", "f c", "r2.5")]
    assert offered == ["f r2.5 r40", "f c r4 r40", "c r3.5 r40", "f c r7 r40"]


@pytest.mark.parametrize(
    ("played", "offered"), [("r2.3", "f r2.3 r30"), ("r25", "f r2 r25"), ("c", "f c r2 r30")]
)
def test_a_played_move_stands_in_for_its_like(played, offered):
    assert moves([30] * 4, "", played=((played,),)) == offered


def test_a_spot_that_is_asked_about_has_every_move_however_full_the_pot():
    line = ("r2", "c", "c")
    assert moves([30] * 6, "r2 c c") == "f"
    assert moves([30] * 6, "r2 c c", played=(line,), asked=(line,)) == "f c r6 r30"


@pytest.mark.parametrize("raises", [False, True])
def test_tiny_stacks_take_nobodys_place(raises):
    assert moves([26, 1.9, 1.4, 11, 8], "r26 c c", raises=raises) == "f c"
    assert moves([26, 1.9, 1.4, 1.2, 11, 8], "r26 c c c f", raises=raises) == "f c"


def test_a_big_blind_with_nothing_to_pay_is_never_made_to_fold():
    line = ("c",) * 5
    tree = finish(Tree([PokerTable([20] * 6, 0.5, 1)], Rules(played=(line,))).grow())
    assert tree.moves[tree.index[line]][0] == "c"
