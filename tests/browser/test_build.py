"""The build is checkable: pinned, repeatable, and readable."""

import hashlib
import json
import re
import shutil

from sitebuild.sources import shipped_files
from sitebuild.tools import DIST, ROOT, SINGLE_FILE
from support.checkout import build, copy_sources, copy_with_downloads


def test_a_second_build_elsewhere_and_offline_is_identical(tmp_path):
    other = copy_with_downloads(tmp_path / "another place", compiled=False)
    result = build(other, TZ="Asia/Tokyo", PYTHONHASHSEED="7")
    assert result.returncode == 0, result.stderr
    assert (other / "dist/SHA256SUMS").read_text("utf-8") == (DIST / "SHA256SUMS").read_text(
        "utf-8"
    )


def test_the_checksums_cover_every_file_and_are_right():
    listed = dict(
        line.split("  ")[::-1] for line in (DIST / "SHA256SUMS").read_text("utf-8").splitlines()
    )
    files = [path for path in DIST.rglob("*") if path.is_file() and path.name != "SHA256SUMS"]
    assert listed == {
        path.relative_to(DIST).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }


def test_a_download_with_the_wrong_hash_stops_the_build(tmp_path):
    other = copy_with_downloads(tmp_path)
    (wheel,) = other.glob(".cache/downloads/numpy-*.whl")
    wheel.write_bytes(wheel.read_bytes() + b"\0")
    result = build(other)
    assert result.returncode == 1
    assert "does not have its pinned hash" in result.stderr
    assert not (other / "dist").exists()


def test_every_package_is_pinned_by_hash_and_by_no_address():
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    assert [name for name, entry in packages.items() if name and "integrity" not in entry] == []
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
    for pins in ROOT.glob("requirements/*.txt"):
        lines = re.sub(r"#.*\n|\\\n", "", pins.read_text("utf-8")).splitlines()
        assert lines
        assert [line for line in lines if not re.match(r"\S+==.*--hash=sha256:", line)] == []


def test_a_vendored_file_that_has_changed_stops_the_build(tmp_path):
    other = copy_with_downloads(tmp_path)
    vendored = other / "node_modules/@pyscript/core/src/plugins.js"  # one that is replaced whole
    changed = vendored.read_bytes() + b"\n"
    vendored.unlink()  # it is a hard link to the real one
    vendored.write_bytes(changed)
    assert "no longer applies" in build(other).stderr


def test_a_missing_prerequisite_gets_a_one_line_remedy(tmp_path):
    result = build(copy_sources(tmp_path), PATH=str(tmp_path))
    assert result.returncode == 1
    assert re.fullmatch(r"Oddsmith needs Node 20 .*install.*\n", result.stderr)


def test_the_single_file_is_small_and_holds_the_python_as_readable_source():
    assert SINGLE_FILE.stat().st_size <= 16_000_000
    page = SINGLE_FILE.read_text(encoding="utf-8")
    sources = ["py/worker.py", *(name for name in shipped_files() if name.endswith(".py"))]
    assert "py/oddsmith/crash/verify.py" in sources
    assert [name for name in sources if (ROOT / name).read_text("utf-8") not in page] == []


def test_the_single_file_works_alone_under_any_name(visit, tmp_path):
    copy = shutil.copy(SINGLE_FILE, tmp_path / "мой калькулятор (1).html")
    assert visit(copy.as_uri(), offline=True).open().headline


def test_the_about_page_shows_version_source_and_licences(visit, site):
    for address in (site, SINGLE_FILE.as_uri()):
        app = visit(address)
        app.page.goto(address + "#/about")
        app.page.select_option(".about select", "py/oddsmith/bankroll/ruin.py")
        shown = app.page.text_content(".source")
        assert shown == (ROOT / "py/oddsmith/bankroll/ruin.py").read_text(encoding="utf-8")
        app.page.click("summary:has-text('pyodide 3')")
        app.page.wait_for_selector("text=Mozilla Public License Version 2.0")
        text = app.page.inner_text(".about")
        assert re.search(r"Version \d+\.\d+\.\d+, build [0-9a-f]{12}", text)
        names = "CPython NumPy openpyxl py_ecc @pyscript/core uplot Zstandard libmpdec libffi Expat"
        assert [name for name in [*names.split(), "mimalloc", "HACL*"] if name not in text] == []
        app.page.click("summary:has-text('Changed files')")
        app.page.wait_for_selector("text=@pyscript/core/src/stdlib.js")


def test_the_site_offers_the_single_file(app):
    app.page.goto(app.address + "#/about")
    with app.page.expect_download() as download:
        app.page.click("a[download]")
    assert download.value.path().read_bytes() == SINGLE_FILE.read_bytes()


def test_an_index_opened_from_disk_says_what_to_open_instead(browser):
    page = browser.new_page()
    for index in (ROOT / "index.html", DIST / "site/index.html"):
        page.goto(index.as_uri())
        page.locator("main a[href$='oddsmith.html']").first.click()
        page.wait_for_selector(".panel[data-state=answered]", timeout=90_000)
    page.close()
