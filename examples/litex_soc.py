"""A LiteX SoC for a ULX3S, with an encryption core. Writes its sources to build/.

Needs `pip install '.[litex,soc]'`. With Yosys and nextpnr-ecp5 on PATH, `run=True` builds it.
"""

from litex.build.generic_platform import IOStandard, Pins
from litex.build.io import CRG
from litex.build.lattice import LatticeECP5Platform
from litex.soc.integration.soc_core import SoCCore

from ringsmith.litex import add_core

pins = [("clk25", 0, Pins("G2"), IOStandard("LVCMOS33"))]
platform = LatticeECP5Platform("LFE5U-85F-6BG381C", pins, toolchain="trellis")
soc = SoCCore(platform, 25e6, cpu_type="picorv32", integrated_rom_size=0x8000, with_uart=False)
soc.crg = CRG(platform.request("clk25"))

add_core(soc, "rblwe:preset=small")  # with its interrupt, and randomness from ring oscillators

soc.build(build_dir="build/litex", build_name="soc", run=False)
