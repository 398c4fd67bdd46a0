"""Reads wikitext, the markup of Wikipedia, by turning it into HTML. Only common templates are expanded."""

import calendar
import re
from html import escape

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from capta.claims import Content
from capta.errors import InputError
from capta.read.html import read_html
from capta.read.lines import tidy

_SHOWN = {
    "circa|c.|ca": "c. {range}", "floruit|fl.": "fl. {all}", "reign|r.": "r. {range}", "bce": "{all} BCE",
    "bc": "{all} BC", "ce": "{all} CE", "ad": "AD {all}", "convert|cvt": "{measure}", "as of": "as of {first}",
    "(?:birth|death|start|end) date.*": "{date}", "frac|sfrac": "{fraction}",
    "lang.*|transl.*|script": "{last}",
    "nowrap|nobr|small|big|em|strong|abbr|sic|iast|ill|interlanguage link|nihongo|(?:block|c)?quote": "{first}",
    "snd|spnd|spaced ndash": " – ", "ndash": "–", "mdash": "—", "nbsp": " ", "'": "'", "'s": "'s", "!": "|",
    "ipa.*|respell|audio|coord|rp|anchor|use .*|short description|reflist|notelist|refbegin|refend": "",
}  # fmt: skip
_CITES = re.compile(r"cite .*|citation")
_SHORT_CITES, _NOTES = re.compile(r"sfn.*|harv.*"), re.compile(r"efn.*|refn")
_PICTURE, _CATEGORY = re.compile(r"(?i)\s*(?:file|image|चित्र) *:"), re.compile(r"(?i)\s*(?:category|श्रेणी) *:")
_NOT_TEXT = {"math", "references", "timeline", "imagemap", "templatestyles", "score", "syntaxhighlight"}
_KEPT_TAGS = {"table", "tr", "td", "th", "caption", "sup", "s", "del", "blockquote", "div", "p", "br", "hr", "pre"}


def read_wikitext(text: str) -> Content:
    page = _Page()
    try:
        # Unbalanced italics would otherwise leave the tags around them unparsed.
        code = mwparserfromhell.parse(re.sub(r"\r\n?", "\n", text), skip_style_tags=True)
        body = page.html(code, top=True) + "".join(page.notes)
    except RecursionError as error:
        raise InputError("its templates are nested too deeply; save the page as HTML") from error
    entries = "".join(f"<li>{entry}</li>" for entry in page.references.values())
    markup = f'<body><span data-line="1"></span>{body}<ol class="references">{entries}</ol>'
    return Content(read_html(markup).blocks, {})


class _Page:
    def __init__(self) -> None:
        self.references: dict[str, str] = {}  # by name
        self.notes: list[str] = []
        self._numbers: dict[str, int] = {}
        self._listed = False  # this line is a list's item

    def html(self, code: Wikicode | None, top: bool = False) -> str:
        pieces, line, starts_line = [], 1, True
        for node in code.nodes if code else []:
            if isinstance(node, nodes.Text):
                pieces.append(self._text(str(node), line if top else None))
            else:
                pieces.append(self._node(node, starts_line and top))
            if top:
                source = str(node)
                line += source.count("\n")
                starts_line = source.endswith("\n") or (starts_line and isinstance(node, nodes.Template))
                pieces.append(f'<span data-line="{line}"></span>')
        return "".join(pieces)

    def _text(self, text: str, line: int | None) -> str:
        first, *rest = escape(re.sub(r"'{2,5}|__[A-Z]+__", "", text)).split("\n")
        for index, piece in enumerate(rest, start=1):
            ends = self._listed or (index < len(rest) and not piece.strip())
            anchor = f'<a data-line="{line + index}"></a>' if line else ""
            rest[index - 1] = ("<hr>" if ends else " ") + anchor + piece
            self._listed = False
        return first + "".join(rest)

    def _node(self, node: nodes.Node, starts_line: bool) -> str:
        match node:
            case nodes.Heading():
                return f"<h{node.level}>{self.html(node.title)}</h{node.level}>"
            case nodes.Wikilink():
                if _PICTURE.match(str(node.title)):
                    caption = self.html(node.text).rpartition("|")[2]
                    return f"<figcaption>{caption}</figcaption>" if " " in caption and "thumb" in str(node.text) else ""
                return "" if _CATEGORY.match(str(node.title)) else self.html(node.text or node.title)
            case nodes.ExternalLink():
                return self.html(node.title or node.url)
            case nodes.HTMLEntity():
                return escape(node.normalize())
            case nodes.Template():
                return self._template(node, starts_line)
            case nodes.Tag():
                return self._tag(node)
        return ""

    def _tag(self, tag: nodes.Tag) -> str:
        name = str(tag.tag).strip().lower()
        if name == "ref":
            return self._cited(self.html(tag.contents), str(tag.get("name").value) if tag.has("name") else None)
        if name in ("li", "dd", "dt"):
            self._listed = bool(tag.wiki_markup)
            return f"<hr>{self.html(tag.contents)}"
        inner = self.html(tag.contents)
        if name == "gallery":
            captions = re.findall(r"\|(.+)", str(tag.contents))
            return "".join(f"<figcaption>{escape(caption)}</figcaption>" for caption in captions)
        if name == "table":  # the first row needs no marker
            inner = f"<tr>{inner}"
        if name in _KEPT_TAGS:
            return f"<{name}>{inner}</{name}>"
        return "" if name in _NOT_TEXT else inner

    def _cited(self, entry: str, name: str | None) -> str:
        name = (name or entry).strip()
        self.references[name] = self.references.get(name) or entry
        return f"[{self._numbers.setdefault(name, len(self._numbers) + 1)}]"

    def _template(self, template: nodes.Template, starts_line: bool) -> str:
        name = tidy(template.name.strip_code()).lower().replace("_", " ")
        named = {
            str(parameter.name).strip().lower(): self.html(parameter.value).strip() for parameter in template.params
        }
        positional = [value for key, value in named.items() if key.isdigit()]
        if _CITES.fullmatch(name):
            return _entry(named)
        if _NOTES.fullmatch(name) and positional:
            self.notes.append(f'<aside id="note{len(self.notes)}">{positional[0]}</aside>')
            return f'<a href="#note{len(self.notes) - 1}">*</a>'
        if _SHORT_CITES.fullmatch(name):
            pages = [f"p. {named[page]}" for page in ("p", "pp") if page in named]
            return self._cited(" ".join([*positional, *pages]), None)
        for names, shown in _SHOWN.items():
            if re.fullmatch(names, name):
                return shown.format(**_parts(positional or [named.get("text", "")]))
        if starts_line:
            values = "; ".join(f"{key}: {value}" for key, value in named.items() if value)
            return f'<div data-skipped="a template">{escape(name)} {values.replace("<hr>", " ")}</div>'
        return f"[{' '.join([escape(name), *positional])}]"  # to drop it might change what the sentence says


def _parts(arguments: list[str]) -> dict[str, str]:
    year, month, day, *_ = (*arguments, "", "")
    month = calendar.month_name[int(month)] if month.isdecimal() and int(month) <= 12 else month
    has_two_numbers = arguments[1:2] in (["to"], ["and"], ["-"], ["x"], ["by"]) or arguments[3:4] == ["in"]
    return {
        "all": " ".join(arguments),
        "first": arguments[0],
        "last": arguments[-1],
        "range": "–".join(arguments[:2]),
        "fraction": "/".join(arguments),
        "date": f"{day} {month} {year}".strip(),
        "measure": " ".join(arguments[: 4 if has_two_numbers else 2]),
    }


def _entry(fields: dict[str, str]) -> str:
    def first(*names: str) -> str:
        return next((fields[name] for name in names if fields.get(name)), "")

    authors = (
        ", ".join(filter(None, [first(f"last{number}", f"author{number}"), first(f"first{number}")]))
        for number in ("", 1, 2, 3, 4)
    )
    date = first("year", "date")
    parts = [
        "; ".join(filter(None, authors)) + (f" ({date})" if date else ""),
        first("chapter"),
        first("title"),
        first("journal", "work", "website", "newspaper", "encyclopedia"),
        first("publisher"),
        first("page", "pages") and f"p. {first('page', 'pages')}",
        first("url"),
    ]
    return ". ".join(filter(None, parts)) + "."
