"""What `/metrics` reports. No label holds anything that a user typed."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # where several workers keep their figures

TURNS = Counter("chinwag_turns", "Turns saved.", ["channel", "skill"])
TURN_SECONDS = Histogram(
    "chinwag_turn_seconds",
    "From a turn's start to its save.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
)
ACTIONS = Counter("chinwag_actions", "Actions run.", ["name", "outcome"])
DELIVERIES = Counter("chinwag_deliveries", "Attempts to send a message.", ["channel", "outcome"])
REFUSALS = Counter("chinwag_refusals", "Requests that got an error.", ["status"])
WAITING = Gauge("chinwag_waiting", "Messages not yet answered.", multiprocess_mode="livesum")


def report() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(registry)
