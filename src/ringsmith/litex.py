"""A scheme as a peripheral of a LiteX SoC. Needs the extra `litex`."""

import os
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ringsmith.catalogue.names import resolve
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import Generated, generate
from ringsmith.spec.operations import DEVICE_SEED

try:
    from litex.build.sim import SimPlatform
    from litex.build.yosys_nextpnr_toolchain import YosysNextPNRToolchain
    from litex.gen import LiteXModule
    from litex.soc.integration.soc import SoCRegion
    from litex.soc.interconnect import wishbone
    from migen import ClockSignal, Instance, ResetSignal, Signal
except ImportError as error:
    raise ToolError(
        "LiteX is missing; install ringsmith with its extra litex, as in: pip install '.[litex]'"
    ) from error

__all__ = ["add_core"]

_REGISTER_BYTES = 0x1000


def add_core(
    soc: Any,
    core: str,
    *,
    name: str = "ringsmith",
    directory: str | os.PathLike[str] | None = None,
    origin: int | None = None,
    public_key: bytes | Sequence[bytes] | None = None,
    noise: Any = None,
    random: Any = None,
    device_seed: Any = None,
) -> Generated:
    """Generates the core as Verilog, by default in `build/NAME`, and puts it on the SoC's bus.

    LiteX picks the address unless `origin` gives it, and its headers have `NAME_BASE` and
    `NAME_INTERRUPT`. A core that needs randomness makes it from ring oscillators. To feed it
    yourself, give a stream's endpoint: `noise` with one raw sample a beat, or `random` with
    uniform bits from a cryptographic source. `device_seed` is an endpoint of 256 bits for the
    engine's seed port; without one, the engine derives no key.

    The signal `soc.NAME.alarm` is high from a failed health test of the noise until reset. With
    several public keys, drive `soc.NAME.revoked` and `soc.NAME.least_counter`, which start at 0.
    """
    resolved = resolve(core)
    fed = [each for each in (noise, random) if each is not None]
    if len(fed) > resolved.has("random"):
        wanted = "noise or random, not both" if resolved.has("random") else "no randomness"
        raise InputError(f"{resolved.architecture} takes {wanted}")
    width = 1 if random is None else resolved.width("random")
    if fed and len(fed[0].data) != width:
        raise InputError(f"that stream has {len(fed[0].data)} bits, and must have {width}")
    if device_seed is not None and not resolved.has(DEVICE_SEED):
        raise InputError(f"{resolved.architecture} has no seed port; leave device_seed out")
    if device_seed is not None and len(device_seed.data) != resolved.width(DEVICE_SEED):
        raise InputError(f"device_seed must have {resolved.width(DEVICE_SEED)} bits")
    if device_seed is None and resolved.has(DEVICE_SEED):
        data = Signal(resolved.width(DEVICE_SEED))
        device_seed = SimpleNamespace(valid=Signal(), ready=Signal(), data=data)
    rings = resolved.has("random") and not fed
    if rings and isinstance(soc.platform, SimPlatform):
        raise InputError("ring oscillators cannot be simulated; give noise or random")

    made = generate(
        core,
        Path("build", name) if directory is None else directory,
        name=f"{name}_core",
        public_key=public_key,
        bus="wishbone",
        entropy="internal" if rings or noise is not None else "external",
        language="verilog",
    )
    module, bus = LiteXModule(), wishbone.Interface(data_width=32, addressing="word")
    # LiteX wires `ev.irq` to the processor. The peripheral has the enable and pending bits itself.
    module.ev = SimpleNamespace(irq=Signal(name=f"{name}_irq"))
    ports = {**_clocking(), **_bus_ports(bus), "o_irq_o": module.ev.irq}
    if rings:
        noise = _add_rings(soc.platform, module, made)
    module.alarm = Signal(name=f"{name}_alarm")
    if noise is not None:
        ports["o_alarm_o"] = module.alarm
    for stream, endpoint in (("noise", noise), ("random", random), (DEVICE_SEED, device_seed)):
        if endpoint is not None:
            ports[f"i_{stream}_valid_i"] = endpoint.valid
            ports[f"o_{stream}_ready_o"] = endpoint.ready
            ports[f"i_{stream}_data_i"] = endpoint.data
    if isinstance(public_key, list | tuple) and len(public_key) > 1:
        module.revoked, module.least_counter = Signal(4), Signal(32)
        ports |= {"i_revoked_i": module.revoked, "i_least_counter_i": module.least_counter}
    module.specials += Instance(made.top, **ports)

    for file in made.files:
        soc.platform.add_source(str(made.directory / file))
    soc.add_module(name, module)
    soc.bus.add_slave(name, bus, SoCRegion(origin, _REGISTER_BYTES, cached=False))
    if soc.irq.enabled:
        soc.irq.add(name, use_loc_if_exists=True)
    return made


def _clocking() -> dict[str, Any]:
    return {"i_clk_i": ClockSignal(), "i_rst_i": ResetSignal()}


def _bus_ports(bus: Any) -> dict[str, Any]:
    return {
        **{f"i_wb_{each}_i": getattr(bus, each) for each in ("cyc", "stb", "we", "sel")},
        "i_wb_adr_i": bus.adr[:10],
        "i_wb_dat_i": bus.dat_w,
        "o_wb_dat_o": bus.dat_r,
        "o_wb_ack_o": bus.ack,
        "o_wb_err_o": bus.err,
    }


def _add_rings(platform: Any, module: Any, made: Generated) -> SimpleNamespace:
    noise = SimpleNamespace(
        **{each: Signal(name=f"noise_{each}") for each in ("valid", "ready", "data")}
    )
    module.specials += Instance(
        f"{made.top}_rs_ring_noise",
        **_clocking(),
        o_noise_valid_o=noise.valid,
        o_noise_data_o=noise.data,
    )
    for file in sorted((made.directory / "noise").glob(f"{made.top}_*.v")):
        platform.add_source(str(file))
    if isinstance(platform.toolchain, YosysNextPNRToolchain):
        platform.toolchain._pnr_opts += " --ignore-loops "  # the rings are loops on purpose
    return noise
