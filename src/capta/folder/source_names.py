"""Finds a source from the name that a person gives for it."""

import os
from pathlib import Path

from capta.errors import CaptaError, Remedy, UsageError
from capta.ledger import Ledger
from capta.read import SCHEME, is_address_of, resolved
from capta.settings import AnyPath


def location_of(ledger: Ledger, source: AnyPath) -> str:
    name = str(source)
    if name.startswith(SCHEME):
        return next((known for known in ledger.sources.locations() if is_address_of(name, known)), name)
    return name if "://" in name else str(resolved(source))


def source_named(ledger: Ledger, source: AnyPath) -> str:
    """Returns the identifier of the source with this path, address, file name or identifier."""
    if ledger.sources.exists(str(source)):
        return str(source)
    if exact := ledger.sources.id_at(location_of(ledger, source)):
        return exact
    ids = ledger.sources.locations()
    matches = {location: ids[location] for location in ids if Path(location).name == str(source)}
    if not matches:
        raise CaptaError(f"{source} is not a source of this project.", Remedy.LIST_SOURCES)
    if len(matches) > 1:
        raise UsageError(f"{source} could be {' or '.join(matches)}: give the whole path.")
    return next(iter(matches.values()))


def is_gone(location: str) -> bool:
    return "://" not in location and not os.path.exists(location)  # noqa: PTH110  pathlib raises on a closed folder
