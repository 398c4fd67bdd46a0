"""Defines `capta review mapping`, which previews a table's mapped columns and confirms them."""

from typing import TYPE_CHECKING, Any

import click

from capta.cli import summaries
from capta.cli.decisions import decision
from capta.cli.printing import Row, count, printable, say
from capta.errors import UsageError

if TYPE_CHECKING:
    from capta.project import Review


@decision()
@click.argument("table", required=False)
@click.option("--confirm", is_flag=True, help="Accept the wholly understood cells, as one act.")
@click.option("--column", "columns", multiple=True, metavar="HEADER", help="Only this column. [default: all]")
def mapping(
    reviewing: "Review", table: str | None, confirm: bool, columns: tuple[str, ...], **grounds: Any
) -> int | None:
    """Preview what was made of a table's mapped columns, and confirm them. TABLE may be left out if only one waits."""
    table = table or _only_table(reviewing.unconfirmed())
    if confirm:
        act, cells = reviewing.confirm(table, *columns, **grounds)
        say(f"Accepted {count(cells, 'cell')}.")
        return act
    preview = reviewing.mapping(table, *columns)
    for column in preview.columns:
        click.echo(printable(f"{column.column} as {column.property}"))
        click.echo(f"  {column.tally()}")
        for state, quote, claims in column.samples:
            click.echo(
                printable(f"  {state:10}  row {claims[0]['row']:<6}  “{quote}”  →  {'; '.join(map(_made, claims))}")
            )
        click.echo()
    cells = sum(column.understood for column in preview.columns)
    advice = f"Add --confirm to accept the {count(cells, 'wholly understood cell')}. The others stay as they are."
    say(advice if cells else "No wholly understood cell waits.")
    return None


def _only_table(waiting: list[Row]) -> str:
    if not waiting:
        raise UsageError("No mapping awaits confirming. Name a table to see its mapping all the same.")
    if waiting[1:]:
        raise UsageError(f"Name one of the tables that wait: {', '.join(row['document'] for row in waiting)}.")
    return str(waiting[0]["document"])


def _made(row: Row) -> str:
    return str(row["reason"]) if row["status"] == "rejected" else summaries.noted(row)
