"""A whole plug-in channel: each file in a folder is a message, and replies go to a log there."""

import asyncio
import os
from pathlib import Path


class Tray:
    name = "tray"
    listens_alone = True

    def __init__(self, service):
        self._service, self._folder = service, Path(os.environ["TRAY"])
        self._append("made", os.getpid())

    def routes(self):
        return []

    async def listen(self):
        self._append("listening", os.getpid())
        while True:
            for file in sorted(self._folder.glob("*.message")):
                address = {"channel": self.name}
                await self._service.receive("tray:1", file.read_text(), file.stem, address)
                file.unlink()
            await asyncio.sleep(0.05)

    def parts(self, reply, keys):
        return [reply.text]

    async def send(self, address, part):
        self._append("replies", part)

    async def close(self):
        pass

    def _append(self, name, line):
        with (self._folder / name).open("a") as file:
            file.write(f"{line}\n")
