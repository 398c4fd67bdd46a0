"""Learns from reviews: calibrates confidence, tests what is safe to accept, and writes training sets."""

from capta.learn.calibration import Calibrated, Calibrator
from capta.learn.fitting import Learnt, Reviewed, learn, outcome
from capta.learn.training_set import Training
