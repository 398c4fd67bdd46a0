"""Reads museums' records (LIDO) and archives' finding aids (EAD) as catalogues, with a row for each thing."""

from capta.read.records.ead import read_ead
from capta.read.records.lido import read_lido
