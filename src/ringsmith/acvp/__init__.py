"""Answering NIST's ACVP prompts on the RTL, in simulation or on a board."""

from ringsmith.acvp.registration import capabilities
from ringsmith.acvp.responding import Response, differences, read_expected, respond

__all__ = ["Response", "capabilities", "differences", "read_expected", "respond"]
