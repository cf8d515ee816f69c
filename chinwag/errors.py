"""Every error that chinwag raises on purpose. Each message is fit to show to a person.

ChinwagError
├── InputError      a message, option or data file that cannot be used
│   └── ConfigError     a mistake in a bot's folder or a replay script
├── ModelError      a model cannot be downloaded, built or read
└── StoreError      conversations cannot be read or saved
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
