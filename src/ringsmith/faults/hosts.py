"""The host around a netlist under attack, and the nets that tell how its job went."""

from ringsmith.catalogue.protocol import beat_values
from ringsmith.gates.hosts import Host
from ringsmith.gates.netlists import LOW, Netlist
from ringsmith.spec import Core, Job
from ringsmith.spec.codes import ReasonCode

_QUARTER = 8  # bytes of a shared key, too many to come out right by chance


def verdict_nets(core: Core, netlist: Netlist) -> list[int]:
    last = core.streams[-1].name if core.algorithm.verifier else "out"
    return [*netlist.ports[f"{last}_valid_o"], *netlist.ports[f"{last}_data_o"]]


def hosted(core: Core, netlist: Netlist, job: Job) -> tuple[Netlist, dict[str, int]]:
    """The netlist with a host around it, and the nets that tell the job's outcome."""
    host = Host(netlist)
    for stream in core.streams:
        if stream.direction == "out":
            host.take(stream)
        elif beats := beat_values(stream, job.streams.get(stream.name, b"")):
            host.offer(stream, beats)

    outputs = _verdict(core, netlist, host) if core.algorithm.verifier else _key(core, host, job)
    return host.with_the_core(), outputs


def _verdict(core: Core, netlist: Netlist, host: Host) -> dict[str, int]:
    """The job ends with its first verdict or status."""
    last, (ending, *data) = core.streams[-1].name, verdict_nets(core, netlist)
    # A design may wire a verdict's level straight to a processor's reset.
    accepting = data[0] if last == "verdict" else host.equal([ending, *data], 1)
    alarming = host.equal([ending, *netlist.ports[f"{last}_reason_o"]], ReasonCode.ALARM << 1 | 1)
    return {"Accepting": accepting, "Alarming": alarming, "Ending": ending}


def _key(core: Core, host: Host, job: Job) -> dict[str, int]:
    """It accepts when a quarter of the job's shared key comes out, and ends at its last status."""
    valid, _, data = host.signals(core.stream("out"))
    latest, key = host.nets(8 * _QUARTER), job.streams["out"]
    for net, newer in zip(latest, [*latest[len(data) :], *data], strict=True):
        host.register(host.gate(valid, newer, net, LOW), net)
    quarters = (key[at : at + _QUARTER] for at in range(0, len(key), _QUARTER))
    matches = [host.equal(latest, int.from_bytes(each, "little")) for each in quarters]

    status, (earlier,) = core.stream("status"), host.nets(1)
    host.follow(status, [1] * (len(job.streams["status"]) - 1) + [0], [earlier])
    ending = host.equal([host.signals(status)[0], earlier], 0b01)
    return {"Accepting": host.equal([host.equal(matches, 0)], 0), "Alarming": LOW, "Ending": ending}
