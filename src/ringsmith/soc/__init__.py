"""Firmware on a simulated RISC-V processor, with a core as its peripheral: ours, or a user's."""

from ringsmith.soc.own_firmware import FirmwareRun, compile_firmware, run_firmware
from ringsmith.soc.runs import SocResult, soc

__all__ = ["FirmwareRun", "SocResult", "compile_firmware", "run_firmware", "soc"]
