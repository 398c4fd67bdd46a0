"""Formats the citation of a source, and of a quote in it."""

from capta.tables import Row

_PLACES = ("page", "line", "sheet", "row", "column")


def reference(metadata: dict[str, str], name: str) -> str:
    if "citation" in metadata:
        return metadata["citation"].rstrip(". ")
    title = metadata.get("title", name) + (f" ({metadata['date']})" if "date" in metadata else "")
    return ", ".join(filter(None, [metadata.get("author"), title, metadata.get("url")]))


def place(row: Row) -> str:
    where = row | {"page": row["page_label"] or row["page"]}
    return ", ".join(f"{unit} {where[unit]}" for unit in _PLACES if where[unit])


def citation(row: Row, name: str) -> str:
    cited = ", ".join(filter(None, [reference(row["source"], name), place(row)]))
    return f"{cited}: “{' '.join(row['quote'].split())}”" if row["quote"] else cited
