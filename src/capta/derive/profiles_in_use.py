"""Loads the profiles that a project's sources were read with, and keeps them up to date."""

import logging
from collections import Counter

from capta.claims import digest
from capta.derive.spare_profiles import keep_spare
from capta.errors import CaptaError, UsageError
from capta.ledger import Ledger
from capta.profiles import SHIPPED, Namers, Profile, load_profile
from capta.profiles.calibration import REVIEW_CALIBRATIONS, Calibration
from capta.profiles.reader import READER

log = logging.getLogger(__name__)


def _is_kept(calibration: Calibration, profile: Profile) -> bool:
    """Tells whether the ledger keeps a calibration, because an upgrade or a training will replace its file."""
    return profile.location in SHIPPED or calibration.measured_for.startswith(READER)


class Profiles:
    def __init__(self, ledger: Ledger) -> None:
        self.sources, self.calibrations, self.records = ledger.sources, ledger.calibrations, ledger.records
        self.folder = ledger.database.path.parent
        self.namers: dict[str, Namers] = {}

    def __getitem__(self, name: str) -> Profile:
        return self.namers[name].profile

    def in_use(self) -> list[Profile]:
        return [self[name] for name in sorted(self.sources.profiles())]

    def adopt(self, profile: Profile) -> None:
        """Makes the project use this profile in place of any of that name. If it differs, standings are redone."""
        profile = self.calibrated(profile)
        if self.sources.profiles().get(profile.name) != (profile.location, profile.edition):
            self._keep_calibrations(profile)
            self._warn_of_dropped_slots(profile)
        self.sources.use_profile(profile.name, profile.location, profile.edition)
        self._keep_spare(profile)
        if not self._has(profile.name, profile.edition):
            self.namers[profile.name] = Namers(profile)

    def are_loaded(self) -> bool:
        return all(self._has(name, edition) for name, (_, edition) in self.sources.profiles().items())

    def load(self) -> None:
        for name, (location, edition) in self.sources.profiles().items():
            if not self._has(name, edition):
                try:
                    profile = load_profile(location)
                    if profile.name != name:
                        raise UsageError(f"{location} is now named {profile.name}.")
                except UsageError as error:
                    raise CaptaError(
                        f"This project needs its profile “{name}”: put it back, or ingest with its new folder. {error}"
                    ) from error
                if (calibrated := self.calibrated(profile)).edition != edition:
                    self.adopt(profile)
                else:
                    self._keep_spare(profile)
                self.namers[name] = Namers(calibrated)

    def calibrated(self, profile: Profile) -> Profile:
        fitted = self.calibrations.fitted(profile.name)
        kept = self.calibrations.kept(profile.name, [fit.measured_for for fit in profile.calibrations])
        return profile.replaced(
            review_calibrations=REVIEW_CALIBRATIONS.validate_json(fitted),
            earlier=[fit for fit in map(Calibration.model_validate_json, kept) if _is_kept(fit, profile)],
            edition=digest(profile.edition, fitted),
        )

    def _keep_calibrations(self, profile: Profile) -> None:
        for calibration in (fit for fit in profile.calibrations if _is_kept(fit, profile)):
            self.calibrations.keep(profile.name, calibration.measured_for, calibration.model_dump_json())

    def _warn_of_dropped_slots(self, profile: Profile) -> None:
        if dropped := self.dropped(profile):
            log.warning(
                "The profile “%s” no longer has %s, so %s claims are superseded and in no output. To bring them back, "
                "restore the old names. Or ingest again, and repeat the decisions in `capta review lost`.",
                profile.name, ", ".join(sorted(dropped)), f"{dropped.total():,}",
            )  # fmt: skip

    def dropped(self, profile: Profile) -> Counter[str]:
        """Counts, by slot, the current claims on slots that the profile no longer has."""
        counts = self.records.slots(profile.name).items()
        return Counter({slot: count for slot, count in counts if slot not in profile.slots})

    def _keep_spare(self, profile: Profile) -> None:
        if profile.location not in SHIPPED and profile.folder.exists():
            keep_spare(profile.name, profile.folder, self.folder)

    def _has(self, name: str, edition: str) -> bool:
        return name in self.namers and self[name].edition == edition
