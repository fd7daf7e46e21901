"""A first-order t-test on a core's simulated netlist, with fixed against random secrets."""

from ringsmith.leakage.assessments import Assessment, Finding, assess
from ringsmith.leakage.plot import write_plot

__all__ = ["Assessment", "Finding", "assess", "write_plot"]
