"""Every error that chinwag raises on purpose. Each message is fit to show to a person.

ChinwagError
├── InputError      a message, option or data file that cannot be used
│   └── ConfigError     a mistake in a bot's folder or a replay script
├── ModelError      a model cannot be downloaded, built or read
├── StoreError      conversations cannot be read or saved
├── BusyError       a server has more to do than its limits allow
└── Refusal         raised by a bot's own action or validator, to tell the user no
"""


class ChinwagError(Exception):
    """Base of all chinwag's errors."""


class InputError(ChinwagError):
    """A message, option or data file that cannot be used."""


class ConfigError(InputError):
    """A mistake in a bot's folder or a replay script."""


class ModelError(ChinwagError):
    """A model cannot be downloaded, built or read."""


class StoreError(ChinwagError):
    """Conversations cannot be read or saved."""


class BusyError(ChinwagError):
    """A server has more to do than its limits allow. `is_own` if the sender alone is the cause."""

    def __init__(self, message: str, is_own: bool = False) -> None:
        super().__init__(message)
        self.is_own = is_own


class Refusal(ChinwagError):
    """Nothing was done, and the user hears this message. `slot` is then asked for again."""

    def __init__(self, message: str, slot: str | None = None) -> None:
        super().__init__(message)
        self.slot = slot
