"""A line of JSON for each thing that happens, so that no user's text can pass for a line."""

import json
import logging
import traceback
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    def __init__(self, with_text: bool) -> None:
        super().__init__()
        self._with_text = with_text

    def format(self, record: logging.LogRecord) -> str:
        event = record.getMessage()
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": event if self._with_text else getattr(record, "without_text", event),
            **getattr(record, "facts", {}),
            **(getattr(record, "said", {}) if self._with_text else {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's text can quote a message.
            line["error"] = repr(error) if self._with_text else type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["stack"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
        return json.dumps(line)


def log_as_json(with_text: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(with_text))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    own = logging.getLogger("chinwag")
    own.handlers.clear()
    own.setLevel(logging.INFO)
