"""Defines the reader in torch: the frozen encoder, its low-rank adapter, the heads and the loss."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel
from transformers.utils import logging

from capta.models.engine import Floats
from capta.models.reader import Heads
from capta.models.reader.heads import head_shapes
from capta.profiles.reader import ReaderInfo
from capta.train.adapters import Adapted, Frozen
from capta.train.targets import UNKNOWN, Marks, Targets

_FROZEN = 2  # the lowest layers get no adapter, which spares their share of the backward pass
_RARITY = -6.0  # the first log odds that a word is in a slot's value
_WEIGHTS = 1, 1, 2.5, 2, 2, 2  # of the losses; there is one of each for a value, but one of slots for each of its words
_CONTRAST = 2.0  # the weight of a general reader's choice among its questions, beside its finding of values
_RECALL = 2.0  # a missed word of a value costs this many wrongly marked words


class Network:
    def __init__(self, base: Path, info: ReaderInfo) -> None:
        self.info, self.device = info, (device := "cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(0)
        logging.set_verbosity(logging.ERROR)  # it would list the layers that are left out
        logging.disable_progress_bar()
        self.encoder: Any = AutoModel.from_pretrained(base, num_hidden_layers=info.base.layers, add_pooling_layer=False)
        # It stays in evaluation mode, without dropout, which would take a fifth of the time on a CPU.
        self.encoder.requires_grad_(False).to(device)
        for depth, layer in enumerate(self.encoder.encoder.layer):
            replacement = Frozen if depth < min(_FROZEN, info.base.layers - 1) else Adapted
            for name, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(name, replacement(module))
        self.adapter = {name: weight for name, weight in self.encoder.named_parameters() if weight.requires_grad}
        slots = None if info.is_general else len(info.slots)
        shapes = head_shapes(self.encoder.config.hidden_size, slots, len(info.choices), info.has_holders)
        self.heads = {name: nn.Parameter(_initial(name, shape).to(device)) for name, shape in shapes.items()}

    def weights(self) -> dict[str, Floats]:
        return {name: weight.detach().cpu().numpy() for name, weight in (self.adapter | self.heads).items()}

    def load(self, weights: Mapping[str, Floats]) -> None:
        for name, weight in (self.adapter | self.heads).items():
            weight.data.copy_(torch.tensor(weights[name]))

    def inherit(self, weights: Mapping[str, Floats], old: ReaderInfo) -> None:
        """Takes over another reader's weights. The columns of slots and choices that it lacks stay as they are."""
        merged = (fresh := self.weights()) | dict(weights)
        columns: dict[str, tuple[Sequence[object], Sequence[object]]] = {"choices": (old.choices, self.info.choices)}
        if not old.is_general:
            columns["slots"] = list(old.slots), list(self.info.slots)
        for head, (theirs, ours) in columns.items():
            shared = [column for column in ours if column in theirs]
            for name in (head, f"{head}.bias"):
                merged[name] = fresh[name].copy()
                merged[name][..., list(map(ours.index, shared))] = weights[name][..., list(map(theirs.index, shared))]
        self.load(merged)

    def loss(self, batch: Sequence[Targets]) -> Tensor:
        """Returns a batch's summed losses: of slots, joins, choices, subjects, links and holders."""
        tokens = [torch.tensor(targets.input.tokens) for targets in batch]
        padding = self.encoder.config.pad_token_id
        padded = nn.utils.rnn.pad_sequence(tokens, batch_first=True, padding_value=padding).to(self.device)
        vectors = self.encoder(input_ids=padded, attention_mask=padded != padding).last_hidden_state
        losses = map(self._losses, batch, functional.dropout(vectors, 0.1))
        return torch.stack(list(losses)).sum(0)

    def _losses(self, targets: Targets, vectors: Tensor) -> Tensor:
        heads, values = Heads(self.heads, targets.input, vectors), targets.values
        losses = [self._binary(heads.slots, targets.slots, _RECALL), self._binary(heads.joins, targets.joins)]
        if self.info.is_general:
            losses[0] = losses[0] + _CONTRAST * _among(heads.slots, self._tensor(targets.slots) == 1)
        if not values:
            return functional.pad(torch.stack(losses), (0, len(_WEIGHTS) - len(losses)))
        choices, answers = heads.choices(values), self._tensor(targets.choices)
        questions = np.array([question for question, _ in self.info.choices])
        columns = [np.flatnonzero(questions == question) for question in dict.fromkeys(questions)]
        losses.append(torch.stack([_among(choices[:, own], answers[:, own] == 1) for own in columns]).sum())
        losses.append(self._pointing(heads.subjects(values, targets.columns), targets.subjects))
        losses.append(self._binary(heads.links(values), targets.links) / len(values) ** 0.5)
        losses.append(
            self._pointing(heads.holders(values), targets.holders) if self.info.has_holders else 0 * losses[0]
        )
        return torch.stack(losses) * torch.tensor(_WEIGHTS, device=self.device)

    def _pointing(self, scores: Tensor, marks: Marks) -> Tensor:
        """Returns the loss of pointing at any marked word for each value, or at nothing if none is marked."""
        named = self._tensor(marks) == 1
        return _among(functional.pad(scores, (1, 0)), torch.cat([~named.any(1, keepdim=True), named], 1))

    def _binary(self, scores: Tensor, marks: Marks, positive: float = 1) -> Tensor:
        wanted = self._tensor(marks)
        weight = (wanted != UNKNOWN) * (1 + (positive - 1) * wanted)
        return functional.binary_cross_entropy_with_logits(scores, wanted.clip(min=0), weight, reduction="sum")

    def _tensor(self, marks: Marks) -> Tensor:
        return torch.tensor(marks, dtype=torch.float32, device=self.device)


def _among(scores: Tensor, right: Tensor) -> Tensor:
    """Returns the loss of choosing in each row, where any of its `right` columns will do. A row with none is free."""
    scores, right = scores[right.any(1)], right[right.any(1)]
    return (scores.logsumexp(1) - scores.masked_fill(~right, -torch.inf).logsumexp(1)).sum()


def _initial(name: str, shape: tuple[int, ...]) -> Tensor:
    if len(shape) == 1:
        return torch.full(shape, _RARITY if name == "slots.bias" else 0.0)
    return torch.randn(shape) * 0.02
