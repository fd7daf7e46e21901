"""Real data through the simulated RTL."""

from ringsmith.device import Verdict
from ringsmith.sim.demonstration import DemoResult, demo
from ringsmith.sim.runner import run
from ringsmith.sim.verification import verify

__all__ = ["DemoResult", "Verdict", "demo", "run", "verify"]
