"""Gets a reply that fits a prompt's schema: from the cache, or else from the server, with retries and a budget."""

import json
import logging
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol

from capta.claims import digest
from capta.errors import CaptaError, InputError, UsageError
from capta.models.llm.anthropic import Anthropic
from capta.models.llm.client import (
    Busy,
    Client,
    Declined,
    LimitTooHigh,
    Lost,
    Prompt,
    Reply,
    Schema,
    TimedOut,
    TooLong,
    Unreachable,
    Unusable,
    tokens_in,
)
from capta.models.llm.meter import Meter
from capta.models.llm.ollama import Ollama
from capta.models.llm.openai import OpenAi
from capta.settings import LlmSettings
from capta.waiting import LONGEST_WAIT

TEMPERATURES = (0.1, 0.4)  # for the first pass and the second
_PROVIDERS: dict[str, Callable[[str, LlmSettings], Client]] = {
    "ollama": Ollama,
    "openai": OpenAi,
    "anthropic": Anthropic,
}
_THINKING_FACTOR = 4  # a model that thinks may use up to this many times `reply_tokens`
_LEAST_REPLY = 1024  # tokens
_HOPELESS = 40  # unusable replies, with no usable reply before them, after which the run stops
_WRAPPING = re.compile(r"(?s)^(?:\s*<think>.*?</think>)?[^{]*")  # thoughts, a preamble or a fence
log = logging.getLogger(__name__)


class Cache(Protocol):
    def get(self, request: str, /) -> Any: ...

    def __setitem__(self, request: str, reply: Any, /) -> None: ...


class Llm:
    def __init__(self, name: str, settings: LlmSettings, meter: Meter) -> None:
        provider, _, model = name.partition(":")
        if provider not in _PROVIDERS or not re.fullmatch(r"[^\s,]+", model):
            raise UsageError(f"No engine “{name}”: give local, ollama:MODEL, openai:MODEL or anthropic:MODEL.")
        self.name, self.settings, self.meter = name, settings, meter
        self.client = _PROVIDERS[provider](model, settings)
        self.prices = settings.prices.get(name)
        self._max_tokens, self._ceiling = settings.reply_tokens, _THINKING_FACTOR * settings.reply_tokens
        self._unusable: int | None = 0  # the count of unusable replies; None once a reply has been usable

    def cost(self, sent: int, received: int) -> float:
        return (sent * self.prices[0] + received * self.prices[1]) / 1e6 if self.prices else 0

    def request(self, prompt: Prompt, sample: int | None) -> str:
        """Returns the cache key for a prompt's reply. `sample` (0 or 1) separates two askings of the same prompt."""
        return digest(self.name, prompt, sample)

    def ask(self, prompt: Prompt, sample: int, cache: Cache, check: Callable[[], None] = lambda: None) -> Any:
        """Returns the parsed reply to a prompt. `check` is called before each sending, and may raise InputError.

        Raises InputError if there is no usable reply, and any other CaptaError if the whole run must stop."""
        if (reply := cache.get(self.request(prompt, sample))) is not None:
            self.meter.count(cached=1)
            self._unusable = None
            return reply
        with self.meter.stop_if_fatal():
            reply = self._ask_with_retries(prompt, sample, cache, check)
        self._unusable = None
        return reply

    def _ask_with_retries(self, prompt: Prompt, sample: int, cache: Cache, check: Callable[[], None]) -> Any:
        busy = unusable = 0
        while True:
            max_tokens = self._max_tokens
            max_cost = self.cost(2 * prompt.tokens, max_tokens)  # twice, as the count is an estimate
            try:
                # No waiting call starts before this reply is stored, or before a fatal error has stopped the run.
                with self.meter.call(max_cost, check), self.meter.stop_if_fatal():
                    reply = self._send(prompt, TEMPERATURES[sample], max_tokens, max_cost)
                    if reply.ending == "thinking" and max_tokens < self._ceiling:
                        self._max_tokens = max(self._max_tokens, 2 * max_tokens)
                        continue
                    cache[self.request(prompt, sample)] = parsed = self._parsed(reply, prompt.schema)
                    return parsed
            except Declined:
                continue
            except LimitTooHigh:
                if max_tokens <= _LEAST_REPLY:
                    raise
                self._max_tokens = self._ceiling = min(self._max_tokens, max_tokens // 2)
            except Busy as error:
                busy += 1
                self._wait(error, busy)
            except Unusable as error:
                unusable += 1
                self._count_unusable(error)
                if isinstance(error, TooLong) or unusable >= min(2, self.settings.tries):
                    raise

    def _count_unusable(self, error: Unusable) -> None:
        self._unusable = None if self._unusable is None else self._unusable + 1
        if self._unusable and self._unusable >= _HOPELESS:
            raise CaptaError(f"None of {_HOPELESS} replies was of use: {error}. Try another model, or other settings.")

    def _wait(self, error: Busy, tries: int) -> None:
        wait = self.settings.pause * 2 ** (tries - 1) if error.wait is None else error.wait
        if error.wait and error.wait > LONGEST_WAIT:
            raise CaptaError(f"{error}, and asks to wait {wait / 60:.0f} minutes. Run the command again then.")
        if isinstance(error, TimedOut) and tries >= min(2, self.settings.tries):
            raise Unusable(str(error))
        if isinstance(error, Unreachable) and (tries >= self.settings.tries or not self.meter.spent.sent):
            raise CaptaError(
                f"There is {error}. Check that it runs, and {self.client.HOST}; then run the command again."
            )
        if tries >= self.settings.tries:
            raise error
        if wait >= 5:
            log.info("%s is busy; waiting %d s.", self.client.server, wait)
        self.meter.hold(min(wait, LONGEST_WAIT))

    def _send(self, prompt: Prompt, temperature: float, max_tokens: int, max_cost: float) -> Reply:
        try:
            reply = self.client.send(prompt, temperature, max_tokens)
        except Lost:
            self.meter.count(cost=max_cost)
            raise
        sent, received = reply.sent or prompt.tokens, reply.received or tokens_in(reply.text)
        self.meter.count(sent, received, self.cost(sent, received))
        return reply

    def _parsed(self, reply: Reply, schema: Schema) -> Any:
        from jsonschema import Draft202012Validator

        if reply.ending == "refused":
            raise Unusable(f"{self.name} refused to read it")
        if reply.ending != "done":
            cause = "its thinking left no room for a reply" if reply.ending == "thinking" else "its reply was cut off"
            raise TooLong(f"{self.name} reached its limit, and {cause} (`reply_tokens` under [llm])")
        try:
            data = _recased(json.JSONDecoder().raw_decode(_WRAPPING.sub("", self.client.masked(reply.text)))[0], schema)
            json.dumps(data, ensure_ascii=False).encode()  # half of a surrogate pair could not be stored
        except (ValueError, RecursionError) as error:
            raise Unusable(f"the reply of {self.name} is not valid JSON") from error
        if fault := next(Draft202012Validator(schema).iter_errors(data), None):
            raise Unusable(f"the reply of {self.name} does not follow the schema, at {fault.json_path}")
        return data


def _recased(data: Any, schema: Schema) -> Any:
    """Returns the data with enum values capitalised as in the schema, which Anthropic does not guarantee."""
    if isinstance(data, dict):
        return {name: _recased(value, schema.get("properties", {}).get(name, {})) for name, value in data.items()}
    if isinstance(data, list):
        return [_recased(item, schema.get("items", {})) for item in data]
    known = schema.get("enum", [])
    return data if data in known else next((option for option in known if option.lower() == str(data).lower()), data)


class Llms:
    """Holds the LLM for each step of a run. All the steps share one budget."""

    def __init__(
        self, name: str, settings: LlmSettings, steps: list[str], budget: float | None, max_calls: int | None
    ) -> None:
        self.settings = settings
        self.meter = Meter(settings.concurrency, budget, max_calls)
        names = {step: dict[Any, str](settings.steps).get(step, name) for step in steps}
        models = {model: Llm(model, settings, self.meter) for model in dict.fromkeys([name, *names.values()])}
        self.by_step = {step: models[model] for step, model in names.items()}
        self.used = list(dict.fromkeys(self.by_step.values()))
        self.unpriced = [llm.name for llm in self.used if llm.prices is None]
        if budget is not None and self.unpriced:
            raise UsageError(
                f'A budget needs prices. Put "{self.unpriced[0]}" = [PROMPT, REPLY], each for a million tokens, '
                "under [llm.prices] in capta.toml; or limit the calls instead."
            )

    @cached_property
    def elsewhere(self) -> str | None:
        """Returns the name of the first model whose prompts would leave this machine, or None."""
        try:
            return next((llm.name for llm in self.used if not llm.client.stays_here()), None)
        except InputError as error:
            raise CaptaError(f"Cannot tell where the model runs: {error}.") from error
