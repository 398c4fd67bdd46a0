"""Gives the public data's own scorer."""

import sys

from benchmarks.labelled import SHARED

sys.path.append(str(SHARED.parent))
import score as score
