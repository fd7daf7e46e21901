"""Lattice's iCE40."""

from collections.abc import Mapping

from ringsmith.spec import Chip, Cost, Fabric, Packer, Router, Target


def _constraints(pins: Mapping[str, str], clock_mhz: int) -> str:
    lines = [f"set_io {port} {pin}" for port, pin in pins.items()]
    return "\n".join([*lines, f"set_frequency clk_i {clock_mhz}\n"])


def _script(*, ultra_plus: bool) -> tuple[str, ...]:
    """synth_ice40, with a step between its choice of block RAMs and their mapping."""
    synthesis = "synth_ice40 -top {top}" + (" -dsp -spram" if ultra_plus else "")
    return (
        # iCE40 has no LUT RAM, so Yosys picks block RAM or flip-flops in its place.
        "setattr -unset ram_style a:ram_style=distributed",
        f"{synthesis} -run :map_ram",
        "memory_libmap -lib +/ice40/brams.txt" + (" -lib +/ice40/spram.txt" if ultra_plus else ""),
        # Yosys 0.71 spreads the undefined bits of a partly used block over a table's contents.
        "setundef -zero -params t:$__ICE40_RAM4K_",
        f"{synthesis} -run map_ram:",
    )


_UP5K = Chip(
    name="up5k",
    title="iCE40 UP5K",
    spellings="ice40up5k* ice40-up5k",
    fabric=Fabric(
        lut_inputs=4,
        lut_ram=False,
        luts=5_280,
        ffs=5_280,
        dsps=8,
        brams=30,
        sprams=4,
        bram_bits=4096,
    ),
    device=("--up5k",),
    package=("--package", "sg48"),
    script=_script(ultra_plus=True),
)
_HX8K = Chip(
    name="hx8k",
    title="iCE40 HX8K",
    spellings="ice40hx8k* ice40-hx8k",
    fabric=Fabric(
        lut_inputs=4, lut_ram=False, luts=7_680, ffs=7_680, dsps=0, brams=32, bram_bits=4096
    ),
    device=("--hx8k",),
    package=("--package", "ct256"),
)

TARGET = Target(
    name="ice40",
    rank=3,
    script=_script(ultra_plus=False),
    cells={
        "SB_LUT4 SB_CARRY": Cost(),  # counted once they are packed
        "SB_DFF*": Cost(ffs=1),
        "SB_MAC16": Cost(dsps=1),
        "SB_RAM40_4K*": Cost(brams=1),
        "SB_SPRAM256KA": Cost(sprams=1),
    },
    area_unit="cells",
    cell_models="+/ice40/cells_sim.v",
    router=Router(
        program="nextpnr-ice40",
        chip=_HX8K,
        logic_cell="ICESTORM_LC",
        block_ram="ICESTORM_RAM",
        flip_flop="SB_DFF",
        pins=("C", "D", "Q"),
        settings={},
        drops_paths=True,
    ),
    packer=Packer(
        program="icepack",
        routed_flag="--asc",
        suffix="bin",
        constraints_suffix="pcf",
        constraints_flags=("--pcf", "{file}"),
        constraints=_constraints,
    ),
    chips=(_UP5K, _HX8K),
    swept_as=_HX8K,
)
