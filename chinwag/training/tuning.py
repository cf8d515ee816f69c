"""A base model with LoRA on its linear layers, in the fastest arithmetic this machine has."""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers import AutoModel
from transformers.pytorch_utils import Conv1D

from chinwag.models.adapter import Adapter, Array

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# Emulated bf16 is hundreds of times slower than fp32, so ask for the instructions themselves.
HAS_BF16 = (
    torch.cuda.is_bf16_supported() if DEVICE == "cuda" else torch.cpu._is_avx512_bf16_supported()
)
USE_INT8 = (
    DEVICE == "cpu" and not HAS_BF16 and "onednn" in torch.backends.quantized.supported_engines
)


class Tuned(nn.Module):
    """Holds the frozen `base`, its LoRA layers, and any `heads` that a trainer adds."""

    wants_int8 = USE_INT8
    loader: Any = AutoModel

    def __init__(self, name: str, layers: str, rank: int, **overrides: Any) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.base = self.loader.from_pretrained(name, **overrides)
        transposed = any(isinstance(module, Conv1D) for module in self.base.modules())
        lora = LoraConfig(r=rank, lora_alpha=rank, target_modules=layers, fan_in_fan_out=transposed)
        inject_adapter_in_model(lora, self.base)
        self.heads = nn.ModuleDict()
        self.smoothing: dict[str, Tensor] = {}

    def adapted(self) -> dict[str, Any]:
        return {n: layer for n, layer in self.base.named_modules() if isinstance(layer, LoraLayer)}

    def start_from(self, adapter: Adapter) -> None:
        for name, layer in self.adapted().items():
            layer.lora_A["default"].weight.data = torch.tensor(
                adapter.tensor(f"{name}.down")
            ).T.contiguous()
            layer.lora_B["default"].weight.data = torch.tensor(
                adapter.tensor(f"{name}.up")
            ).T.contiguous()
        for name, weight in self.heads.named_parameters():
            weight.data = torch.tensor(adapter.tensor(name))

    def calibrate(self, run: Callable[[], object], layers: dict[str, Any] | None = None) -> None:
        """Measure each layer's input channels during `run`, for SmoothQuant (Xiao et al. 2023).

        The `layers` are by default the adapted ones.
        """

        def measure(name: str, layer: Any, inputs: Tensor) -> None:
            rows = inputs.flatten(0, -2).abs()  # (tokens, in)
            channels = (rows / rows.amax(1, keepdim=True).clamp_min(1e-9)).amax(0).clamp_min(1e-2)
            scale = (channels / _weight(layer).abs().amax(0)).sqrt()
            self.smoothing[name] = (scale / scale.median()).float()

        hooks = [
            layer.register_forward_pre_hook(lambda layer, x, name=name: measure(name, layer, x[0]))
            for name, layer in (layers or self.adapted()).items()
        ]
        with torch.no_grad():
            run()
        for hook in hooks:
            hook.remove()

    def freeze_to_int8(self) -> None:
        for name, layer in self.adapted().items():
            layer.base_layer = Int8Linear(layer.base_layer, self.smoothing[name])

    def freeze_to_bf16(self) -> None:
        """Once, where autocast would convert every weight at every step."""
        for layer in self.base.modules():
            if isinstance(layer, LoraLayer):
                layer.cast_input_dtype_enabled = False
            elif isinstance(layer, nn.Linear | Conv1D) and not layer.weight.requires_grad:
                layer.to(torch.bfloat16)

    def tensors(self) -> dict[str, Array]:
        """The trained values, under the names that `Adapter` uses."""
        found = {f"{name}.smooth": scale for name, scale in self.smoothing.items()}
        for name, layer in self.adapted().items():
            found[f"{name}.down"] = layer.lora_A["default"].weight.T
            found[f"{name}.up"] = layer.lora_B["default"].weight.T
        found |= self.heads.state_dict()
        return {name: tensor.detach().cpu().numpy() for name, tensor in found.items()}


class Int8Linear(nn.Module):
    """A frozen layer whose forward and backward products run in int8, for CPUs without bf16."""

    def __init__(self, layer: Any, smoothing: Tensor) -> None:
        super().__init__()
        self.bias, self.smoothing = layer.bias, smoothing
        self.packed = _pack(_weight(layer) * smoothing)
        self.packed_transpose = _pack(_weight(layer).T.contiguous())

    def forward(self, inputs: Tensor) -> Any:
        return _Int8Product.apply(inputs, self)  # type: ignore[no-untyped-call]


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, layer: Int8Linear) -> Tensor:
        ctx.layer = layer
        product = _product(inputs / layer.smoothing, layer.packed)
        return product if layer.bias is None else product.add_(layer.bias)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return _product(gradients[0], ctx.layer.packed_transpose), None


def _weight(layer: Any) -> Tensor:
    """(out, in), whichever way the layer keeps it."""
    layer = getattr(layer, "base_layer", layer)
    weight: Tensor = layer.weight.detach()
    return weight.T if isinstance(layer, Conv1D) else weight


def _pack(weight: Tensor) -> Any:
    torch.backends.quantized.engine = "onednn"
    scales = weight.abs().amax(1).clamp_min(1e-9) / 127
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # torch has no replacement for this yet
        zeros = torch.zeros(len(weight), dtype=torch.long)
        return torch.ops.quantized.linear_prepack(
            torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8), None
        )


def _product(rows: Tensor, packed: Any) -> Tensor:
    # The kernel has one scale for all rows, so bring each to the same range first.
    peaks = torch.maximum(rows.amax(-1, keepdim=True), -rows.amin(-1, keepdim=True)).clamp_min_(
        1e-20
    )
    product: Tensor = torch.ops.quantized.linear_dynamic(rows / peaks, packed, True)
    return product.mul_(peaks)
