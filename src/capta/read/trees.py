"""Reads the names and text of parsed XML. Namespaces are ignored, so that one path suits every version of a format."""

from lxml.etree import PI, _Element, strip_tags

from capta.read.lines import tidy


def local_name(name: object) -> str:
    """Returns the name of an element or attribute without its namespace."""
    return str(name).rpartition("}")[2]


def name_of(element: _Element) -> str:
    return local_name(element.tag)


def strip_namespaces(root: _Element) -> None:
    """Removes the namespace from every element and attribute, and removes processing instructions."""
    strip_tags(root, PI)
    for element in root.iter("*"):
        element.tag = name_of(element)
        for name, value in element.items():
            if name[0] == "{":
                element.set(local_name(name), value)


def text_of(element: _Element | None) -> str:
    return "" if element is None else tidy("".join(map(str, element.itertext())))


def texts(element: _Element, path: str) -> list[str]:
    """Returns the text of each element on a path, leaving out the empty ones."""
    return [text for found in element.iterfind(path) if (text := text_of(found))]
