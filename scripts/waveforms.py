"""The docs' waveforms, from simulation. Run this file to draw them all anew.

Each follows a line `<!-- waveform: CORE -->` or `<!-- waveform: CORE OPERATION -->`.
"""

import itertools
import re
import textwrap

import stepper
from doc_tables import PAGES
from ringsmith import hdl
from ringsmith.catalogue.answers import known_answers
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import beat_values
from ringsmith.waveform import GAP, draw

MARKED = re.compile(r"(?m)^(<!-- waveform: (\S+) ?(\w*) -->\n\n)((?:    .*\n)*)")
_COLUMNS = 84  # beside the names


def drawn(name, operation):
    """One job, for a host that never stalls. A long one shows the ends of each burst of beats."""
    core = resolve(name)
    cycles = _simulated(core, operation)
    streams = {signal.rpartition("_")[0] for signal in cycles[0]}
    beats = [
        [at for at, now in enumerate(cycles) if now[f"{each}_valid"] and now[f"{each}_ready"]]
        for each in streams
    ]
    candidates = (_stretches(beats, len(cycles), 2**bits) for bits in itertools.count())
    stretches = next(
        each
        for each in itertools.chain([[range(len(cycles))]], candidates)
        if sum(2 * len(stretch) + len(GAP) for stretch in each) <= _COLUMNS + len(GAP)
    )

    shown = [[cycles[at] for at in stretch] for stretch in stretches]
    readys = {f"{each.name}_ready" for each in core.streams if each.direction == "out"}
    signals = [each for each in cycles[0] if each not in readys]  # the host's are always high
    drawing = draw("clk", signals, shown, 2, [stretch[0] for stretch in stretches])
    return textwrap.indent(f"{drawing}\n", "    ")


def _simulated(core, operation):
    """Each valid and ready, in each cycle of the first job that is timed as `operation`."""
    design = hdl.design(core, "dut")
    files = {**design.files, "bench.sv": stepper.bench_around("dut", design.files["dut.sv"], {})}
    with stepper.stepping(files) as step:
        step(rst=1)
        for job in known_answers(core):
            cycles = _job(core, job, step)
            if not operation or job.timed_as == operation:
                return cycles
    raise ValueError(f"{core.name} has no {operation}")


def _job(core, job, step):
    waiting = {each: beat_values(each, job.streams.get(each.name, b"")) for each in core.streams}
    used = [each for each in core.streams if waiting[each]]
    cycles = []
    while waiting[core.streams[-1]]:
        driven = {}
        for stream in core.streams:
            if stream.direction == "out":
                driven[f"{stream.name}_ready"] = 1
                continue
            driven[f"{stream.name}_valid"] = bool(waiting[stream])
            beat = waiting[stream][0] if waiting[stream] else 0
            for signal, width in stream.signals:
                beat, driven[f"{stream.name}_{signal}"] = divmod(beat, 2**width)
        now = {**vars(step(**driven)), **driven}
        for stream in used:
            if now[f"{stream.name}_valid"] and now[f"{stream.name}_ready"]:
                assert now[f"{stream.name}_data"] == waiting[stream].pop(0) % 2**stream.width
        signals = (f"{each.name}_{wire}" for each in used for wire in ("valid", "ready"))
        cycles.append({signal: now[signal] for signal in signals})
    return cycles


def _stretches(beats, length, pause):
    """The cycles around the ends of bursts. Beats that are further apart than `pause` end one."""
    ends = {
        now
        for times in beats
        for before, now, after in zip([None, *times], times, [*times[1:], None], strict=False)
        if before is None or after is None or max(now - before, after - now) > pause
    }
    shown = {at for end in ends for at in (end - 1, end, end + 1) if 0 <= at < length}
    shown |= {at + 1 for at in shown if at + 2 in shown}  # one cycle is shorter than a gap
    firsts, lasts = (sorted(at for at in shown if at + way not in shown) for way in (-1, 1))
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(MARKED.sub(lambda m: m[1] + drawn(m[2], m[3]), page.read_text()))
