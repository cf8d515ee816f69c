"""Runs `chinwag serve BOT ...`, and again whenever it dies, writing each run's id to a file.

Each is a fork of a process that has already loaded the bot, so it starts in a fraction of the time.
"""

import os
import sys
from pathlib import Path

from chinwag import Agent
from chinwag.bots.serving import server  # noqa: F401
from chinwag.cli.main import main

if __name__ == "__main__":
    os.environ["CHINWAG_THREADS"] = "1"  # a pool of threads would not survive a fork
    pid_file = Path(sys.argv.pop(1))
    Agent.load(sys.argv[2], store="sqlite://").close()
    while pid := os.fork():
        if not os.WIFSIGNALED(os.waitpid(pid, 0)[1]):
            sys.exit("The server stopped by itself.")
    pid_file.write_text(str(os.getpid()))
    main()
