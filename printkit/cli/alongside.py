"""Does some work on another processor, while this one gets on with the rest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def alongside(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Gives a function that waits for the result. Work that fails is done again here, to raise its error."""
    from multiprocessing import Pipe, Process

    receiver, sender = Pipe(duplex=False)
    child = Process(target=_send, args=(work, sender), daemon=True)
    with sender:
        child.start()

    def result() -> T:
        try:
            done: T = receiver.recv()
        except EOFError:
            return work()
        return done

    try:
        yield result
    finally:
        child.terminate()
        child.join()
        receiver.close()


def _send(work: Callable[[], object], sender: Any) -> None:
    with suppress(Exception, KeyboardInterrupt):
        sender.send(work())
