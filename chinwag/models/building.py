"""The first run: fetch a base model, merge an adapter into it, and write what inference needs."""

import json
import logging
import os
import re
import shutil
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer
from tokenizers.implementations import ByteLevelBPETokenizer

from chinwag.errors import ModelError
from chinwag.models.adapter import Adapter, Array
from chinwag.models.graphs import BUILDERS
from chinwag.models.inputs import ChatFormat

FILES = ("config.json", "tokenizer.json", "model.safetensors")

log = logging.getLogger(__name__)


def build(adapter: Adapter, folder: Path) -> None:
    log.info("Preparing %s. This happens once.", adapter.base)
    files = {name: base_file(adapter.base, name) for name in ("config.json", "model.safetensors")}
    try:
        config = json.loads(files["config.json"].read_bytes())
        _check_kind(adapter, config)
        tokenizer = _tokenizer(adapter.base, config)
        if "chat" in adapter.settings:
            ChatFormat(tokenizer)  # it refuses a model that it cannot prompt
        with safe_open(files["model.safetensors"], "np") as stored:
            names = stored.keys()
            short = {re.sub(r"^(transformer|bert|model)\.", "", name): name for name in names}

            def weights(name: str) -> Array:
                return np.asarray(stored.get_tensor(short[name]), np.float32)

            graph, embeddings = BUILDERS[config["model_type"]](config, weights, adapter)
    except (SafetensorError, ValueError, KeyError) as error:
        raise ModelError(
            f"The copy of {adapter.base} in {files['config.json'].parent} is damaged or is another "
            f"model ({error!r}). Delete its folder and run again to download it afresh."
        ) from None
    (folder / "model.onnx").write_bytes(graph)
    for name, table in embeddings.items():
        np.save(folder / f"{name}.npy", table.astype(np.float16))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    shutil.copyfile(files["config.json"], folder / "config.json")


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
        return Path(hf_hub_download(base, name))
    # The hub's errors, its HTTP client's and its transfer engine's share no base class.
    except Exception as error:
        cause = textwrap.shorten(f"{type(error).__name__}: {error}", 140)
        raise ModelError(
            f"Could not download {name} of {base} from huggingface.co ({cause}). Check the "
            "connection and run again, or set CHINWAG_MODELS to a folder that holds the model."
        ) from None
