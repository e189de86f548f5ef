"""The page's grid editors, as a person uses them."""

from playwright.sync_api import expect

MANY = "\n".join(f"Player P{n}: {1000 + n}" for n in range(1500))  # too large for localStorage


def cells(app, name):
    return app.page.locator(f"[data-rows={name}] input")


def paste(app, name, text, cell=0):
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    cells(app, name).nth(cell).press("ControlOrMeta+v")


def table_shows(app, name, words):
    expect(cells(app, name)).to_have_count(len(words.split()))
    for index, word in enumerate(words.split()):
        expect(cells(app, name).nth(index)).to_have_value(word)
