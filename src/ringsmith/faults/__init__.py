"""Single bit flips in a core's netlist, while it checks a forged signature or ciphertext."""

from ringsmith.faults.campaigns import Breach, Campaign, inject

__all__ = ["Breach", "Campaign", "inject"]
