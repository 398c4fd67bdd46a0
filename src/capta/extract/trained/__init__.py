"""Extracts claims with a profile's trained reader."""

from capta.extract.trained.extractor import TrainedExtractor
