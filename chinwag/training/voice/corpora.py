"""Spoken dialogue: IEMOCAP and MELD as they are published, or a manifest of clips and replies."""

import re
import zlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chinwag.config.files import read_text
from chinwag.errors import InputError
from chinwag.knowledge.cells import squashed
from chinwag.knowledge.sheets import Sheet, read_csv, read_sheet

SPLITS = {"train": "train", "validation": "validation", "val": "validation", "dev": "validation"}
SPLITS |= {"test": "test"}
IEMOCAP_LINE = re.compile(r"^(\w+_([FM])\d+) \[([\d.]+)-[\d.]+\]: *(\S.*)$", re.MULTILINE)
IEMOCAP_SPLITS = {"Session4": "validation", "Session5": "test"}
MELD_CLIPS = {
    "train": "train_splits",
    "dev": "dev_splits_complete",
    "test": "output_repeated_splits_test",
}


class Spoken(NamedTuple):
    audio: Path
    reply: str
    speaker: str
    split: str


def read_corpus(path: Path) -> list[Spoken]:
    found = [*_iemocap(path), *_meld(path)] if path.is_dir() else [*_manifest(path)]
    if not found:
        raise InputError(
            f"{path} holds no clips with replies. Give IEMOCAP's folder, MELD's, or a CSV or JSON "
            "Lines file with the columns audio and reply."
        )
    return found


def _iemocap(folder: Path) -> Iterator[Spoken]:
    for file in sorted(folder.glob("**/Session*/dialog/transcriptions/Ses*.txt")):
        session, split = file.parents[2], IEMOCAP_SPLITS.get(file.parents[2].name, "train")
        lines = sorted(IEMOCAP_LINE.findall(read_text(file)), key=lambda line: float(line[2]))
        for (name, speaker, _, _), (_, listener, _, reply) in pairwise(lines):
            if speaker != listener:
                audio = session / "sentences" / "wav" / file.stem / f"{name}.wav"
                yield Spoken(audio, reply.strip(), session.name + speaker, split)


def _meld(folder: Path) -> Iterator[Spoken]:
    for split, name in MELD_CLIPS.items():
        table = next(folder.glob(f"**/{split}_sent_emo.csv"), None)
        if not table:
            continue
        if not (clips := next(folder.glob(f"**/{name}"), None)):
            raise InputError(f"{folder} has {table.name}, but not its clips in {name}/.")
        sheet = read_csv(table, ["Utterance"], ["Speaker"], ["Dialogue_ID"], ["Utterance_ID"])
        for said, reply in pairwise(_rows(sheet)):
            if said["dialogueid"] == reply["dialogueid"] and said["speaker"] != reply["speaker"]:
                audio = clips / f"dia{said['dialogueid']}_utt{said['utteranceid']}.mp4"
                text = reply["utterance"].replace("\x92", "'")  # as it is published
                yield Spoken(audio, text, said["speaker"], SPLITS[split])


def _manifest(file: Path) -> Iterator[Spoken]:
    sheet = read_sheet(file, "audio", None)
    for at, row in enumerate(_rows(sheet)):
        if missing := [column for column in ("audio", "reply") if not row.get(column)]:
            raise InputError(f"{sheet.place(at)}: `{missing[0]}` is missing.")
        if not (audio := file.parent / row["audio"]).is_file():
            raise InputError(f"{sheet.place(at)}: there is no file {audio}.")
        tenth = zlib.crc32(row["audio"].encode()) % 10
        split = row.get("split", "").lower() or {0: "validation", 1: "test"}.get(tenth, "train")
        if split not in SPLITS:
            raise InputError(f"{sheet.place(at)}: `split` must be train, validation or test.")
        yield Spoken(audio, row["reply"], row.get("speaker") or row["audio"], SPLITS[split])


def _rows(sheet: Sheet) -> list[dict[str, str]]:
    return [dict(zip(map(squashed, sheet.header), row, strict=True)) for row in sheet.rows]
