"""Child processes whose output a test reads while they run."""

import os
import re
import resource
import select
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from waiting import TIMEOUT_SECONDS, wait_until

Argument = str | Path


class LineReader:
    """Collects the lines from a pipe on a thread, so that the writer never blocks on a full pipe."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe
        self._lock = threading.Lock()
        self._lines: list[str] = []
        self._partial_line = b""
        self._is_open = True
        os.set_blocking(pipe.fileno(), False)
        threading.Thread(target=self._read_until_closed, daemon=True).start()

    def lines(self) -> list[str]:
        """Every complete line written before this call."""
        with self._lock:
            self._read_available()
            return list(self._lines)

    def take_lines(self) -> list[str]:
        """Like `lines`, but each line is returned only once."""
        with self._lock:
            self._read_available()
            lines = self._lines
            self._lines = []
            return lines

    def _read_until_closed(self) -> None:
        poller = select.poll()
        poller.register(self._pipe, select.POLLIN)
        while self._is_open:
            poller.poll()
            with self._lock:
                self._read_available()
        self._pipe.close()

    def _read_available(self) -> None:
        while self._is_open:
            try:
                chunk = os.read(self._pipe.fileno(), 1 << 16)
            except BlockingIOError:
                return
            self._is_open = chunk != b""
            pieces = (self._partial_line + chunk).split(b"\n")
            self._partial_line = pieces.pop()
            self._lines += [piece.decode(errors="replace") for piece in pieces]


class Process:
    """A running program. Its log is its standard error."""

    def __init__(self, command: Sequence[Argument], environment: dict[str, str] | None = None) -> None:
        self._child = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.pid = self._child.pid
        self.stdout = LineReader(self._child.stdout)
        self._stderr = LineReader(self._child.stderr)

    def is_running(self) -> bool:
        return self._child.poll() is None

    def assert_running(self) -> None:
        assert self.is_running(), f"{self._child.args[0]} ended with status {self._child.returncode}:\n{self.log()}"

    def log(self) -> str:
        return "\n".join(self._stderr.lines())

    def wait_for_log(self, pattern: str) -> str:
        """Returns the last match in the whole log: its group, if the pattern has one."""

        def matches() -> list[str]:
            self.assert_running()
            return re.findall(pattern, self.log())

        return wait_until(matches, lambda: f"no {pattern!r} in:\n{self.log()}")[-1]

    def figure(self, file: str, name: str) -> int:
        """A number from one of the process's files under /proc."""
        self.assert_running()
        text = Path(f"/proc/{self.pid}/{file}").read_text()
        return int(re.search(rf"^{name}:\s+(\d+)", text, re.MULTILINE)[1])

    def peak_memory_mib(self) -> float:
        return self.figure("status", "VmHWM") / 1024

    def limit_file_size(self, size: int) -> None:
        """With a size of 0, every write fails as it does on a full disk."""
        resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def send_signal(self, number: int) -> None:
        self.assert_running()
        self._child.send_signal(number)

    def wait_for_clean_exit(self) -> None:
        status = self._child.wait(TIMEOUT_SECONDS)
        assert status == 0, f"exit status {status}:\n{self.log()}"

    def terminate(self) -> None:
        """Sends SIGTERM, and expects exit status 0."""
        self.assert_running()
        self._child.terminate()
        self.wait_for_clean_exit()

    def kill(self) -> None:
        """Sends SIGKILL. Fails if the program had already ended, since that would hide a crash."""
        self.assert_running()
        self.close()

    def close(self) -> None:
        """Cleans up, whether or not the program is still running."""
        self._child.kill()
        self._child.wait()
