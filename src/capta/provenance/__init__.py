"""Puts the claims on an object's owners in order, and finds the years in which no owner is documented."""

from capta.provenance.acquisitions import Acquisition
from capta.provenance.chains import Chain, chains_of, is_known_before
from capta.provenance.dates import Dated
from capta.provenance.gaps import Gap, Timeline
from capta.provenance.steps import Step
