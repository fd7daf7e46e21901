"""The host around a netlist under attack, and the nets that tell how its job went."""

from ringsmith.catalogue.protocol import beat_values
from ringsmith.gates.hosts import Host
from ringsmith.gates.netlists import Netlist
from ringsmith.spec import Core, Job
from ringsmith.spec.codes import ReasonCode


def verdict_nets(core: Core, netlist: Netlist) -> list[int]:
    last = core.streams[-1].name
    return [*netlist.ports[f"{last}_valid_o"], *netlist.ports[f"{last}_data_o"]]


def hosted(core: Core, netlist: Netlist, job: Job) -> tuple[Netlist, dict[str, int]]:
    """With the nets that tell the job's outcome. It ends with its first verdict or status."""
    host = Host(netlist)
    for stream in core.streams:
        if stream.direction == "out":
            host.take(stream)
        elif beats := beat_values(stream, job.streams.get(stream.name, b"")):
            host.offer(stream, beats)

    last, (ending, *data) = core.streams[-1].name, verdict_nets(core, netlist)
    # A design may wire a verdict's level straight to a processor's reset.
    accepting = data[0] if last == "verdict" else host.equal([ending, *data], 1)
    alarming = host.equal([ending, *netlist.ports[f"{last}_reason_o"]], ReasonCode.ALARM << 1 | 1)
    return host.with_the_core(), {"Accepting": accepting, "Alarming": alarming, "Ending": ending}
