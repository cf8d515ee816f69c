"""Running someone else's code, which may block, hang or call `sys.exit`."""

import asyncio
import inspect
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from chinwag.skills.task.actions.results import ActionError

Result = TypeVar("Result")


class Runner:
    """Gives each sync call a thread, and all async calls one event loop.

    With `own_loop`, that loop has a thread too: a client made at the top of actions.py then serves
    validators and actions alike, and an `async def` that blocks holds up no conversation but those
    that wait for this bot's async code. If it `is_one_thread`, sync calls run there too, as on
    rasa-sdk's server, for code that holds an SQLite connection.
    """

    def __init__(self, *, own_loop: bool, is_one_thread: bool = False) -> None:
        self._own_loop, self.is_one_thread = own_loop, is_one_thread
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = threading.Lock()

    async def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        call = partial(function, *args, **kwargs)
        try:
            is_async = inspect.iscoroutinefunction(function)
            if self.is_one_thread and not is_async:
                call, is_async = partial(_awaited, call), True
            returned = call() if is_async else await asyncio.wrap_future(_in_thread(call))
            return await self._finish(returned) if inspect.isawaitable(returned) else returned
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise TimeoutError("it was cancelled midway") from None

    def wait_for(self, call: Callable[[], Any], timeout: float) -> Any:
        """`call`, for sync code. A plain function then needs no event loop."""
        returned = _in_thread(call).result(timeout)
        is_async = inspect.isawaitable(returned)
        return blocking(lambda: self._finish(returned), timeout) if is_async else returned

    async def _finish(self, work: Awaitable[Result]) -> Result:
        if not self._own_loop:
            return await _without_exit(work)
        running = asyncio.run_coroutine_threadsafe(_without_exit(work), self._started_loop())
        return await asyncio.wrap_future(running)

    def _started_loop(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if self._loop is None:
                self._loop = loop = asyncio.new_event_loop()
                _in_thread(partial(_serve, loop))
                weakref.finalize(self, loop.call_soon_threadsafe, loop.stop)
            return self._loop


async def _awaited(call: Callable[[], Any]) -> Any:
    return await returned if inspect.isawaitable(returned := call()) else returned


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    while not loop.is_closed():
        with suppress(SystemExit):  # from a task that an action started
            loop.run_forever()
            loop.close()


def blocking(work: Callable[[], Awaitable[Result]], timeout: float) -> Result:
    """Waits for async work from sync code. Raises `TimeoutError`."""

    async def limited() -> Result:
        return await asyncio.wait_for(work(), timeout)

    return _in_thread(lambda: asyncio.run(limited())).result(timeout)


def _in_thread(work: Callable[[], Result]) -> Future[Result]:
    """A daemon thread, since Python waits at exit for a pool's, and a pool can fill up."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:  # handed to whoever waits
            ordinary = isinstance(error, Exception) and not isinstance(error, StopIteration)
            future.set_exception(error if ordinary else _failure(error))

    threading.Thread(target=copy_context().run, args=[run], name="action", daemon=True).start()
    return future


async def _without_exit(work: Awaitable[Result]) -> Result:
    try:
        return await work
    except SystemExit as error:  # it would stop the loop
        raise _failure(error) from None


def _failure(error: BaseException) -> ActionError:
    return ActionError(f"it raised {type(error).__name__}")
