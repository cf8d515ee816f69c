import gzip
import hashlib
import io
import json
import lzma
import re
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from servers import eventually, free_port
from typer.testing import CliRunner

from chinwag.cli.main import app
from chinwag.errors import InputError
from chinwag.knowledge.corpora import catalogue, copies, read_dialogues
from chinwag.knowledge.corpora.downloading import download

CHATS = [["Do you like jazz?", "Yes, it is a café kind of music."], ["Rain again.", "Take a coat."]]
(JAZZ, CAFE), (RAIN, COAT) = CHATS


def json_lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


ROWS = json_lines(*({"turns": turns} for turns in CHATS))
FORMS = {
    "strings.jsonl": ROWS,
    "misnamed.json": ROWS,
    "objects.jsonl": json_lines(
        {"turns": [{"speaker": "user", "text": JAZZ}, {"speaker": "system", "text": CAFE}]},
        {"turns": [{"utterance": " Rain \n again.\ud83d"}, {"utterance": ""}, {"utterance": COAT}]},
    ),
    "openai.jsonl": json_lines(
        {"messages": [
            {"role": "system", "content": "Be kind."},
            {"role": "user", "content": [{"type": "text", "text": JAZZ}, {"type": "image_url"}]},
            {"role": "assistant", "content": CAFE},
        ]},
        {"messages": [
            {"role": "user", "content": "Rain"},
            {"role": "user", "content": "again."},
            {"role": "assistant", "tool_calls": [{"id": "1"}]},
            {"role": "tool", "content": "12 mm"},
            {"role": "assistant", "content": COAT},
        ]},
    ),
    "notepad.txt": f"\ufeff\r\n{JAZZ}\r\n{CAFE}\r\n \r\n\r\n{RAIN}\r\n{COAT}",
    "named.txt": (
        f"Ann: {JAZZ}\nBo: {CAFE.replace('é', 'e' + chr(0x301))}\n\nA: Rain\nA: again.\nB: {COAT}"
    ),
    "mixed.csv": f'Our log\n\nText;Chat ID\n{JAZZ};7\n{RAIN};8\n"{CAFE}";7\n;\n{COAT};8\n',
    "sgd.json": json.dumps([{"turns": [{"utterance": t} for t in c]} for c in CHATS], indent=2),
    "topical.json": json.dumps(
        {f"t_{n}": {"content": [{"message": t} for t in c]} for n, c in enumerate(CHATS)}, indent=2
    ),
    "self.csv": (
        "WorkerId,Answer.sentence1,Answer.sentence3,Answer.sentence2,Reject\n"
        f'A,{JAZZ},{{}},"Yes, it is a caf&eacute; kind of music.",\n'
        f"B,spam,spam,spam,x\nC,{RAIN},{COAT},,\n"
    ),
    "persona.txt": (
        "1 your persona: i sing.\n2 Do you like jazz ?\tYes , it is a café kind of music .\t\ta|b\n"
        "1 Rain again .\tTake a coat .\n1 your persona: i row.\n2 __SILENCE__\tRain again .\n"
    ),
    "daily.txt": (
        "Do you like jazz ? __eou__ Yes , it is a café kind of music . __eou__\n"
        "Rain again . __eou__ Take a coat . __eou__\n"
    ),
    "empathetic.csv": (
        "conv_id,utterance_idx,context,prompt,speaker_idx,utterance,selfeval,tags\n"
        f'hit:0,1,joyful,"A gig,1,{JAZZ},5|5,\n'
        "hit:0,2,joyful,A gig,2,Yes_comma_ it is a café kind of music.,5|5,,one|other\n"
        f"hit:1,1,sad,Wet,1,{RAIN},5|5,\nhit:1,2,sad,Wet,2,{COAT},5|5,\n"
    ),
}  # fmt: skip


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


@pytest.mark.parametrize("name", FORMS)
def test_every_form_is_read_plain_or_packed(tmp_path, name):
    raw = FORMS[name].encode()
    files = {name: raw, f"{name}.gz": gzip.compress(raw), f"{name}.xz": lzma.compress(raw)}
    files |= {"a.zip": zipped({name: FORMS[name]}), "a.tgz": tarred({name: FORMS[name]})}
    for file in write(tmp_path, files).iterdir():
        assert list(read_dialogues(file)) == CHATS, file.name


def test_a_folder_may_hold_other_files(tmp_path, caplog):
    caplog.set_level("INFO")
    others = {"LICENSE.txt": "Free.", "SOURCE.md": "# Ours", ".old/a.jsonl": ROWS, "a.png": b"\x89"}
    others |= {"db/hotels.json": '[{"name": "Acorn"}]', "prices.csv": "cake,price\nlemon,4\n"}
    others |= {"blocked_workers.txt": "A\n", "corpus/jazz/1.csv": FORMS["self.csv"]}
    assert list(read_dialogues(write(tmp_path, others | {"z.jsonl": ROWS}))) == CHATS[1:] + CHATS
    assert "left out: db/hotels.json, prices.csv." in caplog.text


def test_an_archive_is_never_extracted(tmp_path):
    folder = write(tmp_path / "in", {"a.tgz": tarred({"../out.jsonl": ROWS, "b.jsonl": ROWS})})
    assert list(read_dialogues(folder)) == CHATS
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.tgz", "in"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", ROWS + "\n{oops\n", "a.jsonl:4: this is not JSON"),
        ("a.jsonl", ROWS + '{"text": "hi"}', "a.jsonl:3: expected an object with a list of `tu"),
        ("a.jsonl", '{"turns": [{"say": "hi"}]}', "a.jsonl:1: each turn must be a string"),
        ("a.json", '\n[\n{"turns": []},\n]', "a.json:4: this is not JSON"),
        ("a.json", '[{"turns": ["hi"]}, 4]', "a.json, dialogue 2: expected an object"),
        ("a.txt", "hi\ncafé\n".encode("latin-1"), "a.txt:2: this is not UTF-8"),
        ("a.txt", "{\\rtf1\\ansi hi}", "a.txt:1: this is rich text"),
        ("a.txt", "\n\n", "a.txt holds no dialogues"),
        ("a.csv", "who,text\nann,hi\n", "a.csv:1: no header line names `conversation` and `text`"),
        ("a.csv", 'chat,text\n1,hi\n1,"oh\n2,no\n', "a.csv:3: a quote is never closed"),
        ("a.csv", "chat,text\n1,hi\n1,oh, no\n", "a.csv:3: more cells than the header"),
        ("a.csv", "chat,text\n1,hi\n,oh\n", "a.csv:3: this row names no conversation"),
        ("a.yml", "dialogues:\n", "Export with --format jsonl"),
        ("a.jsonl.gz", gzip.compress(ROWS.encode())[:-20], "a.jsonl.gz: cannot be unpacked"),
        ("a.tgz", tarred({"b.jsonl": ROWS})[:90], "a.tgz: cannot be unpacked"),
        ("a.zip", zipped({"b.jsonl": ROWS + "["}), "a.zip/b.jsonl:3: this is not JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_errors_name_the_file_and_the_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=re.escape(message)):
        list(read_dialogues(write(tmp_path, {name: content}) / name))


@pytest.fixture
def run():
    """Runs the command in this process, where the catalogue can be replaced."""

    def invoke(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_an_export_is_read_back(load, run, tmp_path, format):
    store, file = f"sqlite:///{tmp_path / 'chats.db'}", tmp_path / f"chats.{format}"
    say = load(store=store)
    turns = [say("+1 to that"), say("thanks")]
    run("conversations", "export", "--store", store, "--format", format, "--output", file)
    assert list(read_dialogues(file)) == [["+1 to that", turns[0].reply, "thanks", turns[1].reply]]


class Maker(BaseHTTPRequestHandler):
    def do_GET(self):
        server, start = self.server, int(self.headers.get("Range", "bytes=0-")[6:-1])
        server.starts.append(start)
        assert server.is_open.wait(20)
        body, start = server.files.get(self.path), start * server.takes_ranges
        if body is None or start >= len(body):
            self.send_error(404 if body is None else 416)
            return
        self.send_response(206 if start else 200)
        if is_packed := "gzip" in self.headers["Accept-Encoding"]:
            self.send_header("Content-Encoding", "gzip")
        body = gzip.compress(body) if is_packed else body[start:]
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: server.cut_after])

    def log_message(self, *_):
        pass


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def git_id(text):
    return hashlib.sha1(f"blob {len(text.encode())}\0{text}".encode()).hexdigest()


EDGE = b'/a/[x]\t/r/IsA\t/c/en/sushi\t/c/en/japanese_food\t{"weight": 2.0}\n'
DUMP, WHOLE = gzip.compress(EDGE), ROWS.encode()
REPOSITORY = {"repo-1/train/a.jsonl": ROWS, "repo-1/noisy/a.jsonl": ROWS.replace("jazz", "jas")}
CONTENTS = sha256(f"train/a.jsonl {git_id(ROWS)}\n".encode())
PUBLISHED = {  # use, file, content, checksum
    "chats": ("replies", "a.jsonl", WHOLE, f"sha256:{sha256(WHOLE)}"),
    "tasks": ("contexts", "v1.zip", zipped(REPOSITORY), f"contents:{CONTENTS}"),
    "study": (
        "replies",
        "x/a.json",
        FORMS["sgd.json"].encode(),
        f"git:{git_id(FORMS['sgd.json'])}",
    ),
    "conceptnet": ("assertions", "edges.csv.gz", DUMP, f"sha256:{sha256(DUMP)}"),
}


@pytest.fixture
def maker(tmp_path, monkeypatch):
    """A server of small corpora, and a catalogue that knows only them."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Maker)
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.files = {f"/{name}/{file}": body for name, (_, file, body, _) in PUBLISHED.items()}
    server.starts, server.takes_ranges, server.cut_after = [], True, None
    server.is_open = threading.Event()
    server.is_open.set()
    entries = {
        name: {
            "use": use, "credit": "Ann, 2020", "licence": "CC BY", "megabytes": 1,
            "allows_commercial_use": name != "study", "address": f"{server.url}/{name}",
            "files": {file: checksum}, "read": ["train/*.jsonl"],
        }
        for name, (use, file, _, checksum) in PUBLISHED.items()
    }  # fmt: skip
    write(tmp_path, {"catalogue.yml": json.dumps(entries)})
    monkeypatch.setattr(catalogue, "CATALOGUE", tmp_path / "catalogue.yml")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("CHINWAG_MIRROR", raising=False)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def fetched(name, folder):
    download(catalogue.catalogue()[name], folder)
    return (folder / PUBLISHED[name][1]).read_bytes()


@pytest.mark.parametrize(
    ("held", "takes_ranges", "starts"),
    [
        (WHOLE[:30], True, [30]),
        (WHOLE[:30], False, [30]),
        (b"x" * 30, True, [30, 0]),
        (WHOLE + b"x", True, [len(WHOLE) + 1, 0]),
        (WHOLE, True, []),
    ],
    ids=["resumed", "range ignored", "bad start", "too long", "whole"],
)
def test_a_download_goes_on_from_what_is_held(maker, tmp_path, held, takes_ranges, starts):
    maker.takes_ranges = takes_ranges
    assert fetched("chats", write(tmp_path, {"a.jsonl": held})) == WHOLE
    assert maker.starts == starts


def test_a_connection_that_keeps_breaking_loses_nothing(maker, tmp_path):
    maker.cut_after = 30
    with pytest.raises(InputError, match=r"Cannot download .*/chats/a\.jsonl: .* Try again"):
        fetched("chats", tmp_path)
    assert fetched("chats", tmp_path) == WHOLE
    assert maker.starts == [0, 30, 60, 90, 120][: -(-len(WHOLE) // 30)]


@pytest.mark.parametrize("name", ["chats", "tasks", "study"])
def test_a_wrong_file_is_deleted(maker, tmp_path, name):
    _, file, content, _ = PUBLISHED[name]
    assert fetched(name, tmp_path / "good") == content
    maker.files[f"/{name}/{file}"] = zipped({"repo-1/train/a.jsonl": ROWS + "\n"})
    with pytest.raises(InputError, match="its checksum is wrong"):
        fetched(name, tmp_path / "bad")
    assert not (tmp_path / "bad" / file).exists()


def test_github_may_pack_the_same_contents_another_way(maker, tmp_path):
    maker.files["/tasks/v1.zip"] = repacked = zipped(REPOSITORY, zipfile.ZIP_STORED)
    assert fetched("tasks", tmp_path) == repacked


def test_a_second_run_waits_for_the_first(maker, caplog):
    def get():
        with copies.one_at_a_time(), copies.downloaded(catalogue.catalogue()["chats"], None) as at:
            return list(read_dialogues(at))

    caplog.set_level("INFO")
    maker.is_open.clear()
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(get), pool.submit(get)]
        eventually(lambda: "Waiting for another" in caplog.text and maker.starts)
        assert maker.starts == [0]
        maker.is_open.set()
        assert [one.result() for one in runs] == [CHATS, CHATS]


def installed(run):
    rows = [re.split(r"  +", line) for line in run("data", "list").stdout.splitlines()[1:]]
    return {row[0]: row[-1] for row in rows if row[-1] != "no"}


USUAL = {"chats": "4 turns", "tasks": "4 turns", "conceptnet": "1 from ConceptNet"}


def test_one_command_gets_all_that_allow_commercial_use(maker, run, data_folder):
    done = run("data", "get")
    assert done.stderr.startswith("chats (CC BY, 1 MB): Ann, 2020\n")
    assert "tasks: 4 turns, as contexts only." in done.stdout
    assert installed(run) == USUAL
    assert not list((data_folder / "downloads").iterdir())
    assert "chats is installed already" in run("data", "get").stderr
    assert len(maker.starts) == 3
    assert "study (CC BY, non-commercial, 1 MB)" in run("data", "get", "study").stderr
    for name in ("chats", "study", "conceptnet"):
        assert run("data", "remove", name).stdout.lower().startswith(f"removed {name}.")
    assert installed(run) == {"tasks": "4 turns"}


def test_one_failure_does_not_stop_the_rest(maker, run):
    del maker.files["/chats/a.jsonl"]
    with pytest.raises(InputError, match=r"Not installed: chats\."):
        run("data", "get")
    assert installed(run).keys() == {"tasks", "conceptnet"}


def test_a_mirror_stands_in_for_the_makers(maker, run, tmp_path):
    maker.files = {"/copy/conceptnet/edges.csv.gz": DUMP}
    assert "1 assertions" in run("data", "conceptnet", "--mirror", f"{maker.url}/copy/").stdout
    closed = f"127.0.0.1:{free_port()}"
    with pytest.raises(InputError, match=f"Cannot download http://{closed}/chats/a.jsonl"):
        download(catalogue.catalogue()["chats"], tmp_path, f"http://ann:secret@{closed}")


def test_local_copies_stand_in_for_downloads(maker, run, tmp_path):
    table = "head\trelation\ttail\n" + "sushi\tIsA\tfood\ncake\tIsA\tfood\n" + "\n" * 99
    files = {"tasks.zip": zipped(REPOSITORY), "conceptnet/all.tsv": table}
    folder = write(tmp_path / "copies", files | {"conceptnet/sample.csv": EDGE})
    assert f"Not found in {folder}: chats." in run("data", "get", "--from", folder).stderr
    assert installed(run) == {"tasks": "4 turns", "conceptnet": "2 from ConceptNet"}
    write(folder, {"chats/in-another-form.txt": FORMS["notepad.txt"]})
    run("data", "get", "chats", "--from", folder)
    assert installed(run)["chats"] == "4 turns"
    assert not maker.starts


def test_a_corpus_and_assertions_of_ones_own(run, tmp_path):
    write(tmp_path, {"Shop chats.jsonl": ROWS, "facts.tsv": "stollen\tIsA\tcake\n"})
    done = run("data", "import", tmp_path / "Shop chats.jsonl", "--replies")
    assert re.match(r"shop-chats: 4 turns, \d kept as replies", done.stdout)
    done = run("data", "import", tmp_path / "Shop chats.jsonl", "--name", "b")
    assert "b: 4 turns, as contexts only." in done.stdout
    run("data", "conceptnet", tmp_path / "facts.tsv")
    wanted = {"shop-chats": "4 turns", "b": "4 turns", "conceptnet": "1 from facts.tsv"}
    assert installed(run) == wanted


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("get chat", "no known corpus 'chat'. Choose from chats, tasks"),
        ("get --from nowhere", "Not found in nowhere: chats, tasks, conceptnet."),
        ("get --mirror copies", "For a folder, use --from"),
        ("import nowhere.jsonl", "nowhere.jsonl: No such file"),
        ("import a.jsonl --name ../up", "Give a --name of"),
        ("import tasks.jsonl", "tasks is a known corpus"),
        ("remove ..", "'..' is not installed"),
    ],
)
def test_bad_commands_are_refused(maker, run, arguments, message):
    with pytest.raises(InputError, match=re.escape(message)):
        run("data", *arguments.split())
    assert not maker.starts


def test_the_catalogue_is_pinned_and_keeps_non_commercial_corpora_out():
    usual = {"self-dialogue", "topical-chat", "personachat", "sgd", "multiwoz", "conceptnet"}
    assert {corpus.name for corpus in catalogue.chosen([])} == usual
    for corpus in catalogue.catalogue().values():
        assert corpus.allows_commercial_use == ("NC" not in corpus.licence)
        for checksum in corpus.files.values():
            assert re.fullmatch(r"(sha256|contents):[0-9a-f]{64}|git:[0-9a-f]{40}", checksum)
