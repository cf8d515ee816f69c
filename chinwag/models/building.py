"""The first run: fetch a base model, merge an adapter into it, and write what inference needs."""

import errno
import json
import logging
import os
import pickle
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import (
    constants,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import HfHubHTTPError
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer
from tokenizers.implementations import ByteLevelBPETokenizer

from chinwag.errors import ModelError
from chinwag.models.adapter import Adapter
from chinwag.models.graphs import Weights, bert, gpt2, llama
from chinwag.models.inputs import ChatFormat
from chinwag.models.sheets import BUCKETS, FARTHEST
from chinwag.models.t5_graphs import t5
from chinwag.models.whisper_graphs import whisper

BUILDERS = {"bert": bert, "gpt2": gpt2, "llama": llama, "t5": t5, "whisper": whisper}
FILES = ("config.json", "tokenizer.json", "model.safetensors")
UNWRITABLE = (errno.EACCES, errno.EROFS, errno.ENOSPC, errno.ENOTDIR)

log = logging.getLogger(__name__)


def build(adapter: Adapter, folder: Path) -> None:
    purpose = f" for the {folder.name.partition('-')[0]} model" if adapter.tensors else ""
    log.info("Preparing %s%s. This happens once.", adapter.base, purpose)
    config_file = base_file(adapter.base, "config.json")
    try:
        config = json.loads(config_file.read_bytes())
        _check_kind(adapter, config)
        if config["model_type"] == "whisper":  # its special tokens and its heads that keep time
            config |= json.loads(base_file(adapter.base, "generation_config.json").read_bytes())
        tokenizer = _tokenizer(adapter.base, config)
        if "chat" in adapter.settings:
            ChatFormat(tokenizer)  # it refuses a model that it cannot prompt
        with _weights(adapter.base, may_be_pickled=config["model_type"] == "t5") as weights:
            built = BUILDERS[config["model_type"]](config, weights, adapter)
    except (SafetensorError, ValueError, KeyError) as error:
        raise ModelError(
            f"The copy of {adapter.base} in {config_file.parent} is damaged or is another "
            f"model ({error!r}). Delete its folder and run again to download it afresh."
        ) from None
    for name, part in built.items():
        if isinstance(part, bytes):
            (folder / f"{name}.onnx").write_bytes(part)
        else:
            np.save(folder / f"{name}.npy", part.astype(np.float16))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "config.json").write_text(json.dumps(config))


@contextmanager
def _weights(base: str, may_be_pickled: bool) -> Iterator[Weights]:
    try:
        path = base_file(base, "model.safetensors")
    except ModelError as missing:
        if not may_be_pickled:
            raise
        yield _unpickled(base, missing)
        return
    with safe_open(path, "np") as stored:
        names = stored.keys()
        short = {re.sub(r"^(transformer|bert|model)\.", "", name): name for name in names}
        yield lambda name: np.asarray(stored.get_tensor(short[name]), np.float32)


def _unpickled(base: str, missing: ModelError) -> Weights:
    """Older T5s are published in torch's own format."""
    try:
        path = base_file(base, "pytorch_model.bin")
        torch = import_module("torch")
        stored = torch.load(path, "cpu", weights_only=True)
    except ModelError:
        raise missing from None
    except ModuleNotFoundError:
        raise ModelError(
            f"{base} has its weights in pytorch_model.bin, and converting them takes torch, once. "
            'In chinwag\'s folder, run: pip install ".[train]"'
        ) from None
    except (pickle.UnpicklingError, RuntimeError, EOFError) as error:
        raise ValueError(type(error).__name__) from None
    return lambda name: np.asarray(stored[name].float().numpy())


def _check_kind(adapter: Adapter, config: dict[str, Any]) -> None:
    rotation = config.get("rope_scaling") or config.get("rope_parameters") or {}
    is_plain = rotation.get("rope_type", "default") == "default" and not config.get(
        "attention_bias"
    )
    if "chat" in adapter.settings and not (is_plain and config["model_type"] in ("gpt2", "llama")):
        raise ModelError(
            f"{adapter.base} is not built like GPT-2 or SmolLM2, so chinwag cannot run it. Serve "
            "it with llama.cpp or Ollama, and give chat.generator its `url`."
        )
    positions = (
        config.get("relative_attention_num_buckets"),
        config.get("relative_attention_max_distance", FARTHEST),
    )
    is_t5 = config["model_type"] == "t5" and positions == (BUCKETS, FARTHEST)
    if "judges" in adapter.settings and not is_t5:
        raise ModelError(f"{adapter.base} is not a T5 or FLAN-T5, so it cannot explain.")
    if "hears" in adapter.settings and config["model_type"] != "whisper":
        raise ModelError(f"{adapter.base} is not a Whisper, so it cannot transcribe.")


def _tokenizer(base: str, config: dict[str, Any]) -> Tokenizer:
    try:
        text = base_file(base, "tokenizer.json").read_text("utf-8")
    except ModelError:
        if config["model_type"] != "gpt2":
            raise
        # DialoGPT is published with the older pair of files.
        pair = (str(base_file(base, name)) for name in ("vocab.json", "merges.txt"))
        made = ByteLevelBPETokenizer(*pair)
        made.add_special_tokens(["<|endoftext|>"])
        text = made.to_str()
    json.loads(text)  # the tokenizer's own error has no class to catch it by
    return Tokenizer.from_str(text)


def base_file(base: str, name: str) -> Path:
    """From `base` if it is a folder's full path, CHINWAG_MODELS/base, or else huggingface.co."""
    if Path(base).is_absolute():
        if not (path := Path(base, name)).is_file():
            raise ModelError(f"{path} is missing. A model's folder holds {', '.join(FILES)}.")
        return path
    if local := os.environ.get("CHINWAG_MODELS"):
        if not (path := Path(local, base, name)).is_file():
            raise ModelError(
                f"{path} is missing. CHINWAG_MODELS must hold {', '.join(FILES)} of {base}."
            )
        return path
    try:
        if isinstance(held := try_to_load_from_cache(base, name), str):
            return Path(held)
        if name == FILES[0]:
            _check_connection(base, name)
        return Path(hf_hub_download(base, name))
    # The hub's errors, its HTTP client's and its transfer engine's share no base class.
    except Exception as error:
        if isinstance(error, OSError) and error.errno in UNWRITABLE:
            raise ModelError(
                f"Cannot save {base} in {constants.HF_HUB_CACHE} ({error.strerror}). "
                "Set HF_HOME to a writable folder with 2.5 GB free."
            ) from None
        cause = "HF_HUB_OFFLINE is set" if constants.HF_HUB_OFFLINE else _brief(error)
        raise ModelError(
            f"Could not download {name} of {base} from huggingface.co ({cause}). Check the "
            "connection and run again, or set CHINWAG_MODELS to a folder that holds the model."
        ) from None


def _check_connection(base: str, name: str) -> None:
    """With no network at all, a download would retry in silence for half a minute."""
    with suppress(HfHubHTTPError):  # it answered, and the download knows what is worth retrying
        get_hf_file_metadata(hf_hub_url(base, name), timeout=constants.HF_HUB_ETAG_TIMEOUT)


def _brief(error: Exception) -> str:
    return textwrap.shorten(f"{type(error).__name__}: {error}", 140)
