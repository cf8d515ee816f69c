"""All five explanations of a turn, beside two peers that run the same T5.

The peers get the five prompts as one batch, and write no more tokens than chinwag's longest answer
has. They decode greedily, which is less work than chinwag's contrastive decoding.
"""

import statistics
from argparse import Namespace
from pathlib import Path

import generated
import peers
from measuring import CHINWAG, Figure, apart, medians, of_command, peak, timed
from reporting import Row, attempted, by_size

LENGTHS = (3, 30)

Work = tuple[list[str], list[str]]  # the prompts, and chinwag's answers


def measure(options: Namespace, folder: Path) -> None:
    count = 1 if options.quick else 5
    sizes = [generated.transcripts(count, length) for length in LENGTHS]
    ours, works, adapter = apart(chinwag, sizes)
    commands = []
    for dialogues in sizes:
        (file := folder / "transcript.txt").write_text("\n".join(dialogues[0]))
        commands.append(of_command([*CHINWAG, "explain", file]))
    by_size(
        "All five answers about a dialogue's last turn.",
        [f"{length} turns" for length in LENGTHS],
        [
            Row("`Explainer.explain`", ours),
            Row("`chinwag explain`, with its start", commands),
            Row("transformers `generate`", attempted(_merged, adapter, folder, works), ours),
            Row("CTranslate2 int8", attempted(_converted, folder, works), ours),
        ],
    )


def chinwag(sizes: list[list[list[str]]]) -> tuple[list[Figure], list[list[Work]], Path]:
    from chinwag import Explainer
    from chinwag.knowledge.explanations.explainer import SHIPPED_EXPLAINER
    from chinwag.knowledge.explanations.prompts import QUESTIONS, Scene, to_answer
    from chinwag.models.sheets import compact

    def work(turns: list[str]) -> Work:
        prompts = [compact(to_answer(Scene.of(turns, -1), question)) for question in QUESTIONS]
        return prompts, [*explainer.explain(turns).values()]

    explainer = Explainer()
    explainer.explain(["It remembers its answers, so it warms up on other words."])
    figures = [
        Figure(statistics.median(timed(explainer.explain, turns) for turns in dialogues), peak())
        for dialogues in sizes
    ]
    return figures, [[*map(work, dialogues)] for dialogues in sizes], SHIPPED_EXPLAINER


def transformers(folder: Path, works: list[list[Work]]) -> list[Figure]:
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    def generate(work: Work) -> None:
        batch = tokenizer(work[0], return_tensors="pt", padding=True)
        model.generate(**batch, max_new_tokens=max(map(len, tokenizer(work[1]).input_ids)))

    tokenizer = AutoTokenizer.from_pretrained(folder / "merged")
    model = AutoModelForSeq2SeqLM.from_pretrained(folder / "merged")
    return medians(generate, works)


def ctranslate2(folder: Path, works: list[list[Work]]) -> list[Figure]:
    from tokenizers import Tokenizer

    def generate(work: Work) -> None:
        prompts, answers = ([tokenizer.encode(text).tokens for text in texts] for texts in work)
        translator.translate_batch(prompts, beam_size=1, max_decoding_length=max(map(len, answers)))

    tokenizer = Tokenizer.from_file(f"{folder}/merged/tokenizer.json")
    translator = peers.lean_ctranslate2().Translator(f"{folder}/int8", intra_threads=peers.THREADS)
    return medians(generate, works)


def _merged(adapter: Path, folder: Path, works: list[list[Work]]) -> list[Figure]:
    apart(peers.merge, adapter, folder / "merged")
    return apart(transformers, folder, works)


def _converted(folder: Path, works: list[list[Work]]) -> list[Figure]:
    apart(peers.convert, folder / "merged", folder / "int8")
    return apart(ctranslate2, folder, works)
