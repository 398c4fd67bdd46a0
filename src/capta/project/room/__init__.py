"""The reading room: a project as one person may see it. It shows no path of the machine that it is on."""

from capta.project.room.cards import Cards, Setting
from capta.project.room.debates import Debate, Debates, Opinion
from capta.project.room.dossiers import MENTIONS, Dossier, Event
from capta.project.room.sources import Holding, Paragraph

__all__ = ["MENTIONS", "Debate", "Dossier", "Event", "Holding", "Opinion", "Paragraph", "Room", "Setting"]


class Room(Cards, Debates):
    """A review, with sources, entities and debates to read. Its claims have a `sentence` and a `citation` too."""
