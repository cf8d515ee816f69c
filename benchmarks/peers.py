"""chinwag's own weights, for transformers and CTranslate2 to run."""

import os
import sys
from pathlib import Path
from types import ModuleType

THREADS = int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count() or 1, 4))


def merge(file: Path, to: Path) -> None:
    """Saves an adapter's base, with the adapter merged in."""
    import torch
    import transformers

    from chinwag.models.adapter import Adapter

    adapter = Adapter.read(file)
    is_t5 = transformers.AutoConfig.from_pretrained(adapter.base).is_encoder_decoder
    kind = transformers.AutoModelForSeq2SeqLM if is_t5 else transformers.AutoModelForCausalLM
    model = kind.from_pretrained(adapter.base)
    for name, layer in model.base_model.named_modules():
        if f"{name}.up" in adapter.tensors:
            weight = layer.weight.detach().numpy()  # GPT-2 keeps its own transposed
            merged = adapter.merged(name, weight.T).T if is_t5 else adapter.merged(name, weight)
            layer.weight.data = torch.tensor(merged).contiguous()
    model.save_pretrained(to)
    transformers.AutoTokenizer.from_pretrained(adapter.base).save_pretrained(to)


def convert(model: Path | str, to: Path) -> None:
    import ctranslate2

    ctranslate2.converters.TransformersConverter(str(model)).convert(str(to), quantization="int8")


def lean_ctranslate2() -> ModuleType:
    """It imports these for its converters if it can, and they would count in its memory."""
    sys.modules.update(torch=None, transformers=None)
    import ctranslate2

    return ctranslate2
