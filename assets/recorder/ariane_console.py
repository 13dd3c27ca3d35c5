"""The program's keyboard and screen. They are made of `io`'s own classes, as Python's are."""

from __future__ import annotations

import codecs
import io
import os
import sys
from typing import Any, Callable, NoReturn

from ariane_calls import CallRecorder

# A pipe takes this much without waiting for its reader, on every system.
BYTES_IN_A_PIPE = 4096


class Screen(io.RawIOBase):
    name = "<stdout>"
    mode = "wb"

    def __init__(self, recorder: CallRecorder, most_bytes: int) -> None:
        self.recorder = recorder
        self.bytes_left = most_bytes
        self.decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self.process = os.getpid()
        # Descriptors 1 and 2 lead to one file, which has been shown up to this position.
        self.file = os.dup(2)
        self.position = os.lseek(self.file, 0, os.SEEK_CUR)

    @property
    def raw(self) -> Screen:
        return self

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        printed = bytes(data)
        if os.getpid() != self.process:
            return os.write(1, printed)
        with self.recorder.lock:
            self.catch_up()
            self.show(printed)
        return len(printed)

    def catch_up(self) -> None:
        """Shows what the program or its children have written straight to a descriptor."""
        length = os.lseek(self.file, 0, os.SEEK_CUR) - self.position
        if length <= 0:
            return
        if sys.platform == "win32":
            os.lseek(self.file, self.position, os.SEEK_SET)
            written = os.read(self.file, length)
        else:
            written = os.pread(self.file, length, self.position)
        self.position += length
        self.show(written.replace(b"\r\n", b"\n"))

    def show(self, printed: bytes) -> None:
        self.recorder.note_output(self.decoder.decode(printed[: self.bytes_left]))
        self.bytes_left -= len(printed)
        if self.bytes_left < 0:
            self.recorder.stream.abort({"limit": "output"})

    def close(self) -> None:
        """Stays open, since a program that wraps the stream anew has the old wrapper close it."""

    def plug_in(self) -> None:
        screen: Any = self
        for name in ("stdout", "stderr"):
            text = io.TextIOWrapper(screen, "utf-8", "replace", newline="\n", write_through=True)
            vars(text)["mode"] = "w"
            vars(sys)[name] = vars(sys)[f"__{name}__"] = text


class Keyboard(io.RawIOBase):
    """Types the answers that the user has given, and shows each as a terminal would.

    A program that reads to the end of its input finds that end after the last answer. One that
    asks for a further line makes it call `lack_answer`.
    """

    name = "<stdin>"
    mode = "rb"

    def __init__(
        self, recorder: CallRecorder, answers: list[str], lack_answer: Callable[[], NoReturn]
    ) -> None:
        self.recorder = recorder
        self.lines = [answer + "\n" for answer in answers]
        self.has_answers = bool(answers)
        self.lack_answer = lack_answer
        self.unread = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if not self.has_answers:
            self.lack_answer()
        if self.lines and not self.unread:
            line = self.lines.pop(0)
            self.recorder.note_output(line)
            self.unread = line.encode()
        length = min(len(buffer), len(self.unread))
        buffer[:length] = self.unread[:length]
        self.unread = self.unread[length:]
        return length

    def close(self) -> None:
        """Stays open, since a program that wraps the stream anew has the old wrapper close it."""

    def plug_in(self) -> None:
        typed_bytes = asking(io.BufferedReader, self.lack_answer)(self)
        text = asking(io.TextIOWrapper, self.lack_answer)(typed_bytes, "utf-8")
        vars(sys)["stdin"] = vars(sys)["__stdin__"] = text
        # Some programs read the descriptor itself, with `open(0)`.
        reading_end, writing_end = os.pipe()
        os.write(writing_end, "".join(self.lines).encode()[:BYTES_IN_A_PIPE])
        os.close(writing_end)
        os.dup2(reading_end, 0)
        os.close(reading_end)


def asking(reader: Any, lack_answer: Callable[[], NoReturn]) -> Any:
    """A class like `reader`, whose `readline` never comes back empty."""

    def readline(self: Any, size: int = -1) -> Any:
        return reader.readline(self, size) or lack_answer()

    def next_line(self: Any) -> Any:
        line = reader.readline(self)
        if not line:
            raise StopIteration
        return line

    return type(reader.__name__, (reader,), {"readline": readline, "__next__": next_line})
