"""Prints progress, status and claims for a person to read."""

import shlex
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from capta.cli.printing import Row, count, printable, say, write_table

if TYPE_CHECKING:
    from capta.project import Outcome, Progress, Status

_LISTED = 5  # sources
_BAR = "{percentage:3.0f}% |{bar}| {n:.1f} of {total} files, {remaining} left{postfix}"


@contextmanager
def progress_bar() -> Iterator[Callable[["Progress"], None]]:
    """Yields a callback that shows progress: a bar, and a line for each file that had a problem.
    When stderr is no terminal, it prints a line for every file read, and the bar only twice a minute."""
    from tqdm import tqdm

    terminal = sys.stderr.isatty()
    pace = 0.2 if terminal else 30
    with tqdm(total=1, bar_format=_BAR, leave=False, delay=pace, mininterval=pace, miniters=0, smoothing=0) as bar:

        def show(progress: "Progress") -> None:
            bar.total = progress.total
            bar.set_postfix_str("page {:,} of {:,}".format(*progress.pages) if progress.pages else "", refresh=False)
            bar.update(progress.done - bar.n)
            outcome = progress.finished
            if outcome and (outcome.detail or outcome.unread or (outcome.state == "read" and not terminal)):
                if bar.format_dict["elapsed"] > pace:
                    bar.clear()
                say(f"{outcome.document}: {_outcome_line(outcome)}")

        yield show


def _outcome_line(outcome: "Outcome") -> str:
    parts = [count(outcome.claims, "claim")] if outcome.passages or not (outcome.detail or outcome.unread) else []
    if outcome.unread:
        parts.append(f"{count(outcome.unread, 'passage')} not read: that language needs an LLM (--model)")
    return "; ".join(filter(None, [*parts, outcome.detail]))


def summary(status: "Status", duplicates: int = 0) -> list[str]:
    passages = sum((source.passages for source in status.sources), Counter[str]())
    remarks = Counter(
        f"{state}: {reason}" for source in status.sources for _, state, reason in source.remarks if state != "failed"
    )
    lines = [
        f"Sources:  {len(status.sources):,}",
        f"Passages: {_tally(passages, 'read', 'skipped', 'failed', 'waiting')}",
        *(f"          {number:,} {remark}" for remark, number in remarks.most_common()),
        f"Claims:   {_tally(status.claims, 'accepted', 'pending', 'rejected', 'superseded')}",
        *([f"          {status.restricted:,} restricted"] if status.restricted else []),
        f"Queues:   {queues(status.queues + Counter(duplicates=duplicates))}",
        *(f"Graph:    {graph.document}, {count(graph.size, 'triple')}" for graph in status.graphs),
    ]
    unconfirmed = [(source.document, source.confirmable) for source in status.sources if source.confirmable]
    lines += (f"Mapping:  {awaits_confirming(*table)}" for table in unconfirmed)
    if status.outdated:
        sources = count(len(status.outdated), "source")
        lines.append(f"Outdated: an older reader read {sources}; run `capta ingest --again`, which keeps decisions")
    lines += _first_few("Gone:", status.gone, "its file is no longer there, and its claims stand")
    lines += _first_few("Withheld:", status.repeating, "it repeats restricted or sensitive words")
    lines += (
        f"Dropped:  {count(number, 'claim')} on {slot}, which its profile no longer has; put that back, or ingest again"
        for slot, number in sorted(status.dropped.items())
    )
    for source in status.sources:
        if waiting := source.passages["waiting"]:
            lines.append(f"{source.document}: {count(waiting, 'passage')} not read yet; ingest it again to finish")
        lines += (f"{source.document}: {fault}" for fault in source.faults)
    return [printable(line) for line in lines]


def awaits_confirming(document: str, cells: int) -> str:
    command = f"capta review mapping {shlex.quote(document)}"
    return f"{count(cells, 'cell')} can be accepted at once by confirming the mapping; see `{command}`"


def _first_few(label: str, locations: list[str], why: str) -> list[str]:
    lines = [f"{label:10}{location}: {why}" for location in locations[:_LISTED]]
    if len(locations) > _LISTED:
        lines.append(f"{'':10}and {len(locations) - _LISTED:,} more; `capta status --sources` has all")
    return lines


def queues(counts: Counter[str]) -> str:
    line = _tally(counts, "community", "expert", "curator", "conflict", "duplicates")
    return line.replace("1,000 duplicates", "1,000 or more duplicates")


def write_sources(status: "Status") -> None:
    states = ["read", "skipped", "failed", "waiting"]
    remarks = {
        "file gone": set(status.gone),
        "repeats withheld words": set(status.repeating),
        "outdated": set(status.outdated),
    }
    rows = [
        {
            **{state: source.passages[state] for state in states},
            "type": source.metadata.get("type"),
            "languages": [language for language, _ in source.languages.most_common()],
            "remark": [remark for remark, documents in remarks.items() if source.document in documents],
            "source": source.document,
        }
        for source in status.sources
    ]
    write_table(rows, [*states, "type", "languages", "remark", "source"])


def write_questions(questions: dict[str, str]) -> None:
    """Prints the name of each stored SPARQL query, with the comment on its first line that says what it asks."""
    rows = [{"question": name, "asks": text.partition("\n")[0].lstrip("# ")} for name, text in questions.items()]
    write_table(rows, ["question", "asks"])


def write_claims(rows: list[Row], spaced: bool = True) -> None:
    """Prints claims under the sentence that they were read from."""
    last = None
    for row in rows:
        if (place := (row["document"], row["start"], row["quote"])) != last:
            click.echo(("\n" if last and spaced else "") + printable(f"{_cited(row)}: “{row['quote']}”"))
            last = place
        confidence = "" if row["confidence"] is None else f"{row['confidence']:.2f}"
        standing = row["status"] + (f" ({row['route']})" if row["status"] == "pending" else "")
        notes = [row["reconciliation"]] if row["reconciliation"] != "unverified" else []
        notes += [f"held by {row['holder']}"] if row["holder"] else []
        notes += ["restricted"] if row["restricted"] else []
        notes += [flag for flag in row["flags"] if flag != "contradiction"]
        statement = f"{row['subject']}  {row['property']}  {noted(row)}" + "".join(f"  [{note}]" for note in notes)
        click.echo(printable(f"  {row['id'][:10]}  {standing:19}  {confidence:4}  {statement}"))


def noted(row: Row) -> str:
    """Returns a claim's value with what belongs to its meaning: its years, role, qualifier and modality."""
    edtf = row["edtf"] and row["edtf"] not in row["value"] and row["edtf"]
    notes = [edtf, row["role"], row["qualifier"], row["modality"] != "stated" and row["modality"]]
    return str(row["value"]) + "".join(f"  [{note}]" for note in notes if note)


def _cited(row: Row) -> str:
    where = row | {"page": row["page_label"] or row["page"]}
    places = (f"{unit} {where[unit]}" for unit in ("page", "line", "sheet", "row", "column") if where[unit])
    return ", ".join([Path(row["document"]).name, *places])


def _tally(counts: Counter[str], *names: str) -> str:
    return ", ".join(f"{counts[name]:,} {name}" for name in names if counts[name]) or "none"
