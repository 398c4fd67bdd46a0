"""Reads a DoclingDocument, the JSON that docling's layout models write."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from capta.claims import REFERENCE_LIST, Block, Box, Content, Mark, Printed
from capta.errors import InputError
from capta.read.lines import BULLET, is_unfinished, joined, table_row, tidy

_SKIPPED = {"reference": REFERENCE_LIST, "code": "code", "formula": "a formula"}
Item = dict[str, Any]


def read_docling(document: Item) -> Content:
    if not str(document.get("version")).startswith("1."):
        raise InputError(f"it is in docling's format {document.get('version')}, and capta reads version 1")
    paragraphs: list[list[Block]] = []
    open_paragraph: list[Block] = []  # the last paragraph of the running text
    try:
        for block in _blocks(document, document["body"], seen=set()):
            flows = not (block.aside or block.skipped or block.level or BULLET.match(block.text))
            if flows and open_paragraph and is_unfinished(open_paragraph[-1].text, block.text):
                open_paragraph.append(block)  # it runs on into the next column or page
            else:
                paragraphs.append([block])
                if not (block.aside or block.skipped):
                    open_paragraph = paragraphs[-1] if flows else []
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise InputError(f"not a whole DoclingDocument ({error!r}); export it again") from error
    titles = (parts[0].text for parts in paragraphs if parts[0].level == 1)
    return Content(list(map(joined, paragraphs)), {"title": title} if (title := next(titles, "")) else {})


def _blocks(document: Item, item: Item, seen: set[str]) -> Iterator[Block]:
    label = item.get("label")
    if item.get("content_layer") in ("furniture", "background", "invisible") or label in ("page_header", "page_footer"):
        return
    if text := tidy(item.get("text", "")):
        text = f"• {text}" if label == "list_item" and not BULLET.match(text) else text
        level = 1 if label == "title" else 0
        if label == "section_header":
            level = 1 + item.get("level", 1)
        aside = label in ("footnote", "caption")
        yield Block(text, level, _SKIPPED.get(str(label)), aside=aside, marks=_marks(document, item, len(text)))
    cells = sorted(item["data"]["table_cells"] if label == "table" else [], key=_row)
    for _, row in groupby(cells, key=_row):
        yield from table_row([Block(tidy(cell["text"]), marks=_marks(document, item, 0)[:1]) for cell in row])
    inner: list[Block] = []
    for reference in (child["$ref"] for child in item.get("children", [])):
        if reference not in seen:
            seen.add(reference)
            _, kind, index = reference.split("/")
            inner += _blocks(document, document[kind][int(index)], seen)
    if label in ("picture", "table"):
        yield from (block._replace(aside=True, level=0) for block in inner)
    else:  # an inline group is one paragraph, in runs of different formatting
        yield from [joined(inner)] if label == "inline" and inner else inner


def _row(cell: Item) -> int:
    return int(cell["start_row_offset_idx"])


def _marks(document: Item, item: Item, length: int) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    for source in sorted(item.get("prov", []), key=lambda source: source["charspan"]):
        box, size = source["bbox"], document.get("pages", {}).get(str(source["page_no"]), {}).get("size")
        words = b""
        if size and size["width"] and size["height"]:
            ys = [box[side] / size["height"] for side in "tb"]
            ys = [1 - y for y in ys] if box.get("coord_origin") == "BOTTOMLEFT" else ys
            xs = [box[side] / size["width"] for side in "lr"]
            words = Printed(length, Box.around(zip(xs, ys, strict=True))).packed()
        marks.append(Mark(min(source["charspan"][0], length) if marks else 0, int(source["page_no"]), words=words))
    return tuple(marks)
