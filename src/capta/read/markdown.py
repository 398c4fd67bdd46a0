"""Reads Markdown by turning it into HTML, in which each piece of text is marked with its original line number."""

import re
from contextlib import suppress
from html import escape

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from capta.claims import Content, Metadata
from capta.errors import InputError
from capta.read.html import read_html
from capta.read.metadata import metadata_of

MAX_DEPTH = 100
_PARSER = (
    MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 2})
    .enable(["table", "strikethrough"])
    .use(front_matter_plugin)
    .use(footnote_plugin)
)


def read_markdown(text: str) -> Content:
    environment: dict[str, object] = {}
    tokens = _PARSER.parse(text, environment)
    metadata: Metadata = {}
    closed = set(re.findall(r"</(\w+)", text.lower()))
    for index, token in enumerate(tokens):
        if token.level > MAX_DEPTH:  # the parser would drop the rest in silence
            raise InputError(f"its lists or quotations are nested more than {MAX_DEPTH} deep; save it as plain text")
        if token.type == "front_matter":
            metadata = _front_matter(token.content)
            _become_html(token, f'<p data-skipped="front matter">{escape(token.content)}</p>')
        elif token.type == "inline" and token.map:
            for child in token.children or []:
                if child.type == "html_inline" and _is_unclosed(child.content, closed):
                    child.type = "text"
            breaks = (child for child in token.children or [] if child.type == "softbreak")
            for line, child in enumerate(breaks, start=token.map[0] + 2):
                _become_html(child, f' <span data-line="{line}"></span>')
        elif token.type == "html_block" and _is_unclosed(token.content, closed):
            _become_html(token, f"<p>{escape(token.content)}</p>")
        elif token.type == "list_item_open" and len(token.info) > 2:  # "1637. The temple was built."
            first = next((inner for inner in tokens[index : index + 3] if inner.children), None)
            if first and first.children:
                first.children.insert(0, Token("text", "", 0, content=f"{token.info}{token.markup} "))
        elif token.map:
            token.attrSet("data-line", token.map[0] + 1)
    body = _PARSER.renderer.render(tokens, _PARSER.options, environment)
    return Content(read_html(f"<body>{body}").blocks, metadata)


def _is_unclosed(tag: str, closed: set[str]) -> bool:
    """Tells whether a supposed HTML tag is never closed, and so is really text, as in "the king <built> it"."""
    name = re.match(r"\s*<(\w+)", tag.lower())
    return bool(name and name[1] not in closed and name[1] not in ("br", "hr", "img", "p", "li"))


def _become_html(token: Token, html: str) -> None:
    token.type, token.content, token.hidden = "html_inline", html, False


def _front_matter(text: str) -> Metadata:
    with suppress(yaml.YAMLError, RecursionError):
        if isinstance(fields := yaml.load(text, yaml.BaseLoader), dict):
            listed = {name: value if isinstance(value, list) else [value] for name, value in fields.items()}
            return metadata_of({name: "; ".join(v for v in vs if isinstance(v, str)) for name, vs in listed.items()})
    return {}
