"""The Payouts tab, as a club's host uses it."""


def test_a_host_adjusts_a_ladder_and_takes_it_to_icm(visit):
    app = visit().open("icm.payouts")
    app.type(entrants="23", pool="1155", paid="3", min_cash="200", step="20")
    assert "200" in app.headline
    assert [row[0] for row in app.table("icm-payouts")[-3:]] == ["1", "2", "3"]
    app.press("icm.payouts.use")
    assert app.page.locator('[data-panel="icm.equity"]').is_visible()
    assert "1,155" in app.answer
