"""Follows the guide to TLS, with the tools that it needs. `make tls` runs this file."""

import shlex
import socket
import sys
from dataclasses import replace
from pathlib import Path

import guides
import wolfssl
from ringsmith.errors import RingsmithError
from ringsmith.tools import verilator

STEPS = guides.steps("guides/tls.md", "Steps")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def tools():
    """Verilator, with the guide's variables."""
    tool, _ = verilator.toolchain()
    variables = {"RINGSMITH": guides.ROOT, "WOLFSSL": wolfssl.source(), "PORT": free_port()}
    return replace(tool, environment=tool.environment | {k: str(v) for k, v in variables.items()})


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    try:
        tool = tools()
        for number, step in enumerate(STEPS, 1):
            print(f"Step {number} of {len(STEPS)}, in {shlex.quote(str(folder))}", flush=True)
            printed = guides.follow(step, folder, tool)
            print(printed if "TLS" in printed else "", end="", flush=True)
    except RingsmithError as error:
        raise SystemExit(str(error)) from error
    print("Both handshakes succeeded. docs/guides/tls.md explains the steps.")
