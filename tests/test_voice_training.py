"""`chinwag train-voice` on each kind of corpus, feature and response encoder."""

import asyncio
import csv
import json
import subprocess
import sys

import pytest
from speech import spoken

from chinwag.audio.manner import Manner
from chinwag.errors import InputError
from chinwag.training.loop import Run
from chinwag.training.voice.corpora import read_corpus
from chinwag.training.voice.shipped import train_manner

LINES = ["Please tell me the time.", "I went to the market.", "It is raining again."]
WAYS = {
    "please calm down a little.": ("-p", "85", "-a", "190", "-s", "165"),
    "you sound tired today.": ("-p", "20", "-a", "30", "-s", "120"),
}
# As the Universal Sentence Encoder does, it takes strings and gives vectors.
SAVED_MODEL = """
import sys
import tensorflow as tf

class Encoder(tf.Module):
    def __init__(self):
        self.table = tf.Variable(tf.random.normal([99, 16], seed=0))

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def __call__(self, texts):
        return tf.gather(self.table, tf.strings.to_hash_bucket_fast(texts, 99))

tf.saved_model.save(Encoder(), sys.argv[1])
"""


@pytest.fixture(scope="module")
def manifest(tmp_path_factory):
    """As a spreadsheet would save it. The same words get either reply, by how they are said."""
    folder, rows = tmp_path_factory.mktemp("spoken"), [["Audio", "Reply", "Speaker", "Split"]]
    for voice, split in (("en-us", "train"), ("en-gb", "train"), ("en-us+m3", "Test")):
        for line, (reply, way) in ((line, way) for line in LINES for way in WAYS.items()):
            (folder / f"{len(rows)}.wav").write_bytes(spoken(line, "-v", voice, *way))
            rows.append([f"{len(rows)}.wav", reply, voice, split])
    (folder / "broken.wav").write_bytes(b"RIFF")
    with (folder / "clips.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["My clips"], *rows, [], ["broken.wav", "Hi."]])
    return folder / "clips.csv"


def scores_in(done):
    assert done.returncode == 0, done.stderr
    return {
        line[:44].strip(): float(line[44:]) for line in done.stdout.splitlines() if "test:" in line
    }


def test_audio_seq2seq_learns_what_its_twin_cannot(chinwag, manifest):
    out = manifest.parent / "models"
    done = chinwag("train-voice", manifest, "--out", out, "--seq2seq", "--epochs", 150)
    scores = scores_in(done)
    assert (
        "broken.wav: That recording is damaged" in done.stderr
        and scores["test: true reply first, of 2"] == 1
    )
    assert scores["test: audio-seq2seq perplexity"] < scores["test: text-seq2seq perplexity"]
    answered = chinwag("answer-clip", out, *(manifest.parent / f"{n}.wav" for n in (13, 14))).stdout
    assert [line[5:] for line in answered.splitlines()[1::2]] == [*WAYS]


def test_opensmiles_features_train_a_model_that_a_bot_uses(chinwag, manifest, load, tmp_path):
    out = manifest.parent / "models"
    done = chinwag("train-voice", manifest, "--out", out, "--features", "eGeMAPSv02")
    assert scores_in(done)["test: true reply first, of 2"] == 1
    voice = f"voice: {{manner: {out}/manner.safetensors}}"
    (tmp_path / "bot.yml").write_text(
        f"name: A\nchat: {{generator: no}}\nexplanations: no\n{voice}"
    )
    agent = load(tmp_path).agent
    assert asyncio.run(agent.listen(manifest.parent / "3.wav")).reply
    assert agent.store.load("default").memory["voice"]["speaker"].keys() == {
        "librosa",
        "eGeMAPSv02",
    }


def test_a_tensorflow_hub_model_can_encode_the_replies(chinwag, manifest, tmp_path):
    subprocess.run([sys.executable, "-c", SAVED_MODEL, tmp_path], check=True, capture_output=True)
    done = chinwag(
        "train-voice", manifest, "--out", manifest.parent / "models", "--encoder", tmp_path
    )
    assert scores_in(done)["test: true reply first, of 2"] == 1


def test_the_shipped_model_is_rebuilt_from_synthetic_speech(tmp_path):
    spoken("Hello.")  # it skips without espeak-ng
    train_manner(Run(tmp_path, tmp_path / "manner.safetensors", tmp_path / "checkpoint", 0.035))
    assert Manner(tmp_path / "manner.safetensors").features == "librosa"


def test_iemocap_is_read_as_published(tmp_path):
    for session in (1, 5):
        folder, name = (
            tmp_path / f"IEMOCAP/Session{session}/dialog/transcriptions",
            f"Ses0{session}F_impro01",
        )
        folder.mkdir(parents=True)
        (folder / f"._{name}.txt").write_bytes(b"\x00\x05\x16\x07\xff")
        (folder / f"{name}.txt").write_bytes(
            f"{name}_F000 [006.2901-008.2357]: Good morning.\r\n"
            f"{name}_F001 [010.0100-011.3925]: Is this the queue?\r\nM: Mm.\r\n"
            f"{name}_M000 [012.5712-014.4750]: It is.\r\n".encode()
        )
    train, test = read_corpus(tmp_path)
    assert train.audio.as_posix().endswith(
        "Session1/sentences/wav/Ses01F_impro01/Ses01F_impro01_F001.wav"
    )
    assert (train.reply, train.split, test.split) == ("It is.", "train", "test")


def test_meld_is_read_as_published(tmp_path):
    (tmp_path / "dev_sent_emo.csv").write_text(
        "Sr No.,Utterance,Speaker,Emotion,Sentiment,Dialogue_ID,Utterance_ID,StartTime\n"
        '1,Who ate it?,Ann,anger,negative,0,0,"00:16:16,059"\n'
        '2,"Well, I didn\x92t.",Bo,fear,negative,0,1,"00:16:21,940"\n'
        '3,Hello.,Cy,neutral,neutral,1,0,"00:17:00,000"\n',
        encoding="utf-8",
    )
    with pytest.raises(InputError, match="not its clips in dev_splits_complete"):
        read_corpus(tmp_path)
    (clips := tmp_path / "dev/dev_splits_complete").mkdir(parents=True)
    assert read_corpus(tmp_path) == [
        (clips / "dia0_utt0.mp4", "Well, I didn't.", "Ann", "validation")
    ]


def test_a_mistake_in_a_manifest_is_placed(chinwag, tmp_path):
    (file := tmp_path / "clips.jsonl").write_text(json.dumps({"audio": "gone.wav", "reply": "Hi."}))
    done = chinwag("train-voice", file)
    assert done.returncode == 2 and f"{file}:1: there is no file" in done.stderr
