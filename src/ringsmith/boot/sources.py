"""The boot controller's HDL, alone and in a system with a processor."""

from dataclasses import replace
from pathlib import Path

from ringsmith import hdl, resources
from ringsmith.boot.flash import Flash
from ringsmith.bus.ports import LEAST_COUNTER
from ringsmith.hdl import Port
from ringsmith.soc import system
from ringsmith.spec import Command, Core

# By their codes in rs_boot_pkg, from 1.
CAUSES = (
    "malformed",
    "no signature",
    "unknown key",
    "revoked key",
    "changed",
    "counter too low",
    "alarm",
)
# The controller's own ports, with their meanings.
PORTS = {
    Port("flash_cs_n_o", "output", 1): "The flash's chip select, active low",
    Port("flash_sck_o", "output", 1): "Its clock, at half the rate of `clk_i`",
    Port("flash_mosi_o", "output", 1): "To its data input",
    Port("flash_miso_i", "input", 1): "From its data output",
    Port("ram_valid_o", "output", 1): "A byte of the image's body is on offer",
    Port("ram_ready_i", "input", 1): "That byte is stored at this clock edge",
    Port("ram_address_o", "output", 24): "Its place in the body, from 0",
    Port("ram_data_o", "output", 8): "The byte",
    Port("processor_rst_o", "output", 1): "High until an image holds and is all in RAM",
    Port("slot_o", "output", 1): "The slot that it is trying, or has booted",
    Port("failed_o", "output", 1): "No slot holds. Only a reset tries again",
    Port("causes_o", "output", 6): "Why each slot was refused, the first in the low three bits",
}
_FOLDER = resources.folder("systems") / "boot"


def ports(core: Core) -> list[Port]:
    return [*hdl.top_ports(replace(core, streams=(), flags=())), LEAST_COUNTER, *PORTS]


def design(core: Core, flash: Flash, top: str | None = None) -> hdl.Design:
    """`core` must have trusted keys. The top is plain Verilog, around `TOP_streams`."""
    template = resources.templates(Path(__file__).parent).get_template("top.v.jinja")
    facts = {"core": core, "flash": flash, "ports": ports(core), "own_ports": PORTS}
    text = template.render(top=hdl.TOP, verify=int(Command.VERIFY), **facts)
    return hdl.wrapped(core, hdl.top_name(core, top or "boot"), text)


def flash_model() -> str:
    return (_FOLDER / "flash_model.sv").read_text(encoding="utf-8")


def flash_bench(flash: Flash) -> dict[str, str]:
    bench = resources.templates(_FOLDER).get_template("flash_bench.sv.jinja").render(flash=flash)
    return {"flash_model.sv": flash_model(), "flash_bench.sv": bench}


def with_processor(core: Core, flash: Flash) -> dict[str, str]:
    """The files of the module `boot_system`."""
    own = {"boot_system.sv": (_FOLDER / "boot_system.sv").read_text(encoding="utf-8")}
    return {**system.processor(), **design(core, flash).files, **own}


def simulated_system(core: Core, flash: Flash) -> hdl.Design:
    bench = {"boot_bench.sv": (_FOLDER / "boot_bench.sv").read_text(encoding="utf-8")}
    files = {**system.waivers(), **with_processor(core, flash), **flash_bench(flash), **bench}
    return hdl.Design("boot_bench", files)
