"""The browser's storage, as it treats a user."""

from playwright.sync_api import expect

_FILL = """() => {
    for (let size = 1 << 22, n = localStorage.length; size >= 1; ) {
        try { localStorage.setItem(`x${n++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
_FREE = (
    "() => { for (const key in {...localStorage}) if (key[0] === 'x') delete localStorage[key] }"
)


def trouble(app):
    return app.page.locator("#storage-trouble")


def fill_storage(app):
    """As another site of the same origin might."""
    app.page.evaluate(_FILL)


def free_storage(app):
    app.page.evaluate(_FREE)


def restore(app, content, *, confirm=False):
    app.page.click("footer a[href='#/data']")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    app.page.locator(".about input[type=file]").set_input_files(file)
    if confirm:
        app.press("common.data.restore_yes")
        expect(app.page.locator(".about .notice.good")).to_be_visible()
