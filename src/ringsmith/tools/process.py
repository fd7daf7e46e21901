"""Running an outside program."""

import contextlib
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ringsmith.errors import ToolError
from ringsmith.tools import cache, children, places


@dataclass(frozen=True)
class Tool:
    name: str
    version: str
    command: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=dict)  # an empty value unsets

    def run(self, *arguments: str, cwd: Path | None = None) -> str:
        """Returns all that the tool printed. If it fails, that goes to a log file instead."""
        # A temporary folder of its own, so that nothing stays behind if it is killed.
        with workspace({}) as scratch:
            settings = {**os.environ, "TMPDIR": str(scratch), **self.environment}
            try:
                with children.started(
                    [*self.command, *arguments],
                    cwd=cwd,
                    env={name: text for name, text in settings.items() if text},
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                ) as process:
                    output = process.communicate()[0]
            except OSError as error:
                raise ToolError(
                    f"cannot run {self.command[0]}: {error.strerror}; install it"
                ) from error
        printed: str = output.decode(errors="backslashreplace")
        if process.returncode:
            log = cache.folder("logs", printed, lambda to: (to / "log").write_bytes(output))
            complaint = re.search(r"^.*(error|fatal|%warning).*$", printed, re.I | re.M)
            cause = complaint[0].strip() if complaint else f"exit status {process.returncode}"
            raise ToolError(f"{self.name} failed: {cause}; its output is in {log / 'log'}")
        return printed

    def sibling(self, program: str) -> "Tool":
        """Another program, run in this tool's environment."""
        return Tool(program, self.version, (program,), self.environment)


@contextlib.contextmanager
def workspace(files: Mapping[str, str]) -> Iterator[Path]:
    """A temporary folder that holds `files`."""
    parent = places.scratch()
    with contextlib.ExitStack() as stack:
        try:
            scratch = tempfile.TemporaryDirectory(prefix="ringsmith-", dir=parent)
            folder = Path(stack.enter_context(scratch))
            for file, text in files.items():
                (folder / file).write_bytes(text.encode(errors="surrogateescape"))
        except OSError as error:
            raise ToolError(
                f"cannot write in {parent}: {error.strerror}; set TMPDIR to a folder with room"
            ) from error
        yield folder
