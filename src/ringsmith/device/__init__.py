"""One way to call a core's operations on bytes: in simulation, on a board, or on the model."""

from ringsmith.device.calls import Device, Verdict
from ringsmith.device.opening import connect, modelled, simulated

__all__ = ["Device", "Verdict", "connect", "modelled", "simulated"]
