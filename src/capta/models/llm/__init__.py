"""Language models behind an API."""

from capta.models.llm.client import Prompt, Schema, TooLong, Unusable, tokens_in
from capta.models.llm.folder import Folder
from capta.models.llm.llm import Cache, Llm, Llms
from capta.models.llm.meter import BudgetSpent, Spending
