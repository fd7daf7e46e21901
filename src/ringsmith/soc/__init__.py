"""A file through firmware on a simulated RISC-V processor, with a core as its peripheral."""

from ringsmith.soc.runs import SocResult, soc

__all__ = ["SocResult", "soc"]
