"""Generic CMOS gates, with every memory in flip-flops, counted in transistors."""

from ringsmith.spec import Cost, Target

TARGET = Target(
    name="cmos",
    rank=4,
    script=(
        "setattr -unset ram_style",
        "synth -top {top} -flatten -noabc",
        "dfflegalize -cell $_DFF_P_ x",
        "abc -g cmos2",
        "opt_clean",
    ),
    cells={"$_NAND_ $_NOR_ $_NOT_ $_BUF_": Cost(), "$_DFF_P_": Cost(ffs=1)},
    area_unit="transistors",
    transistors_by="-tech cmos",
)
