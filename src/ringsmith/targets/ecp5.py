"""Lattice's ECP5."""

from collections.abc import Mapping

from ringsmith.spec import Cost, Packer, Router, Target


def _constraints(pins: Mapping[str, str], clock_mhz: int) -> str:
    lines = [
        f'LOCATE COMP "{port}" SITE "{pin}";\nIOBUF PORT "{port}" IO_TYPE=LVCMOS33;'
        for port, pin in pins.items()
    ]
    return "\n".join([*lines, f'FREQUENCY PORT "clk_i" {clock_mhz} MHZ;\n'])


TARGET = Target(
    name="ecp5",
    rank=2,
    script=("synth_ecp5 -top {top}",),
    cells={
        "LUT4 CCU2C PFUMX L6MUX21 TRELLIS_DPR16X4": Cost(),  # counted once they are packed
        "TRELLIS_FF": Cost(ffs=1),
        "MULT18X18D": Cost(dsps=1),
        "DP16KD PDPW16KD": Cost(brams=1),
    },
    area_unit="cells",
    router=Router(
        program="nextpnr-ecp5",
        chip="ECP5 85k",
        flags=("--85k", "--speed", "8", "--package", "CABGA381", "--out-of-context"),
        logic_cell="TRELLIS_COMB",
        block_ram="DP16KD",
        flip_flop="TRELLIS_FF",
        pins=("CLK", "DI", "Q"),
        settings={
            "CEMUX": "1 ",
            "CLKMUX": "CLK",
            "GSR": "DISABLED",
            "LSRMUX": "LSR",
            "REGSET": "RESET",
        },
    ),
    packer=Packer(
        program="ecppack",
        routed_flag="--textcfg",
        suffix="bit",
        constraints_flag="lpf",
        constraints=_constraints,
    ),
)
