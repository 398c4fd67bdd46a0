"""Twenty people at the workbench while an ingest runs: in the demo's project, and in one of 100,000 claims.

    python -m benchmarks.workbench [CLAIMS [SECONDS]]

The large project is the demo's with made-up catalogues added. Each person opens a page about once a second, and accepts
or rejects each card that they are given. The ingest is the real command, on a catalogue and a text at a time.
"""

import random
import re
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

from benchmarks.identity.scale import Sources, grow
from benchmarks.labelled import SHARED
from capta import Project
from tests.servers import free_port, running

PEOPLE, PASSWORD = 20, "a long password"
CAPTA = [sys.executable, "-m", "capta"]
Times = dict[str, list[float]]


def build(folder: Path, claims: int) -> None:
    with Project(folder / "demo") as project:
        for profile in ("heritage", "authenticity"):
            project.ingest(project.demo_texts(profile), profile=profile)
        for number in range(PEOPLE):
            project.accounts.add(f"reviewer {number}", "expert", PASSWORD)
    shutil.copytree(folder / "demo", folder / "large")
    (folder / "catalogues").mkdir()
    with Project(folder / "large") as project:
        grow(project, Sources(folder / "catalogues"), claims)


def pages(project: Project) -> dict[str, list[str]]:
    """By what they are. Each is opened at many addresses."""
    room = project.room()
    subjects, [item] = [one["id"] for one in room.subjects(200)], room.subjects(1, debated=True)
    towns = {
        row["value_id"]
        for one in subjects[:20]
        for event in room.dossier(one).events
        for row in event.claims
        if row["is_named"]
    }
    return {
        "first page": ["/"],
        "sources": ["/sources"],
        "a source": [f"/source/{one.id}" for one in room.sources(200)],
        "search": [f"/entities?q={one['name'].split()[0]}" for one in room.subjects(200)],
        "an entity": [str(httpx.URL("/entity", params={"iri": one})) for one in (*subjects[:40], *sorted(towns))],
        "a debate": [str(httpx.URL("/debate", params={"iri": item["id"]}))],
        "duplicates": ["/duplicates"],
        "review": ["/review"],
        "explore": [str(httpx.URL("/explore", params={"entity": one})) for one in subjects],
        "query": ["/query?question=legends"],
    }


def person(url: str, number: int, addresses: dict[str, list[str]], until: float, times: Times) -> list[tuple[str, str]]:
    """Gives each claim on which the workbench said that it had stored their verdict."""
    chance, decided = random.Random(number), []
    with httpx.Client(base_url=url, timeout=1800, trust_env=False) as client:

        def timed(name: str, method: str, address: str, **form: object) -> httpx.Response:
            start = time.perf_counter()
            response = client.request(method, address, data=form or None)
            times[name].append(time.perf_counter() - start)
            # Once all the claims on an entity are rejected, it rightly has no page.
            if response.status_code not in (200, 303) and "says anything of this" not in response.text:
                print(f"{address} answered {response.status_code}", file=sys.stderr)
                times["errors"].append(response.status_code)
            return response

        client.post("/login", data={"name": f"reviewer {number}", "password": PASSWORD})
        while time.monotonic() < until:
            time.sleep(chance.uniform(0, 2))
            name = chance.choice([*addresses, "review", "review"])
            page = timed(name, "GET", chance.choice(addresses[name])).text
            if name == "review" and 'value="accept"' in page:
                form = {
                    field: re.findall(rf'name="{field}" value="(.+?)"', page) for field in ("csrf", "seen", "claims")
                }
                verdict = chance.choice(["accept", "accept", "reject"])
                if timed("a decision", "POST", "/decide", verdict=verdict, **form).headers.get("Location") == "/review":
                    decided += ((claim, verdict) for claim in form["claims"])
    return decided


def ingesting(folder: Path, until: float) -> int:
    texts, runs = sorted((SHARED / "monuments" / "texts").iterdir()), 0
    with TemporaryDirectory() as name:
        sources = Sources(Path(name))
        sources.random.seed(2)
        while time.monotonic() < until:
            subprocess.run(
                [*CAPTA, "ingest", sources.write(), texts[runs], "--project", folder], check=True, capture_output=True
            )
            runs += 1
    return runs


def load(folder: Path, seconds: float) -> Times:
    times: Times = defaultdict(list)
    port = free_port()
    with Project(folder) as project, running(*CAPTA, "serve", "--port", port, "--project", folder, port=port):
        url, addresses = f"http://127.0.0.1:{port}", pages(project)
        with httpx.Client(base_url=url, auth=("reviewer 0", PASSWORD), timeout=1800, trust_env=False) as client:
            for name in ("explore", "query"):
                start = time.perf_counter()
                client.get(addresses[name][0]).raise_for_status()
                print(
                    f"{folder.name}: the first {name}, with its index, {time.perf_counter() - start:.1f} s", flush=True
                )
        until = time.monotonic() + seconds
        with ThreadPoolExecutor(PEOPLE + 1) as pool:
            runs = pool.submit(ingesting, folder, until)
            decided = [
                one
                for own in pool.map(lambda number: person(url, number, addresses, until, times), range(PEOPLE))
                for one in own
            ]
        review = project.review()
        lost = sum(review.claim(claim)["verdict"] != verdict for claim, verdict in decided)
        print(
            f"{folder.name}: {project.status([]).claims.total():,} claims, {sum(map(len, times.values())):,} requests, "
            f"{len(times.pop('errors', []))} errors; {len(decided)} verdicts, {lost} lost; {runs.result()} ingests",
            flush=True,
        )
    return times


def compare(folder: Path, seconds: float) -> None:
    small, large = (load(folder / name, seconds) for name in ("demo", "large"))
    print(f"{'milliseconds':14} {'demo':>8} {'large':>8}  ratio of medians  of 90th centiles")
    for name in sorted(small):
        one, other = median(small[name]), median(large[name])
        tail = quantiles(large[name], n=10)[-1] / quantiles(small[name], n=10)[-1]
        print(f"{name:14} {1000 * one:8.0f} {1000 * other:8.0f} {other / one:17.1f} {tail:17.1f}")


def main(claims: int = 100_000, seconds: int = 120) -> None:
    with TemporaryDirectory() as name:
        build(Path(name), claims)
        compare(Path(name), seconds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
