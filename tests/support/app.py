"""The page as a person uses it. Whatever a test does, it fails on a console error, a request to
another origin, an accessibility violation or a page that scrolls sideways."""

import re
from functools import cache

from playwright.sync_api import expect

from sitebuild.locales import locales
from sitebuild.tools import NODE_MODULES

PHONE, DESKTOP = 360, 1280
PATIENCE_MS = 60_000  # only a hang should reach this: no test is about speed
_BOXES = """() => Object.fromEntries(
    [...document.querySelectorAll(".field[data-record] > .box > input")].map(input => {
        const {record, field} = input.closest(".field").dataset;
        return [`${record}/${field}`, input.value];
    }))"""

expect.set_options(timeout=PATIENCE_MS)
texts = cache(locales)


def panel_ids():
    return sorted(
        key.removesuffix(".tab") for key in texts()["en"] if re.fullmatch(r"\w+\.\w+\.tab", key)
    )


def plain(text):
    """With ordinary spaces for the no-break ones that numbers are written with."""
    return re.sub(r"[^\S\n]+", " ", text).strip()


class App:
    def __init__(self, browser, address, language="en", width=DESKTOP, theme="light", **options):
        self.address, self.language = address, language
        self.context = browser.new_context(
            locale={"en": "en-US", "ru": "ru-RU"}[language],
            viewport={"width": width, "height": 800},
            color_scheme=theme,
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
            **{"service_workers": "block", **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors, self.requests = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = None
        self.new_tab()

    def new_tab(self):
        """Goes on in another browser tab of the same profile, and returns the one that it left."""
        left, self.page = self.page, self.context.new_page()
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        return left

    # Going places

    def open(self, panel="", fragment=None):
        """Opens a panel by its id, or a link by its fragment, and waits for it to settle."""
        self.page.goto(self.address + (fragment or "#/" + panel.replace(".", "/")))
        if "." in panel:
            self.page.wait_for_selector(f"[data-panel='{panel}']")
        return self.settled()

    def go_to(self, panel):
        """Clicks through the navigation, which keeps what was typed."""
        calculator, name = panel.split(".")
        self.page.click(f"#calculators a[href='#/{calculator}']")
        self.page.wait_for_selector(f"[data-panel^='{calculator}.']")
        link = self.page.locator(f"nav a[href='#/{calculator}/{name}']:visible").last
        if self.page.locator(f"[data-panel='{panel}']").count():
            return self.settled()
        if link.count():
            link.click()
        else:  # it shares a tab that is not open
            self.page.evaluate("to => { location.hash = to }", f"#/{calculator}/{name}")
        self.page.wait_for_selector(f"[data-panel='{panel}']")
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def settled(self):
        self.page.wait_for_selector(".panel[data-state]:not([data-state=working])")
        return self

    # Filling in

    def field(self, name):
        """A field's whole row, with its fold opened."""
        row = self.page.locator(f"[data-field='{name}']")
        closed = self.page.locator("details:not([open])", has=row)
        if closed.count():
            closed.locator("summary").first.click()
        return row

    def type(self, **values):
        """Key by key, as a person would; a long text is pasted."""
        for name, text in values.items():
            for to_text in self.field(name).locator("[data-mode=table]:visible").all():
                to_text.click()
            box = self.field(name).locator("input[type=text]:visible, textarea:visible").first
            box.fill(text if len(text) > 24 else "")
            if len(text) <= 24:
                box.press_sequentially(text)
        return self

    def choose(self, **options):
        """Picks an option of a choice or a select, or sets a check box with True or False."""
        for name, option in options.items():
            row = self.field(name)
            if isinstance(option, bool):
                row.locator("input").set_checked(option)
            elif row.locator("select").count():
                row.locator("select").select_option(option)
            else:
                row.locator(f"input[value='{option}']").check()
        return self

    def attach(self, name, content, file_name="export.csv"):
        file = {"name": file_name, "mimeType": "text/csv", "buffer": content}
        self.field(name).locator("input[type=file]").set_input_files(file)
        expect(self.field(name).locator(".file-name")).to_contain_text(file_name)
        return self

    def press(self, key):
        """Clicks the button whose text has this full key, such as `common.run`."""
        self.page.get_by_role("button", name=self.text(key), exact=True).first.click()
        return self

    def reply(self, words):
        """Answers the question that is shown with the choice that holds these words."""
        assert self.state == "asking", self.answer
        self.page.locator(".choices button", has_text=words).click()
        return self.settled()

    def save_as(self, kind, name):
        """Saves the figures under a name, in the fold for that kind of saved set."""
        self.saved(kind).locator("input").fill(name)
        self.saved(kind).get_by_role("button", name=self.text("common.saved.save")).click()
        return self

    def load_saved(self, kind, name):
        self.saved(kind).get_by_role("button", name=name, exact=True).click()
        return self

    def saved(self, kind):
        fold = self.page.locator(f"[data-saved='{kind}']")
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
        return fold

    def run(self):
        self.page.click("form button[type=submit]")
        return self.settled()

    # Reading

    def text(self, key):
        return texts()[self.language][key]

    @property
    def state(self):
        return self.settled().page.get_attribute(".panel", "data-state")

    @property
    def headline(self):
        assert self.state == "answered", self.answer
        return plain(self.page.inner_text(".headline"))

    @property
    def answer(self):
        """Without the note of which figures are the example's."""
        whole, note = plain(self.settled().page.inner_text(".answer")), self.example_note
        return re.sub(r"\n+", "\n", whole.replace(note, "")).strip()

    @property
    def example_note(self):
        return plain("".join(self.settled().page.locator(".example-note").all_inner_texts()))

    def notes(self, name):
        """The error, warnings and reading shown beside a field."""
        return plain(self.settled().field(name).locator(".field-notes").inner_text())

    def value(self, name):
        row = self.field(name)
        kinds = "textarea" if row.locator("textarea").count() else "input[type=text], select"
        return row.locator(kinds).first.input_value()

    def boxes(self):
        """What each one-line box of the panel holds, by `record/field`."""
        return self.page.evaluate(_BOXES)

    def table(self, name):
        rows = self.settled().page.locator(f"[data-table='{name}'] tbody tr")
        cells = rows.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent))")
        return [[plain(cell) for cell in row] for row in cells]

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, key):
        with self.page.expect_download() as download:
            self.press(key)
        return download.value.path().read_bytes()

    def call(self, tool, request):
        return self.page.evaluate("([tool, sent]) => oddsmith.call(tool, sent)", [tool, request])

    # Standing checks

    def check(self):
        assert self.errors == [], self.errors
        own = (self.address.rpartition("/")[0], "blob:", "data:")
        assert [url for url in self.requests if not url.startswith(own)] == []
        if self.page.locator(".panel").count():
            self.settled()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        faults = [(v["id"], node["html"]) for v in found["violations"] for node in v["nodes"]]
        assert faults == [], faults
