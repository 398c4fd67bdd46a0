"""Works out which mentions name the same entity."""

from capta.resolve.blocks import Key, iri_key, is_respelt, keys, max_block_size, name_key, pairs
from capta.resolve.clusters import Neighbourhood, entities
from capta.resolve.descriptions import WIKIDATA, WIKIDATA_ITEMS, WeighedClaim, codes_of, decided, described
from capta.resolve.evidence import contradicted, vetoed
from capta.resolve.linking import Choice, chosen, variants
from capta.resolve.mentions import filed
from capta.resolve.reference import ReferenceGraph
from capta.resolve.wikidata import Wikidata
