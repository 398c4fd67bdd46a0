"""Runs the training steps, and keeps a checkpoint from which an interrupted run goes on."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from tokenizers import Tokenizer

from capta.train.epochs import batches
from capta.train.examples import Example
from capta.train.network import Network
from capta.train.targets import Targets

_RATES = 8e-4, 1.5e-3  # of the adapter, and of the heads
_WARMING = 0.03  # the share of the run in which the rates rise; they then fall to nothing
# The last weights know the examples by heart. Mixed with earlier ones, they read other text better.
_MIDWAY, _MIXED = 0.45, 0.25  # when in the run those are taken, and their share
_TOGETHER = 2  # batches in a step, each in a thread of its own, which keeps the cores busier than one large batch
_SAVING = 60  # seconds between checkpoints
Report = Callable[[float], None]  # is told the epochs done


def fit(
    network: Network, examples: Sequence[Example], tokenizer: Tokenizer, epochs: float, checkpoint: Path, report: Report
) -> None:
    groups = [list(network.adapter.values()), list(network.heads.values())]
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.98), fused=True)
    epoch = first = 0
    midway: dict[str, torch.Tensor] = {}
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location="cpu")
        network.load({name: weight.numpy() for name, weight in state["weights"].items()})
        optimiser.load_state_dict(state["optimiser"])
        (epoch, first), midway = state["next"], state["midway"]

    def snapshot() -> dict[str, torch.Tensor]:
        return {name: torch.tensor(weight) for name, weight in network.weights().items()}

    def learn(batch: list[Targets]) -> None:
        torch.autograd.backward(network.loss(batch).sum() / 100)

    saved, threads = time.monotonic(), max((os.cpu_count() or 1) // _TOGETHER, 1)
    torch.set_num_threads(threads)
    with ThreadPoolExecutor(_TOGETHER, initializer=torch.set_num_threads, initargs=(threads,)) as pool:
        while epoch < epochs:
            found = batches(examples, network.info, tokenizer, seed=epoch)
            for index in range(first, len(found), _TOGETHER):
                if (done := epoch + index / len(found)) >= epochs:
                    break
                share = (done + 1 / len(found)) / epochs
                for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
                    group["lr"] = rate * max(min(share / _WARMING, 1.5 * (1 - share), 1), 0)
                list(pool.map(learn, found[index : index + _TOGETHER]))
                torch.nn.utils.clip_grad_norm_([weight for group in groups for weight in group], 3)
                optimiser.step()
                optimiser.zero_grad()
                midway = midway or (snapshot() if share >= _MIDWAY else {})
                report(done)
                if time.monotonic() > saved + _SAVING:
                    state = {"weights": snapshot(), "midway": midway, "optimiser": optimiser.state_dict()}
                    torch.save(state | {"next": (epoch, index + _TOGETHER)}, checkpoint.with_suffix(".partial"))
                    checkpoint.with_suffix(".partial").replace(checkpoint)
                    saved = time.monotonic()
            epoch, first = epoch + 1, 0
    network.load({name: last.lerp(midway.get(name, last), _MIXED).numpy() for name, last in snapshot().items()})
