"""All five answers beside two peers, in one run:  python benchmarks/explaining_speed.py DATA

The peers get the same weights and the five prompts as one batch, and write no more tokens than
chinwag's longest answer has. The dialogues are DailyDialog's, cut to 1, 3 and 12 turns.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import ctranslate2
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from chinwag import Explainer
from chinwag.knowledge.explanations.explainer import SHIPPED_EXPLAINER
from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene, to_answer
from chinwag.models.adapter import Adapter
from chinwag.models.sheets import compact
from chinwag.training.corpora import dialogues

LENGTHS, EACH = (1, 3, 12), 5

adapter = Adapter.read(SHIPPED_EXPLAINER)
tokenizer = AutoTokenizer.from_pretrained(adapter.base)


def peers(folder: Path) -> dict[str, Callable[[list[str], int], object]]:
    model = AutoModelForSeq2SeqLM.from_pretrained(adapter.base)
    for name, layer in model.named_modules():
        if f"{name}.up" in adapter.tensors:
            merged = adapter.merged(name, layer.weight.detach().numpy().T)
            layer.weight.data = torch.tensor(merged.T).contiguous()
    model.save_pretrained(folder / "merged")
    tokenizer.save_pretrained(folder / "merged")
    converter = ctranslate2.converters.TransformersConverter(str(folder / "merged"))
    converted = converter.convert(str(folder / "int8"), quantization="int8")
    translator = ctranslate2.Translator(converted, intra_threads=torch.get_num_threads())

    def with_transformers(prompts: list[str], most: int) -> object:
        batch = tokenizer(prompts, return_tensors="pt", padding=True)
        return model.generate(**batch, max_new_tokens=most)

    def with_ctranslate2(prompts: list[str], most: int) -> object:
        batch = [tokenizer.convert_ids_to_tokens(tokenizer.encode(one)) for one in prompts]
        return translator.translate_batch(batch, beam_size=1, max_decoding_length=most)

    return {"transformers generate": with_transformers, "CTranslate2 int8": with_ctranslate2}


def main(data: Path) -> None:
    corpus = [turns for turns in dialogues(data, "dailydialog/val") if len(turns) >= max(LENGTHS)]
    explainer = Explainer()
    with tempfile.TemporaryDirectory() as folder:
        rivals = peers(Path(folder))
    for length in LENGTHS:
        times = defaultdict(list)
        for turns in corpus[:EACH]:
            started = time.perf_counter()
            answers = explainer.explain(turns[:length])
            times["chinwag"].append(time.perf_counter() - started)
            scene = Scene.of(turns[:length], -1)
            prompts = [compact(to_answer(scene, question)) for question in QUESTIONS]
            most = max(len(tokenizer.encode(answer)) for answer in answers.values())
            for name, generate in rivals.items():
                started = time.perf_counter()
                generate(prompts, most)
                times[name].append(time.perf_counter() - started)
        for name, taken in times.items():
            median, ours = statistics.median(taken), statistics.median(times["chinwag"])
            print(f"{length:>2} turns  {name:<24}{1000 * median:>7.0f} ms{median / ours:>6.1f}x")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
