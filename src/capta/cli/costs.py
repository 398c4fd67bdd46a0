"""Tells the user what an ingest is expected to take in time and money, and what was spent on LLMs."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from capta.cli.printing import count, printable, say

if TYPE_CHECKING:
    from capta.project import Forecast, Outcome, Project, Range, Spending


def files(outcomes: list["Outcome"], read: str = "read") -> list[str]:
    """Counts the files by what became of them, and those that were passed over by their kind."""
    states = Counter(outcome.state for outcome in outcomes)
    labels = {"read": read, "skipped": "with nothing to read"}
    reasons = Counter(f"{outcome.state}: {outcome.detail}" for outcome in outcomes if outcome.state == "passed over")
    tally = ", ".join(f"{number:,} {labels.get(state, state)}" for state, number in sorted(states.items()))
    return [
        f"Files:    {tally or 'none'}",
        *(f"          {number:,} {reason}" for reason, number in reasons.most_common()),
    ]


def forecast_lines(forecast: "Forecast", with_an_llm: bool) -> list[str]:
    lines = [
        *files(forecast.outcomes, "to read"),
        f"Passages: {forecast.passages:,}, with {count(forecast.words, 'word')}",
    ]
    if forecast.hours is not None:
        share = forecast.unreadable / max(forecast.passages, 1)
        lines += [
            f"          {forecast.unreadable:,} ({share:.0%}) in a language that the embedded engine cannot read",
            f"Time:     {_time(forecast.hours)} for the embedded engine, as timed on this machine",
        ]
    if with_an_llm:
        price = f'unknown: put "{"".join(forecast.unpriced[:1])}" = [PROMPT, REPLY] under [llm.prices] in capta.toml'
        lines += [
            f"Calls:    {_range(forecast.calls)}, not counting retries or replies that are cached",
            f"Tokens:   about {_range(forecast.prompt_tokens)} in prompts",
            f"          by a rough guess, {_range(forecast.reply_tokens)} in replies",
            f"Cost:     {f'about {_range(forecast.cost, _money)}' if forecast.cost else price}",
        ]
    return [printable(line) for line in lines]


def spending_line(spent: "Spending") -> str:
    cached = f", and {spent.cached:,} answered from the cache" if spent.cached else ""
    cost = f"; cost {_money(spent.cost)}" if spent.cost else ""
    tokens = f"{spent.sent:,} tokens sent, {spent.received:,} received"
    return f"LLM:      {count(spent.calls, 'call')}{cached}; {tokens}{cost}"


@contextmanager
def reporting_spending(project: "Project") -> Iterator[None]:
    """Prints what was spent on LLMs inside the block, even if the block fails."""
    try:
        yield
    finally:
        if project.spent.sent or project.spent.cached:
            say(spending_line(project.spent))


def _range(amounts: "Range", written: Callable[[float], str] = "{:,.0f}".format) -> str:
    return " to ".join(dict.fromkeys(map(written, amounts)))


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if amount >= 0.1 else f"{amount:.4f}"


def _time(hours: float) -> str:
    if hours >= 1:
        return f"about {hours:,.1f} hours"
    minutes = max(round(60 * hours), 1) if hours else 0
    return f"about {count(minutes, 'minute')} ({hours:.2f} hours)"
