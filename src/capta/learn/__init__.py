"""Learns from reviews: calibrates confidence, finds which claims can be accepted unseen, and writes training sets."""

from capta.learn.calibration import Calibrated, Calibrator
from capta.learn.fitting import Learnt, Reviewed, learn, outcome
from capta.learn.training_set import Training
