"""Keeps standings up to date, one block at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from capta.errors import CaptaError, UsageError
from capta.ledger import Database, Records, Sources
from capta.profiles import Profile, load_profile
from capta.resolve import merges
from capta.review import Case, standings

_BATCH = 200  # blocks in one transaction, which other commands wait for


class Settler:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.sources = Sources(database)
        self.records = Records(database)
        self.profiles: dict[str, Profile] = {}

    def adopt(self, profile: Profile) -> None:
        """Makes this the project's profile of its name. If it has changed, its claims are judged anew."""
        self.sources.use_profile(profile.name, profile.location, profile.edition)
        self.profiles[profile.name] = profile

    def settle(self) -> None:
        self._load_profiles()
        while self.records.unsettled(1):
            with self.database.transaction(write=True):
                self._load_profiles()
                for block in self.records.unsettled(_BATCH):
                    self._settle(block)

    @contextmanager
    def settled(self) -> Iterator[None]:
        """A consistent view with nothing out of date, even while another command is ingesting."""
        while True:
            self.settle()
            with self.database.transaction():
                if not self.records.unsettled(1) and self.sources.profiles().keys() <= self.profiles.keys():
                    yield
                    return

    def _load_profiles(self) -> None:
        for name, (location, edition) in self.sources.profiles().items():
            if name not in self.profiles or self.profiles[name].edition != edition:
                try:
                    profile = load_profile(location)
                    if profile.name != name:
                        raise UsageError(f"{location} is now named {profile.name}.")
                except UsageError as error:
                    raise CaptaError(
                        f"This project needs its profile “{name}”: put it back, or ingest with its new folder. {error}"
                    ) from error
                if profile.edition != edition:
                    self.adopt(profile)
                self.profiles[name] = profile

    def _settle(self, block: str) -> None:
        stored = self.records.block(block)
        if not stored:
            return self.records.settle(block, {}, {})
        profile = self.profiles[stored[0].profile]
        entities = merges([one.filed for one in stored if not one.retired], profile)
        cases = [
            Case(filed.claim, entities.get(filed.subject, filed.subject), passage, retired)
            for filed, _, passage, retired in stored
        ]
        return self.records.settle(block, entities, standings(cases, profile))
