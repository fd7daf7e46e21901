"""Lattice's ECP5."""

from collections.abc import Mapping

from ringsmith.spec import Chip, Cost, Fabric, Packer, Router, Target


def _constraints(pins: Mapping[str, str], clock_mhz: int) -> str:
    lines = [
        f'LOCATE COMP "{port}" SITE "{pin}";\nIOBUF PORT "{port}" IO_TYPE=LVCMOS33;'
        for port, pin in pins.items()
    ]
    # Otherwise the pins of the flash stay with the configuration logic.
    lines += ["SYSCONFIG MASTER_SPI_PORT=DISABLE;"] if "flash_cs_n_o" in pins else []
    return "\n".join([*lines, f'FREQUENCY PORT "clk_i" {clock_mhz} MHZ;\n'])


def _chip(size: int, luts: int, dsps: int, brams: int) -> Chip:
    return Chip(
        name=f"ecp5-{size}k",
        title=f"ECP5 {size}k, speed grade 8",
        spellings=f"{size}k {size}f ecp5-{size}f ecp5-{size} lfe5u-{size} lfe5u-{size}f*",
        fabric=Fabric(lut_inputs=4, lut_ram=True, luts=luts, ffs=luts, dsps=dsps, brams=brams),
        device=(f"--{size}k",),
        package=("--speed", "8", "--package", "CABGA381"),
    )


_CHIPS = (
    # nextpnr offers all of the 25k's die here. Lattice sells half of its logic.
    _chip(12, luts=12_144, dsps=28, brams=32),
    _chip(25, luts=24_288, dsps=28, brams=56),
    _chip(45, luts=43_848, dsps=72, brams=108),
    _chip(85, luts=83_640, dsps=156, brams=208),
)

TARGET = Target(
    name="ecp5",
    rank=2,
    script=("synth_ecp5 -top {top}",),
    cells={
        "LUT4 CCU2C PFUMX L6MUX21 TRELLIS_DPR16X4": Cost(),  # counted once they are packed
        "USRMCLK": Cost(),  # the pin of the flash's clock
        "TRELLIS_FF": Cost(ffs=1),
        "MULT18X18D": Cost(dsps=1),
        "DP16KD PDPW16KD": Cost(brams=1),
    },
    area_unit="cells",
    router=Router(
        program="nextpnr-ecp5",
        chip=_CHIPS[-1],
        bare_flags=("--out-of-context",),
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
        constraints_suffix="lpf",
        constraints_flags=("--lpf", "{file}"),
        constraints=_constraints,
    ),
    chips=_CHIPS,
)
