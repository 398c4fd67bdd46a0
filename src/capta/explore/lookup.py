"""Finds the nodes, classes, periods and places that a user names in a request."""

from contextlib import suppress

import numpy as np

from capta.dates import find_dates
from capta.errors import Unconnected, UsageError
from capta.explore.network import Mask, Network
from capta.explore.wording import phrase
from capta.profiles.phrases import known_label
from capta.text.folding import fold, key
from capta.text.labels import local_name

_LISTED = 10


def nodes_named(network: Network, wanted: str, only_whole: bool = True) -> list[int]:
    """Finds nodes by IRI, by whole name, or else by whole words of a name. Those with the most edges come first."""
    with suppress(KeyError):
        return [network.numbers[wanted.strip().strip("<>")]]
    name = key(wanted)
    nodes = [node for node, keys in enumerate(network.keys) if name in keys] if name and "://" not in wanted else []
    nodes = [node for node in nodes if network.degrees[node] and f" {name} " in network.keys[node]]
    nodes = [node for node in nodes if network.is_end[node]] or nodes
    exact = [node for node in nodes if f"| {name} |" in network.keys[node]]
    return sorted((only_whole and exact) or nodes, key=lambda node: (-network.degrees[node], network.iris[node]))


def only_node(network: Network, wanted: str, nodes: list[int]) -> int:
    if not nodes:
        raise Unconnected(f"Nothing that can be explored is called “{wanted}”.")
    if len(nodes) > 1:
        lines = [
            f"“{wanted}” could be {len(nodes):,} things. Give the IRI of one:",
            *(_line(network, node) for node in nodes[:_LISTED]),
        ]
        raise UsageError("\n".join(lines))
    return nodes[0]


def _line(network: Network, node: int) -> str:
    note = network.notes[node].partition(";")[0][:60]
    about = [note or "".join(map(network.term, network.classes(node)[:1])), f"{network.degrees[node]:,} links"]
    return f"  {network.iris[node]}  {network.labels[node]} ({', '.join(filter(None, about))})"


def of_type(network: Network, wanted: str) -> Mask:
    """Returns a mask of the nodes of a class, which is given by its IRI, its prefixed or local name, or its label."""
    classes, wanted = np.unique(network.types[:, 1]).tolist(), wanted.strip("<>")
    names = {key(wanted), key(wanted.rpartition(":")[2])} if "/" not in wanted else set()
    chosen = [
        node
        for node in classes
        if network.iris[node] == wanted or names & {key(local_name(network.iris[node])), key(network.term(node))}
    ]
    if not chosen:
        known = sorted(set(map(network.term, classes)))[:40]
        raise UsageError(f"Nothing is of the type “{wanted}”. There are: {', '.join(known) or 'none'}.")
    mask = np.zeros(network.size, bool)
    mask[network.types[np.isin(network.types[:, 1], chosen), 0]] = True
    return mask


def of_period(network: Network, wanted: str) -> Mask:
    dates = [match.date for match in find_dates(f"in {fold(wanted).text}")]
    if len(dates) != 1:
        raise UsageError(f"“{wanted}” is not one period; write it as 1650, 1600-1700 or “17th century”.")
    first = -np.inf if dates[0].earliest is None else dates[0].earliest
    last = np.inf if dates[0].latest is None else dates[0].latest
    return (network.first <= last) & (np.fmax(network.last, 2 * network.middle - network.first) >= first)


def century(year: float) -> str:
    """Returns the century of a year in words that `of_period` accepts, such as "17th century"."""
    number = (int(year) - 1) // 100 + 1 if year >= 1 else -int(year) // 100 + 1
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending} century{'' if year >= 1 else ' BC'}"


def at_place(network: Network, wanted: str) -> Mask:
    """Returns a mask of the places with this name, and of all nodes that have an edge to such a place."""
    places = [
        node
        for node in np.flatnonzero(are_places(network)).tolist()
        if f" {key(wanted)} " in network.keys[node] or network.iris[node] == wanted
    ]
    if not places:
        raise UsageError(f"No place is called “{wanted}”.")
    mask = np.zeros(network.size, bool)
    mask[places] = True
    return np.asarray(mask | (network.weights @ mask.astype(float) > 0))


def are_places(network: Network) -> Mask:
    """Returns a mask of the places: nodes of a class such as City, and the objects of properties such as "born in"."""
    classes = [
        node
        for node in np.unique(network.types[:, 1]).tolist()
        if {"place", "location", "city"} & set(key(network.term(node)).split())
    ]
    properties = [
        node
        for node in np.unique(network.edges[:, 1]).tolist()
        if (phrase(known_label(network.iris[node]) or network.term(node)) or "").endswith(" in")
    ]
    mask = np.zeros(network.size, bool)
    mask[network.types[np.isin(network.types[:, 1], classes), 0]] = True
    mask[network.edges[np.isin(network.edges[:, 1], properties), 2]] = True
    return mask
