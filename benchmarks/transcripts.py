"""Word error rate on LibriSpeech, and word timings against Harper Valley's.

    python benchmarks/transcripts.py DATA [--split test] [--peer]

Harper Valley's first six calls are for validation, and the rest for the test, as is all of
LibriSpeech. Its timings are a recogniser's too, so a difference may be the fault of either. --peer
adds transformers, on the same model and Whisper's whole 30-second window.
"""

import argparse
import csv
import json
from pathlib import Path

import jiwer
import numpy as np
from transformers import WhisperTokenizer, pipeline

from chinwag.audio.clips import RATE, samples_of
from chinwag.audio.tracks import FRAMES_A_SECOND, Tracks
from chinwag.audio.transcribing import Transcriber
from chinwag.config.schema import Voice

MARGIN_MS = 300

parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
parser.add_argument("data", type=Path)
parser.add_argument("--split", choices=("validation", "test"), default="validation")
parser.add_argument("--peer", action="store_true")
options = parser.parse_args()
transcriber, plain = Transcriber(Voice().model), jiwer.RemovePunctuation()


def word_error_rates() -> None:
    folder, normal = (
        options.data / "librispeech",
        WhisperTokenizer.from_pretrained(Voice().model).normalize,
    )
    with (folder / "transcripts.tsv").open() as file:
        rows = [*csv.DictReader(file, delimiter="\t")]
    clips = [samples_of((folder / row["file"]).read_bytes()) for row in rows]
    heard = {"chinwag": [" ".join(w.word for w in transcriber.words(Tracks(c))) for c in clips]}
    if options.peer:
        peer = pipeline("automatic-speech-recognition", Voice().model)
        heard["transformers"] = [
            peer(clip, generate_kwargs={"num_beams": 1})["text"] for clip in clips
        ]
    said = [normal(row["text"]) for row in rows]
    for name, texts in heard.items():
        rate = jiwer.wer(said, [*map(normal, texts)])
        print(f"{name}: {rate:.2%} of {len(' '.join(said).split())} words wrong")


def timing_errors() -> None:
    folder, errors = options.data / "harper-valley", []
    calls = [json.loads(line) for line in (folder / "calls.jsonl").read_text().splitlines()]
    for call in calls[6:] if options.split == "test" else calls[:6]:
        sides = {role: samples_of((folder / at).read_bytes()) for role, at in call["audio"].items()}
        for segment in (one for one in call["segments"] if one["words"]):
            start = max(segment["start_ms"] - MARGIN_MS, 0)
            end = segment["start_ms"] + segment["duration_ms"] + MARGIN_MS
            clip = sides[segment["role"]][start * RATE // 1000 : end * RATE // 1000]
            ours, theirs = transcriber.words(Tracks(clip)), segment["words"]
            texts = [w["word"] for w in theirs], [w.word.lower() for w in ours]
            aligned = jiwer.process_words(*(" ".join(plain(w) or "_" for w in t) for t in texts))
            for run in (one for one in aligned.alignments[0] if one.type == "equal"):
                same = theirs[run.ref_start_idx : run.ref_end_idx]
                for true, word in zip(same, ours[run.hyp_start_idx :], strict=False):
                    times = start + np.array([word.start, word.end]) * 1000 / FRAMES_A_SECOND
                    errors.append(times - [true["start_ms"], true["end_ms"]])
    for name, late in zip(("starts", "ends"), np.transpose(errors), strict=True):
        print(
            f"{name} of {len(late)} words: off by {np.median(abs(late)):.0f} ms (median), "
            f"{abs(late).mean():.0f} (mean); {np.median(late):+.0f} late; "
            f"{np.mean(abs(late) <= 100):.0%} within 100 ms"
        )


timing_errors()
if options.split == "test":
    word_error_rates()
