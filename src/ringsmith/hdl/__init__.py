"""From a core to its SystemVerilog. Simulation, measurement and `generate` all use this text."""

from ringsmith.hdl.modules import library
from ringsmith.hdl.signals import Port, ports, top_ports
from ringsmith.hdl.sources import TOP, Design, around_library, design, top_name, wrapped

__all__ = [
    "TOP",
    "Design",
    "Port",
    "around_library",
    "design",
    "library",
    "ports",
    "top_name",
    "top_ports",
    "wrapped",
]
