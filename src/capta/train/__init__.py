"""Trains a reader on labelled documents."""

from capta.train.corpus import TrainingOptions
from capta.train.report import TrainingReport
from capta.train.run import TrainingRun
from capta.train.saving import readers_that_saw
from capta.train.training import Stage
