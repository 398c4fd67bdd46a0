"""Calls large language models through the APIs of Ollama, OpenAI and Anthropic."""

from capta.models.llm.client import Prompt, Schema, TooLong, Unusable, tokens_in
from capta.models.llm.llm import Cache, Llm, Llms
from capta.models.llm.meter import BudgetSpent, Spending
from capta.models.llm.reply_cache import Folder
