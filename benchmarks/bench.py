"""Times each feature through each interface, beside its peers, and prints Markdown tables.

Inputs are seeded, and come in a usual size and ten times that. "Growth" is the second time over the
first, and "Against chinwag" is a peer's time over chinwag's.
"""

import argparse
import importlib
import os
import shutil
import sys
import time
from pathlib import Path

from measuring import CHINWAG, apart, isolated, run, use_defaults
from reporting import attempted

USUAL = {
    "start": "commands:start",
    "train": "commands:train",
    "project": "commands:project",
    "authored": "authored:measure",
    "interfaces": "features:measure",
    "serving": "serving:measure",
    "concierge": "concierge_speed:measure",
    "explain": "explaining_speed:measure",
    "voice": "voice_speed:measure",
    "corpus": "corpus_speed:measure",
}
ON_REQUEST = {
    "long": "growth:long_conversation",
    "stored": "growth:full_store",
    "soak": "growth:soak",
}
PARTS = USUAL | ON_REQUEST


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
    add, path = parser.add_argument, lambda text: Path(text).absolute()
    only = f"of {', '.join(USUAL)}; and, run only when named, {', '.join(ON_REQUEST)}"
    add("--only", nargs="+", choices=PARTS, default=[*USUAL], metavar="PART", help=only)
    add("--rasa", metavar="PYTHON", type=path, help="a Python with rasa==3.6.21")
    add("--project", metavar="PATH", type=path, help="a Rasa project, for both to train on a copy")
    add("--voice", default="en-us", help="one of espeak-ng's, or the file of one of piper's")
    add("--quick", action="store_true", help="few repeats, only to see that it works")
    add = parser.add_argument_group("for serving, long, stored and soak").add_argument
    add("--api", choices=("rest", "v1"), default="rest", help="Rasa's REST channel, or /v1")
    add("--workers", type=int, default=1, help="as for chinwag serve")
    add("--store", metavar="URL", help="a scratch database: the conversations are left in it")
    options = parser.parse_args()
    if options.rasa and not shutil.which(options.rasa):
        parser.error(f"{options.rasa} is not a program")
    if options.project and not options.project.is_dir():
        parser.error(f"{options.project} is not a folder")
    if options.rasa and (options.api, options.workers, options.store) != ("rest", 1, None):
        parser.error("--rasa compares default settings. Leave out --api, --workers and --store")
    return options


def measure(part: str, options: argparse.Namespace) -> None:
    module, function = PARTS[part].split(":")
    with isolated() as folder:
        getattr(importlib.import_module(module), function)(options, folder)


def main(options: argparse.Namespace) -> int:
    use_defaults()
    limits = [f"{name}={value}" for name, value in os.environ.items() if name.endswith("_THREADS")]
    machine = [f"{os.cpu_count()} cores", f"load average {os.getloadavg()[0]:.1f}", *limits]
    print(", ".join(machine), end=".\n\n", flush=True)
    attempted(run, [*CHINWAG, "train", "--offline"])  # so that no part times a model's preparation
    failures = 0
    for part in options.only:
        print(f"### {part}\n", flush=True)
        started = time.perf_counter()
        if trouble := attempted(apart, measure, part, options):
            print(f"{part}: {trouble}\n", flush=True)
            failures += 1
        print(f"{part} took {time.perf_counter() - started:.0f} s", file=sys.stderr)
    return failures


if __name__ == "__main__":
    try:
        sys.exit(bool(main(arguments())))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
