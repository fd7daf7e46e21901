"""The command line: arguments, tables and progress."""

from ringsmith.cli.entry import main

__all__ = ["main"]
