from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from capta.claims import Block
from capta.read.plain import decode, is_heading, tidy

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(front_matter_plugin).use(footnote_plugin)
_NOT_PROSE = {"fence": "code", "code_block": "code", "html_block": "raw HTML", "front_matter": "front matter"}


def read_markdown(content: bytes) -> list[Block]:
    blocks: list[Block] = []
    cells: list[str] = []
    tokens = _PARSER.parse(decode(content))
    for opener, token in zip([None, *tokens], tokens, strict=False):
        if token.type in _NOT_PROSE:
            blocks.append(Block(token.content.strip(), skipped=_NOT_PROSE[token.type]))
        elif token.type == "tr_close":
            blocks.append(Block(" | ".join(cells), skipped="a table row"))
            cells = []
        elif token.type == "inline" and opener:
            text = _plain(token)
            if opener.tag in ("td", "th"):
                cells.append(text)
            elif opener.type == "heading_open":
                blocks.append(Block(text, int(opener.tag[1])))
            else:
                blocks.append(Block(text, level=int(not blocks and is_heading(text))))
    return [block for block in blocks if block.text]


def _plain(inline: Token) -> str:
    pieces = []
    struck = False
    for child in inline.children or []:
        struck = {"s_open": True, "s_close": False}.get(child.type, struck)
        if child.type in ("text", "code_inline") and not struck:
            pieces.append(child.content)
        elif child.type.endswith("break") or child.content.startswith("<br"):
            pieces.append(" ")
    return tidy("".join(pieces))
