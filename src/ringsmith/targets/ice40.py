"""Lattice's iCE40."""

from collections.abc import Mapping

from ringsmith.spec import Cost, Packer, Router, Target


def _constraints(pins: Mapping[str, str], clock_mhz: int) -> str:
    lines = [f"set_io {port} {pin}" for port, pin in pins.items()]
    return "\n".join([*lines, f"set_frequency clk_i {clock_mhz}\n"])


TARGET = Target(
    name="ice40",
    rank=3,
    script=(
        # iCE40 has no LUT RAM, so Yosys picks block RAM or flip-flops in its place.
        "setattr -unset ram_style a:ram_style=distributed",
        "synth_ice40 -top {top}",
    ),
    cells={
        "SB_LUT4 SB_CARRY": Cost(),  # counted once they are packed
        "SB_DFF*": Cost(ffs=1),
        "SB_MAC16": Cost(dsps=1),
        "SB_RAM40_4K*": Cost(brams=1),
    },
    area_unit="cells",
    cell_models="+/ice40/cells_sim.v",
    router=Router(
        program="nextpnr-ice40",
        chip="iCE40 HX8K",
        flags=("--hx8k", "--package", "ct256"),
        logic_cell="ICESTORM_LC",
        block_ram="ICESTORM_RAM",
        flip_flop="SB_DFF",
        pins=("C", "D", "Q"),
        settings={},
    ),
    packer=Packer(
        program="icepack",
        routed_flag="--asc",
        suffix="bin",
        constraints_flag="pcf",
        constraints=_constraints,
    ),
)
