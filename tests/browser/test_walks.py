"""Seeded random walks through the page, beside a plain account of what it should hold."""

import random
from decimal import Decimal
from itertools import islice

from playwright.sync_api import expect

from support.app import panel_ids
from support.grids import MANY, cells, paste, table_shows
from support.histories import Deal, write
from support.storage import fill_storage, free_storage, trouble

RISK = "bankroll.risk"
BOXES = ".field[data-record]:visible > .box > input"
# Nothing that is written to IndexedDB after `stall()` is ever reported as done.
STALL = """window.stall = () => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {set() {}});
}"""


def test_every_tab_shows_the_figures_last_typed_whatever_the_route(app):
    rng, page, last_typed = random.Random(1), app.page, {}

    def check():
        page.wait_for_selector(".panel")
        shown = {key: text for key, text in app.boxes().items() if key in last_typed}
        assert shown == {key: last_typed[key] for key in shown}

    def follow(links):
        if links.count():
            rng.choice(links.all()).click()

    def edit():
        if boxes := page.locator(BOXES).all():
            box, text = rng.choice(boxes), str(rng.randint(2, 40))
            place = "box => Object.values({...box.closest('.field').dataset}).reverse().join('/')"
            box.fill(text)
            last_typed[box.evaluate(place)] = text

    def back():
        if page.evaluate("navigation.canGoBack"):
            page.go_back()

    steps = {
        edit: 45,
        lambda: follow(page.locator("#tabs a:visible")): 25,
        lambda: follow(page.locator("#calculators a")): 10,
        back: 15,
        page.reload: 4,
    }
    page.goto(app.address)
    for step in rng.choices(list(steps), list(steps.values()), k=200):
        step()
        page.wait_for_function("history.state?.written")
        check()
    assert last_typed
    for panel in panel_ids():
        page.evaluate("id => { location.hash = '#/' + id.replace('.', '/') }", panel)
        page.wait_for_selector(f"[data-panel='{panel}']")
        check()
    app.open(RISK)


class Walk:
    """Its own account of the table: the chips, the pool, who You are, and whose share is 77."""

    def __init__(self, app, rng):
        self.app, self.rng, self.page = app, rng, app.page
        self.names = (f"{a}{b}o" for a in "BCDFGHKLM" for b in "aeiouy")
        self.pool = None
        self.table, self.hero, self.fixed, self.undone, self.past = {}, None, None, [], []

    def act(self, **step):
        """An action, which Undo takes back by what it changed."""
        self.past.append(self.swap(step))
        self.undone = []

    def swap(self, step):
        before = {name: getattr(self, name) for name in step}
        vars(self).update(step)
        return before

    def row(self):
        index = self.rng.randrange(len(self.table))
        return index, list(self.table)[index]

    def chips(self):
        return str(self.rng.randint(3000, 9000))

    def paste(self):
        names = [*self.rng.sample(list(self.table), len(self.table) // 2), *islice(self.names, 3)]
        self.act(table={name: self.chips() for name in names})
        paste(self.app, "stacks", "\n".join(map(" ".join, self.table.items())))

    def paste_column(self):
        self.act(table={name: self.chips() for name in self.table})
        paste(self.app, "stacks", "\n".join(self.table.values()), cell=1)

    def retype(self):
        index, name = self.row()
        self.table = self.table | {name: self.chips()}
        cells(self.app, "stacks").nth(2 * index + 1).fill(self.table[name])

    def rename(self):
        (index, old), new = self.row(), next(self.names)
        self.act(table={new if name == old else name: chips for name, chips in self.table.items()})
        box = cells(self.app, "stacks").nth(2 * index)
        box.blur()
        box.fill(new)

    def remove(self):
        index, gone = self.row()
        if len(self.table) > 3:
            self.act(table={name: chips for name, chips in self.table.items() if name != gone})
            self.page.locator("[data-rows=stacks] .remove").nth(index).click()

    def carry(self, source, button, target, **figures):
        here = self.page.get_attribute(".panel", "data-panel")
        self.app.go_to(source).type(**figures).settled().press(button)
        self.page.wait_for_selector(f"[data-panel='{target}']")
        self.app.go_to(here)

    def carry_a_hand(self):
        """It replaces the table and You, and ends the deal."""
        table = {name: self.chips() for name in islice(self.names, 3)}
        moves = [(0, "fold"), (1, "all"), (2, "fold")]
        deal = Deal([*map(int, table.values())], moves, hero=2, cards="As Ad", names=[*table])
        self.act(table=table, hero=deal.names[2], **({"fixed": None} if self.fixed else {}))
        text = write("Winamax", [deal])
        self.carry("pushfold.review", "pushfold.review.open", "pushfold.solve", text=text)

    def carry_prizes(self):
        self.act(pool=self.chips())
        self.carry(
            "icm.payouts", "icm.payouts.use", "icm.equity", entrants="20", paid="3", pool=self.pool
        )

    def undo(self):
        if len(self.past) > 1:
            self.undone.append(self.swap(self.past.pop()))
            self.app.press("common.undo")

    def redo(self):
        if self.undone:
            self.past.append(self.swap(self.undone.pop()))
            self.app.press("common.redo")

    def name_a_player(self):
        index, name = self.row()
        if self.page.locator("[data-field=hero]").count():
            self.hero = name
            self.app.choose(hero=name)
        else:
            self.fixed = name
            for other, box in enumerate(cells(self.app, "offer").all()):
                box.fill("77" if other == index else "1")
                box.fill("77" if other == index else "")

    def turn(self):
        self.app.go_to("icm.deal" if "call" in self.page.url else "icm.call")

    def lose_a_write(self):
        """To full storage, or to a reload while a large list is on its way to IndexedDB."""
        if self.rng.random() < 0.5:
            fill_storage(self.app)
            paste(self.app, "stacks", "Xeno 1\nYoko 2")
            expect(trouble(self.app)).to_contain_text("full or blocked")
        else:
            self.page.evaluate("stall()")
            paste(self.app, "stacks", MANY)
        self.page.reload()
        free_storage(self.app)

    def check(self):
        table_shows(self.app, "stacks", " ".join(map(" ".join, self.table.items())))
        if self.pool:
            prizes = [box.input_value() for box in cells(self.app, "payouts").all()[1::2]]
            assert sum(map(Decimal, prizes)) == int(self.pool)
        if self.page.locator("[data-field=hero]").count():
            you = self.hero if self.hero in self.table else "Choose…"
            expect(self.app.field("hero").locator("option:checked")).to_have_text(you)
        else:
            shares = [box.input_value() for box in cells(self.app, "offer").all()]
            assert shares == ["77" if name == self.fixed else "" for name in self.table]


def test_a_walk_of_edits_carries_undos_and_lost_writes_loses_nothing_and_swaps_nobody(app):
    app.page.add_init_script(STALL)
    walk = Walk(app.open("icm.deal").choose(method="offer"), random.Random(1))
    walk.paste()
    walk.check()
    steps = [walk.paste, walk.paste_column, walk.retype, walk.rename, walk.remove, walk.turn] * 6
    steps += [walk.undo, walk.name_a_player] * 12 + [walk.redo] * 6 + [walk.lose_a_write] * 4
    steps += [walk.carry_a_hand, walk.carry_prizes] * 3
    walk.rng.shuffle(steps)
    for step in steps:
        step()
        walk.check()
