"""The first run: fetch a base model, merge an adapter into it, and write what inference needs."""

import json
import logging
import os
import re
import shutil
import textwrap
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from chinwag.errors import ModelError
from chinwag.models.adapter import Adapter, Array
from chinwag.models.graphs import BUILDERS

FILES = ("config.json", "tokenizer.json", "model.safetensors")

log = logging.getLogger(__name__)


def build(adapter: Adapter, folder: Path) -> None:
    log.info("Preparing %s. This happens once.", adapter.base)
    files = {name: base_file(adapter.base, name) for name in FILES}
    try:
        config = json.loads(files["config.json"].read_bytes())
        json.loads(files["tokenizer.json"].read_bytes())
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
    tokenizer = Tokenizer.from_file(str(files["tokenizer.json"]))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    shutil.copyfile(files["config.json"], folder / "config.json")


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
