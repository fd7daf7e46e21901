"""A core on a board, over its serial port."""

from ringsmith.device import Device, connect

__all__ = ["Device", "connect"]
