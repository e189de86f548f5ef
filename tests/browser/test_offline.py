"""The hosted site works with its server stopped, and updates whole, on the user's word."""

import re
import shutil
from contextlib import ExitStack
from functools import partial
from http.server import ThreadingHTTPServer

import pytest

from sitebuild import tools as build_tools
from sitebuild.serve import QuietHandler
from sitebuild.tools import SITE
from support.checkout import build, copy_with_downloads
from support.hosting import running


class Host(QuietHandler):
    """Lets nothing be cached but by the service worker, and can break off a download halfway."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def copyfile(self, source, target):
        content = source.read()
        broken = self.server.broken and self.server.broken in self.path
        target.write(content[: len(content) // 2] if broken else content)


class Deployment(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder / "repository"
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder))
        self.address = self.enter_context(running(self.server)) + "repository/"
        self.deploy(SITE)

    def deploy(self, site, broken=None):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder)
        self.server.broken = broken


@pytest.fixture
def host(tmp_path):
    with Deployment(tmp_path) as deployment:
        yield deployment


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """Its page and its Python both differ, so that a mix of the two releases would show."""
    folder = copy_with_downloads(tmp_path_factory.mktemp("next"))
    for path, old, new in [
        ("static/locales/en/common.json", "About Oddsmith", "About the next Oddsmith"),
        ("py/oddsmith/messages/common.py", "There is no tool", "The next release has no tool"),
    ]:
        (folder / path).write_text((folder / path).read_text("utf-8").replace(old, new), "utf-8")
    assert build(folder).returncode == 0
    return folder / "dist/site"


def saved(visit, host):
    app = visit(host.address, service_workers="allow").open("bankroll.risk")
    app.page.wait_for_selector("text=Ready for offline use")
    return app


def releases(app):
    """Whether the page, and the Python behind it, are of the next release."""
    assert app.state == "answered"
    refusal = app.page.evaluate("oddsmith.call('none', {}).catch(error => error.message)")
    return ["next" in app.page.inner_text("footer"), "next" in refusal]


def look_for_update(app):
    """How the installation of what the server now has ended."""
    return app.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        const over = () => ["activated", "redundant"].includes(worker.state);
        while (!over()) await new Promise(next => worker.onstatechange = next);
        return worker.state;
    }""")


def reopen(app):
    """Leaves the site altogether, as closing its last tab does."""
    address = app.page.url
    app.page.goto("about:blank")
    app.page.goto(address)


def test_after_one_visit_every_calculator_works_with_the_server_stopped(visit, host):
    app = saved(visit, host)
    host.close()
    reopen(app)
    for calculator in app.page.locator("#calculators a").all():
        name = calculator.get_attribute("href").removeprefix("#/")
        calculator.click()
        app.page.wait_for_selector(f"[data-panel^='{name}.']")
        assert app.headline
    app.page.wait_for_selector("text=Ready for offline use")
    # Only from the unpacked copy does a browser keep the interpreter's machine code.
    assert [url for url in app.requests if "/pyodide-" in url][-1].endswith(".wasm")
    assert app.page.workers[0].evaluate("arrivedPack('workbooks.pack').length")


def test_the_site_can_be_installed(browser, host, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")  # a private window can install nothing
    with browser.browser_type.launch_persistent_context(
        profile, executable_path=build_tools.browser()
    ) as window:
        page = window.new_page()
        page.goto(host.address)
        page.wait_for_selector("text=Ready for offline use", timeout=90_000)
        tools = window.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert tools.send("Page.getAppManifest")["manifest"]["scope"] == host.address


def test_an_update_waits_for_the_users_word_and_is_then_taken_whole(visit, host, next_release):
    app = saved(visit, host).type(win_rate="7")
    app.page.evaluate("caches.open('another site').then(() => {})")
    host.deploy(next_release)
    assert look_for_update(app) == "activated"
    app.page.wait_for_selector("text=A new version")
    assert releases(app) == [False, False]
    reopen(app)
    assert releases(app) == [False, False]
    host.close()
    with app.page.expect_navigation(wait_until="load"):
        app.press("common.offline.update")
    assert releases(app) == [True, True]
    assert app.value("win_rate") == "7"
    app.page.wait_for_selector("text=Ready for offline use")
    assert not app.page.is_visible("text=A new version")
    assert app.page.evaluate("caches.has('another site')")


def test_a_download_that_breaks_halfway_leaves_the_old_version(visit, host, next_release):
    app = saved(visit, host)
    before = app.page.evaluate("caches.keys()")
    host.deploy(next_release, broken="assets/page-")
    assert look_for_update(app) == "redundant"
    assert app.page.evaluate("caches.keys()") == before
    host.close()
    reopen(app)
    assert releases(app) == [False, False]
    app.page.wait_for_selector("text=Ready for offline use")
    assert not app.page.is_visible("text=A new version")


def test_a_runtime_that_fails_to_load_is_said_so_and_can_be_retried(visit, host):
    host.server.broken = "assets/pyodide-"
    app = visit(host.address).open("bankroll.risk")
    assert app.type(win_rate="8").state == "failed"
    assert "could not be loaded" in app.answer
    host.server.broken = None
    app.press("common.retry")
    assert (app.state, app.value("win_rate")) == ("answered", "8")
    assert all(re.search("Failed to load|Fetch API|network error", error) for error in app.errors)
    app.errors.clear()
