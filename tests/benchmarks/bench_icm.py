"""ICM against the fastest exact peer. Each row also checks that both give the same equities."""

import base64
import random
import sys

C_PEER = "Sarose550/ICM (C, as WebAssembly)"
NPM_PEER = "@poker-apprentice/icm-calculator (not the fastest)"


def field(players, paid):
    """Log-normal stacks, and prizes that fall as one over the place."""
    chance = random.Random(players)
    return {
        "stacks": [round(chance.lognormvariate(10, 1)) for _ in range(players)],
        "payouts": [round(100_000 / place, 2) for place in range(1, paid + 1)],
    }


def rows(bench):
    page = bench.peer_page("icm_peers.js")

    def row(players, paid, nodes=None, target=None, calls=1, **repeats):
        request = field(players, paid)
        reply = bench.reply("icm.equity", request)
        peer = f"{C_PEER}, {nodes:,} nodes" if nodes else NPM_PEER
        function = "quadrature" if nodes else "subsets"
        timed = bench.compare(
            f"ICM, {players:,} players, {paid:,} paid",
            peer,
            bench.ours("icm.equity", request, view=players > 20, calls=calls),
            bench.theirs(page, function, request | {"nodes": nodes}, calls=calls),
            target,
            **repeats,
        )
        pairs = zip(reply["equity"], page.evaluate("result"), strict=True)
        gap = max(abs(a - b) for a, b in pairs)
        # The npm package rounds to the cent.
        assert gap <= (1e-9 * reply["pool"] if nodes else 0.0051), (timed.job, gap)
        return timed

    if not bench.options.icm_peer:
        print("Without --icm-peer, ICM is timed only against a slow peer.", file=sys.stderr)
        yield row(20, 20)
        return
    built = bench.options.icm_peer / "web" / "dist"
    script, wasm = (
        base64.b64encode((built / name).read_bytes()).decode() for name in ("icm.mjs", "icm.wasm")
    )
    page.evaluate("files => peer.load(files)", {"script": script, "wasm": wasm})
    yield row(20, 20, nodes=128, calls=100)
    yield row(1000, 150, nodes=1024, target=1 / 3)
    yield row(10_000, 1500, nodes=4096, target=1 / 40, runs=1, warm_ups=0)  # half a minute a run
