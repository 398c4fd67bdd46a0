"""Defines the `capta review` commands that record decisions. Anyone who can open the project acts as a curator."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, get_args

import click

from capta.claims import AgentRole
from capta.cli import summaries
from capta.cli.app import command
from capta.cli.printing import count, printable, say
from capta.cli.queues import QUEUES, filters, review
from capta.errors import UsageError

if TYPE_CHECKING:
    from capta.project import Project, Review

Function = Callable[..., Any]
REVIEWER = click.option("--as", "reviewer", default="", envvar="CAPTA_REVIEWER", metavar="NAME", help="Who decides.")
_FLAGS = click.Choice(["contradiction", "questionable-source", "suspected-duplicate", "sensitive-content"])
_TARGETS = click.argument("targets", metavar="CLAIM|SOURCE...", nargs=-1, required=True)
_PREVIEWED = 20  # claims


def decision(name: str | None = None) -> Callable[[Function], click.Command]:
    """Returns a decorator that registers a `capta review` command, with --note, --certainty and --method.
    The decorated function gets a `Review` and the options, and returns the number of the act that it made."""

    def register(function: Function) -> click.Command:
        @wraps(function)
        def run(project: "Project", reviewer: str, **options: Any) -> None:
            if act := function(project.review(reviewer), **options):
                say(f"Done, as act {act}; `capta review undo {act}` takes it back.")

        methods = ["source-cross-check", "expert-knowledge", "field-verification", "community-consensus"]
        certainty = click.option("--certainty", type=click.Choice(["certain", "likely", "uncertain", "speculative"]))
        method = click.option("--method", type=click.Choice(methods), help="How it was checked.")
        return command(name, group=review)(REVIEWER(click.option("--note", help="Why.")(certainty(method(run)))))

    return register


def _add_verdict_command(verdict: str, help: str) -> None:
    def decide(
        reviewing: "Review",
        claims: tuple[str, ...],
        queue: tuple[str, ...],
        yes: bool,
        entity: str | None,
        source: str | None,
        property: str | None,
        min_confidence: float | None,
        **grounds: Any,
    ) -> int | None:
        if bool(claims) == bool(queue or entity or source or property or min_confidence is not None):
            raise UsageError("Name the claims, or else choose them with --queue, --entity, --source or --property.")
        if claims:
            return _shown(reviewing, reviewing.decide(verdict, *claims, **grounds), *claims)
        # Conflicts and a curator's claims are decided in bulk only by someone who names their queue.
        rows = reviewing.waiting(
            *queue or QUEUES[:2], entity=entity, source=source, property=property, min_confidence=min_confidence
        )
        if rows and yes:
            say(f"{verdict}: {count(len(rows), 'claim')}.")
            return reviewing.decide(verdict, *(row["id"] for row in rows), bulk=True, **grounds)
        summaries.write_claims(rows[:_PREVIEWED])
        more = f" The first {_PREVIEWED} are shown; `capta review list` has all." if rows[_PREVIEWED:] else ""
        preview = f"This would {verdict} {count(len(rows), 'claim')}.{more} Add --yes to do it."
        say(preview if rows else "No waiting claim fits.")
        return None

    decide.__doc__ = f"{help} With filters in place of claims, it shows them first."
    queue = click.option("--queue", type=click.Choice(QUEUES), multiple=True, help="[default: community and expert]")
    yes = click.option("--yes", is_flag=True, help="Decide all that the filters choose.")
    decision(verdict)(click.argument("claims", nargs=-1)(queue(filters(yes(decide)))))


_add_verdict_command("accept", "Say that the source does say this.")
_add_verdict_command("reject", "Say that the source does not say this.")
_add_verdict_command("request-changes", "Leave claims waiting, with a --note on what is wrong.")
_add_verdict_command("escalate", "Pass claims to the next higher queue.")


def _shown(reviewing: "Review", act: int, *claims: str) -> int:
    summaries.write_claims([reviewing.claim(claim) for claim in claims])
    return act


@decision()
@click.argument("claims", nargs=-1, required=True)
def revive(reviewing: "Review", claims: tuple[str, ...], **grounds: Any) -> int:
    """Put rejected claims back into their queue."""
    return _shown(reviewing, reviewing.decide("revive", *claims, **grounds), *claims)


def _claim_options(required: bool) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in (
            click.option(
                "--qualifier",
                type=click.Choice(["attributed", "workshop", "circle", "follower", "after", "formerly", "none"]),
                help="How the maker stands to the person named.",
            ),
            click.option("--role", type=click.Choice([*get_args(AgentRole), "none"])),
            click.option("--holder", help="Who holds it, in a debate."),
            click.option(
                "--modality", type=click.Choice(["stated", "reported", "legend", "alleged", "planned", "denied"])
            ),
            click.option("--value", required=required, help="In the quote's own words, or a term of the slot."),
            click.option("--property", required=required, metavar="SLOT", help="Such as construction.date."),
            click.option("--subject", required=required, help="Its name."),
            click.option("--quote", required=required, help="The source's words."),
        ):
            function = option(function)
        return function

    return decorate


@decision()
@click.argument("claim")
@_claim_options(required=False)
def edit(reviewing: "Review", claim: str, **options: Any) -> int:
    """Accept a claim with corrections. The corrected one supersedes it."""
    return _shown(reviewing, *reviewing.edit(claim, **options))


@decision()
@click.argument("source")
@_claim_options(required=True)
@click.option("--beside", metavar="CLAIM", help="A claim on the same event, or in the same opinion.")
def add(reviewing: "Review", source: str, **options: Any) -> int:
    """Add a claim that was missed, by quoting its source."""
    return _shown(reviewing, *reviewing.add(source, **options))


@decision()
@click.argument("claim")
@click.argument("outcome", type=click.Choice(["coexist", "supersede", "existing-stands"]))
def settle(reviewing: "Review", claim: str, outcome: str, **grounds: Any) -> int:
    """Settle a conflict. Keep both sides (coexist), only CLAIM (supersede) or only its rivals (existing-stands)."""
    rivals = [row["id"] for row in reviewing.rivals(claim) if row["status"] != "imported"]
    return _shown(reviewing, reviewing.settle(claim, outcome, **grounds), claim, *rivals)


@decision()
@click.argument("flag", type=_FLAGS)
@_TARGETS
def flag(reviewing: "Review", flag: str, targets: tuple[str, ...], **grounds: Any) -> int:
    """Raise a flag. Sensitive content goes to the curator, and anything else to an expert."""
    return reviewing.flag(flag, *targets, **grounds)


@decision()
@click.argument("flag", type=_FLAGS)
@_TARGETS
def unflag(reviewing: "Review", flag: str, targets: tuple[str, ...], **grounds: Any) -> int:
    """Clear a flag that a person raised."""
    return reviewing.unflag(flag, *targets, **grounds)


@decision()
@_TARGETS
def restrict(reviewing: "Review", targets: tuple[str, ...], **grounds: Any) -> int:
    """Keep claims or sources out of every export and query."""
    return reviewing.restrict(*targets, **grounds)


@decision()
@_TARGETS
def unrestrict(reviewing: "Review", targets: tuple[str, ...], **grounds: Any) -> int:
    """Lift a restriction."""
    return reviewing.unrestrict(*targets, **grounds)


@command(group=review)
@click.argument("file")
@REVIEWER
@click.option("--dry-run", is_flag=True, help="Only show what would be decided.")
def apply(project: "Project", file: str, reviewer: str, dry_run: bool) -> None:
    """Apply the verdicts in a table from `capta review list --format csv`."""
    act, decided, unchanged, faults = project.review(reviewer).apply(file, dry_run=dry_run)
    for line in decided:
        click.echo(printable(line))
    for fault in faults:
        say(f"{file}, {fault}")
    done = "Would decide" if dry_run else "Decided"
    say(f"{done} {count(len(decided), 'row')}; {unchanged:,} unchanged, {len(faults):,} with a fault.")
    if act:
        say(f"`capta review undo {act}` takes it all back.")
    sys.exit(1 if faults else 0)


@command(group=review)
@click.argument("act", type=click.IntRange(1, 1 << 62), required=False)
@REVIEWER
@click.option("--note", help="Why.")
def undo(project: "Project", act: int | None, reviewer: str, note: str | None) -> None:
    """Undo an act, by default your last."""
    say(f"Act {project.review(reviewer).undo(act, note=note)} is undone.")
