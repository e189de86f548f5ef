"""Which prizes and field each tournament of a review is judged by."""

from oddsmith import api
from support.histories import Deal, write
from support.pasting import codes

SUMMARY = """PokerStars Tournament #3100200, No Limit Hold'em
9 players
Total Prize Pool: $90.00 USD
  1: Otter (Norway), $60.00 (66%)
  2: Wren (Belgium), $30.00 (33%)
  3: Jay (Chile),
"""


def folded(stacks=(6000, 9000), **changes):
    return Deal(list(stacks), [(0, "fold")], hero=0, cards="As Ad", **changes)


def review(deals, summary="", **fields):
    return api.call("pushfold.review", {"text": write("PokerStars", deals) + summary, **fields})


def test_a_table_that_gains_chips_is_not_known_to_be_the_whole_field():
    reply = review([folded(number=1), folded((6000, 14_000), number=2)], SUMMARY)
    assert (reply["tournaments"][0]["field"], codes(reply)) == ("table", ["review_one_table"])


def test_one_field_for_several_tournaments_earns_a_warning():
    deals = [folded(number=n, tournament=n) for n in (1, 2)]
    shared = {"payouts": [65, 35], "total_chips": 30_000}
    assert "review_field_shared" in codes(review(deals, **shared))
    own = [{"id": 2, "total_chips": 45_000}]
    assert "review_field_shared" not in codes(review(deals, **shared, tournaments=own))


def test_a_tournament_with_figures_of_its_own_keeps_the_shared_rule_for_the_unlisted():
    shared = {"payouts": [50, 30, 20], "total_chips": 60_000, "unlisted": "equal"}
    apart = review([folded()], **shared, tournaments=[{"id": 3100200, "players_left": 5}])
    assert apart["decisions"] == review([folded()], **shared, players_left=5)["decisions"]
