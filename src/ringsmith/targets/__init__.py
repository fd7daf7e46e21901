"""The targets. Each is one file here that has a `TARGET`."""

from ringsmith.targets.registry import TARGETS, find, routed

__all__ = ["TARGETS", "find", "routed"]
