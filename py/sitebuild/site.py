"""The whole build: dist/site/, dist/oddsmith.html and dist/SHA256SUMS."""

import json
import shutil
from typing import Any

from oddsmith import __version__
from oddsmith.views.crash.catalogue import catalogue
from sitebuild import downloads
from sitebuild.assets import worker_assets, worker_facts
from sitebuild.bundle import bundle
from sitebuild.licences import notices
from sitebuild.locales import locales
from sitebuild.offline import offline_files
from sitebuild.page import hosted_page, single_file
from sitebuild.runtime import runtime_assets
from sitebuild.tools import DIST, SINGLE_FILE, BuildError, sha256

SINGLE_FILE_LIMIT = 16_000_000


def build() -> None:
    downloads.node_packages()
    wheels = downloads.wheels()
    scripts = bundle()
    facts: dict[str, Any] = {
        "version": __version__,
        "locales": locales(),
        "crashSchemes": catalogue(),
        "worker": worker_facts(),
    }
    licences = json.dumps(notices(scripts, wheels), indent=1)
    assets, examples = worker_assets(runtime_assets(wheels), scripts.worker, licences, facts)
    facts["examples"] = examples
    everything = [json.dumps(facts), scripts.page, scripts.style, *(a.path for a in assets)]
    facts["fingerprint"] = fingerprint = sha256("".join(everything).encode())[:12]

    one_file = single_file(scripts, facts, assets).encode()
    if len(one_file) > SINGLE_FILE_LIMIT:
        raise BuildError(
            f"The single file has {len(one_file):,} bytes, over {SINGLE_FILE_LIMIT:,}."
        )
    page = hosted_page(scripts, facts, assets).encode()
    site = offline_files(page, assets, fingerprint) | {
        "index.html": page,
        SINGLE_FILE.name: one_file,
    }
    _write({SINGLE_FILE.name: one_file} | {f"site/{path}": data for path, data in site.items()})
    print(f"Built dist/site/ and dist/{SINGLE_FILE.name} ({len(one_file) / 1e6:.1f} MB).")


def _write(files: dict[str, bytes]) -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    sums = "".join(f"{sha256(content)}  {path}\n" for path, content in sorted(files.items()))
    for path, content in (files | {"SHA256SUMS": sums.encode()}).items():
        (DIST / path).parent.mkdir(parents=True, exist_ok=True)
        (DIST / path).write_bytes(content)
