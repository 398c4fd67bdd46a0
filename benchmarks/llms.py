"""What can be measured of the LLM engines with no LLM: the dry run, the choice of patterns, and calls at once."""

import json
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.labelled import SHARED, labelled_texts
from capta import Project
from capta.extract.prompted.pieces import packed
from capta.extract.prompted.prompts import Prompter
from capta.profiles import load_profile
from capta.read import read_document
from capta.settings import LlmSettings
from tests.llm import Asked, Server, debater, event, found, llm_server

MODEL = "openai:scripted"
MONUMENTS = sorted((SHARED / "monuments" / "texts").iterdir())


def opened(folder: str, check: bool = False) -> Project:
    (Path(folder) / "capta.toml").write_text(f"[llm]\ncheck = {json.dumps(check)}")
    return Project(folder)


def dry_runs(server: Server) -> None:
    with TemporaryDirectory() as folder, opened(folder) as project:
        paths = [*MONUMENTS, *(SHARED / "nepal" / name for name in ("patan", "records", "tei"))]
        foretold = project.forecast(*paths, model=MODEL).calls
        project.ingest(*paths, model=MODEL)
        print(f"heritage: {foretold.most:.0f} calls foretold, {project.spent.calls} made")
        rows = []
        for gold in map(json.loads, (SHARED / "debates" / "gold.jsonl").read_text(encoding="utf-8").splitlines()):
            path = SHARED / "debates" / "texts" / f"{gold['id']}.txt"
            server.answer = debater(path.read_text(encoding="utf-8").partition("\n")[0], gold["holders"])
            foretold = project.forecast(path, model=MODEL, profile="authenticity").calls
            project.ingest(path, model=MODEL, profile="authenticity")
            rows.append((*foretold, project.spent.calls))
        least, most, made = map(sum, zip(*rows, strict=True))
        inside = sum(low <= calls <= high for low, high, calls in rows)
        print(f"debates: {least:.0f} to {most:.0f} calls foretold, {made} made; {inside} of {len(rows)} in their range")


def patterns() -> None:
    prompter, offered, shares = Prompter(load_profile("heritage"), "facts"), list[bool](), list[float]()
    for labelled in labelled_texts():
        passages = [one for one in read_document(labelled.text.encode(), ".txt").passages if not one.skipped]
        prompts = [prompter.prompt(pieces, "", {}) for pieces in packed(passages, LlmSettings().text_tokens)]
        slots = {slot for prompt in prompts for slot in json.loads(prompt.data)["slots"]}
        offered += (fact.property in slots for fact in labelled.facts)
        shares.append(len(slots) / len(prompter.slots))
    print(
        f"patterns: {median(shares):.0%} of the slots are offered, for {sum(offered)} of {len(offered)} labelled facts"
    )


def throughput(server: Server, claims: int, check: bool) -> None:
    def answer(asked: Asked) -> dict[str, Any]:
        time.sleep(1)
        passage, materials = asked.data["passages"][0], ["stone", "brick", "wood", "bronze", "marble"]
        subject = passage["section"] or passage["text"].split()[1]
        return found(event(subject, *(("fabric.material", passage["text"][:20], one) for one in materials[:claims])))

    server.answer, rates = answer, []
    for concurrency, files in ((1, MONUMENTS[:24]), (16, MONUMENTS)):
        with TemporaryDirectory() as folder, opened(folder, check) as project:
            project.engine.odds_of_yes("Is it loaded?")
            start = time.perf_counter()
            project.ingest(*files, model=MODEL, concurrency=concurrency)
            rates.append(project.spent.calls / (time.perf_counter() - start))
    one, many = rates
    print(f"{claims} claims a reply, check {check}: {one:.2f} and {many:.2f} calls a second, {many / one:.1f} times")


if __name__ == "__main__":
    with llm_server() as scripted:
        os.environ |= scripted.environment
        dry_runs(scripted)
        patterns()
        for setting in ((5, False), (1, True), (5, True)):
            throughput(scripted, *setting)
