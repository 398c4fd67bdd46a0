"""Defines `Browser`, the object that `Project.room` returns and from which the workbench's pages get their data."""

from dataclasses import replace

from capta.browse.cards import Cards
from capta.browse.debates import Debates
from capta.browse.dossiers import Dossiers
from capta.browse.inventory import Inventory
from capta.browse.owners import Owners
from capta.browse.presenter import PagePresenter
from capta.browse.sources import SourceBrowser
from capta.browse.training import TrainingAdvice
from capta.review import Review, ReviewSession


class Browser(Review):
    """Extends `Review` with methods to look at sources, entities and debates. Its results hide the server's paths."""

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(session := replace(session, presenter_type=PagePresenter))
        sources = SourceBrowser(session)
        self.sources, self.source, self.text = sources.sources, sources.source, sources.text
        cards = Cards(session)
        self.card, self.surroundings, self.picture = cards.card, cards.surroundings, cards.picture
        self.sees, self.slots, self.sentence = cards.sees, cards.slots, cards.sentence
        dossiers = Dossiers(session)
        self.search, self.subjects, self.dossier = dossiers.search, dossiers.subjects, dossiers.dossier
        self.knows, self.describe = dossiers.knows, dossiers.describe
        owners = Owners(session)
        self.owners, self.gaps = owners.owners, owners.gaps
        self.inventory = Inventory(session).inventory
        self.trainable = TrainingAdvice(session).trainable
        self.debate = Debates(session).debate
