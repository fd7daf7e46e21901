"""AMD's 7-series. No open router for it is packaged, so it has no clock rate."""

from ringsmith.spec import Chip, Cost, Fabric, Target


def _chip(name: str, package: str, luts: int, dsps: int, brams: int) -> Chip:
    return Chip(
        name=name,
        title=name.upper(),
        spellings=f"{name}[a-z-]*",
        fabric=Fabric(
            lut_inputs=6,
            lut_ram=True,
            luts=luts,
            ffs=2 * luts,
            dsps=dsps,
            brams=brams,
            bram_bits=36 * 1024,
        ),
        order_code=f"{name}{package}-1",
    )


TARGET = Target(
    name="xc7",
    rank=1,
    script=("synth_xilinx -top {top} -flatten -abc9 -noiopad -noclkbuf",),
    cells={
        "LUT[1-6] LUT6_2 INV CFGLUT5 SRL16E SRLC16E SRLC32E RAM32X1S RAM64X1S": Cost(luts=1),
        "RAM32X1D RAM64X1D RAM128X1S": Cost(luts=2),
        "RAM32M RAM64M RAM128X1D RAM256X1S": Cost(luts=4),
        "FD[RSCP]E FD[RSCP]E_1 FDCPE LD[CP]E LDCPE": Cost(ffs=1),
        "DSP48E1": Cost(dsps=1),
        "RAMB36E1": Cost(brams=1),
        "RAMB18E1": Cost(brams=0.5),
        "CARRY4 MUXF7 MUXF8": Cost(),  # every slice has them beside its LUTs
    },
    area_unit="LUTs",
    cell_models="+/xilinx/cells_sim.v",
    chips=(
        _chip("xc7a35t", "csg324", luts=20_800, dsps=90, brams=50),
        _chip("xc7a100t", "csg324", luts=63_400, dsps=240, brams=135),
        _chip("xc7z020", "clg400", luts=53_200, dsps=220, brams=140),
    ),
)
