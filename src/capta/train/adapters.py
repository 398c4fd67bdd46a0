"""Replaces the encoder's linear layers with frozen ones that carry a low-rank adapter."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

_RANK = 32
Product = Callable[[Tensor], Tensor]


class Frozen(nn.Module):
    """Applies a linear layer that does not learn. On an Intel or AMD processor it multiplies in 8 bits, forwards and
    backwards. That is faster, and the adapter learns to bear the rounding that it will meet in reading."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        is_x86 = linear.weight.is_cpu and "fbgemm" in torch.backends.quantized.supported_engines
        multiplier = _in_8_bits if is_x86 else _exactly
        self.forwards, self.backwards = multiplier(linear.weight.data), multiplier(linear.weight.data.T)
        self.bias = linear.bias.data

    def forward(self, vectors: Tensor) -> Tensor:
        result: Tensor = _Linear.apply(vectors.flatten(0, -2), self)
        return result.view(*vectors.shape[:-1], -1)


class Adapted(Frozen):
    """Adds the product of two thin matrices, which do learn, to a frozen layer."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__(linear)
        (outputs, inputs), device = linear.weight.shape, linear.weight.device
        self.down = nn.Parameter(torch.randn(_RANK, inputs).to(device) / (3 * inputs) ** 0.5)
        self.up = nn.Parameter(torch.zeros(outputs, _RANK, device=device))

    def forward(self, vectors: Tensor) -> Tensor:
        flat = vectors.flatten(0, -2)
        result: Tensor = _Linear.apply(flat, self)
        return result.addmm_(flat @ self.down.T, self.up.T).view(*vectors.shape[:-1], -1)


class _Linear(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, vectors: Tensor, layer: Frozen) -> Tensor:
        context.layer = layer
        return layer.forwards(vectors).add_(layer.bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.layer.backwards(gradients[0]), None


def _exactly(weight: Tensor) -> Product:
    return partial(nn.functional.linear, weight=weight)


def _in_8_bits(weight: Tensor) -> Product:
    scales = weight.abs().amax(1).clamp(min=1e-8) / 63  # 7 bits, or sums would overflow without AVX-512
    with warnings.catch_warnings(action="ignore"):  # its successor is as slow as 32 bits without AVX-512
        zeros = torch.zeros(len(scales), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8)
    packed = torch.ops.quantized.linear_prepack(rounded, None)

    def product(vectors: Tensor) -> Tensor:
        # Each row gets its own scale, or one huge token would leave no precision for the others.
        sizes = torch.maximum(vectors.amax(1, keepdim=True), -vectors.amin(1, keepdim=True)).clamp(min=1e-20)
        result: Tensor = torch.ops.quantized.linear_dynamic(vectors / sizes, packed, False)
        return result.mul_(sizes)

    return product
