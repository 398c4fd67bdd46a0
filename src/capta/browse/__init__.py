"""Gathers what the pages and reports show: sources, entities, debates and review cards."""

from capta.browse.browser import Browser
from capta.browse.cards import Surroundings
from capta.browse.debates import Debate
from capta.browse.dossiers import MENTIONS, Dossier
from capta.browse.owners import GAP, ChainEntry, Gaps
from capta.browse.reports import report
from capta.browse.sources import Paragraph, SourceSummary
