"""cocotb tests of a peripheral. test_bus.py picks the builds, and the tests that each one gets."""

import itertools
import random
from dataclasses import replace

import cocotb
from cocotb.handle import ArrayObject, HierarchyArrayObject, HierarchyObject
from cocotb.triggers import ClockCycles, RisingEdge

from ringsmith.bus.jobs import BusJob, bus_job, bus_jobs, words
from ringsmith.catalogue.falcon import answers as falcon_answers
from ringsmith.catalogue.protocol import verification
from support.bus_hosts import (
    BURST,
    BUS,
    COMMAND,
    CORE,
    ERROR,
    REGISTERS,
    RESULT,
    VALID,
    Bench,
    offset_of,
    stalls,
)

scenario = cocotb.test(timeout_time=2, timeout_unit="ms")  # 200,000 cycles: a hang fails

JOBS = bus_jobs(CORE)
FIRST = JOBS[0]  # keygen, or a valid signature
REFUSED = REGISTERS["ERROR"].fields["refused"].mask
# Each buffer crosses 4 KiB, at another place in a burst. The last ends with the address space.
ADDRESSES = (0x0FFC, 0x8000_2F80, 0x4FEC, 0x6FD4, 0x9FF8, 0x1_0FFC)
AT_THE_END = (
    *ADDRESSES[:RESULT],
    2**32 - len(FIRST.results[0] if FIRST.results else b""),
    *ADDRESSES[4:],
)
MORE_SLOTS = CORE.architecture == "toy"
CHANNELS = ["aw", "w", "b", "ar", "r"]


async def require_wiped(bench):
    """The key is gone, no result waits, and the next job is right."""
    assert await bench.receive() == []
    for job in [job for job in JOBS if job.error == ERROR["NO_KEY"]][:1]:
        await bench.check(job)
    await bench.check(FIRST, ADDRESSES if BURST else None)


@scenario
async def registers_are_as_described(dut):
    bench = await Bench.started(dut)
    for name, register in REGISTERS.items():
        fields = register.fields.values()
        access = {field.access for field in fields}
        for offset in range(register.offset, register.offset + 4 * register.count, 4):
            if name.startswith(("DATA", "PIECE")):  # these serve only a running job
                assert await bench.host.read(offset) is None, name
                assert not await bench.host.write(offset, 2**32 - 1), name
                await bench.reset()
                continue
            value = await bench.host.read(offset)
            assert value & ~sum(field.mask for field in fields) == 0, name
            for field in fields:
                assert field.reset in (None, (value & field.mask) >> field.low), name
            if access == {"r"}:
                assert not await bench.host.write(offset, 2**32 - 1), name
                assert await bench.host.read(offset) & ~REFUSED == value & ~REFUSED, name
                await bench.reset()
            if access == {"rw"}:
                absent = ("ADDRESS" in name and not BURST) or ("MORE" in name and not MORE_SLOTS)
                kept = 0 if absent else sum(field.mask for field in fields)
                for pattern in (0xFFFF_FFFF, 0x1234_5678 + offset, 0):
                    assert await bench.host.write(offset, pattern), name
                    assert await bench.host.read(offset) == pattern & kept, name

    expected = {
        "scheme": {"rblwe": 1, "rlwe": 2, "falcon": 3, "toy": 15}[CORE.architecture],
        "log2_n": max(CORE.n.bit_length() - 1, 0),
        **dict.fromkeys(("keygen", "encrypt", "decrypt"), CORE.architecture in ("rblwe", "rlwe")),
        "export_key": CORE.values.get("export") == "yes",
        "fixed_key": False,
        "trusted_keys": 0,
        "dma": BURST > 0,
        "extended": True,
        "history": True,
        "log2_burst": max(BURST.bit_length() - 1, 0),
    }
    described = REGISTERS["PARAMETERS"].fields
    assert {field: await bench.get("PARAMETERS", field) for field in described} == expected
    assert await bench.get("PARAMETER_SET", "value") == CORE.values.get("set", CORE.n)
    taken = (0, VALID, ERROR["NO_KEY"])
    built = {job.command for job in JOBS if job.error in taken} | {COMMAND["ZEROISE"]}
    assert await bench.get("COMMANDS", "built") == sum(1 << code for code in built)


@scenario
async def unmapped_addresses_and_empty_windows_are_refused(dut):
    bench = await Bench.started(dut)
    end = max(register.offset + 4 * register.count for register in REGISTERS.values())
    aliases = [1 << bit | REGISTERS["LENGTH"].offset for bit in range(7, 12)]
    windows = [REGISTERS[name].offset for name in REGISTERS if name.startswith(("DATA", "PIECE"))]
    for offset in (end, 0xFFC, *aliases, *windows):
        assert await bench.host.read(offset) is None
        assert not await bench.host.write(offset, 2**32 - 1)
    assert await bench.host.read(REGISTERS["LENGTH"].offset) == 0
    assert await bench.get("ERROR", "refused")
    await bench.check(FIRST)


@scenario
async def byte_strobes(dut):
    bench = await Bench.started(dut)
    length, expected = REGISTERS["LENGTH"].offset, bytearray(4)
    for number, (start, stop) in enumerate(itertools.combinations(range(5), 2), 1):
        assert await bench.host.write(length, 0x0101_0101 * number, range(start, stop))
        expected[start:stop] = [number] * (stop - start)
        assert await bench.host.read(length) == int.from_bytes(expected, "little")

    assert await bench.host.write(REGISTERS["COMMAND"].offset, 2**32 - 1, range(1, 4))
    assert not await bench.get("IRQ_PENDING", "done")

    # A byte's write may have anything in the other lanes, and that must not name an algorithm.
    await bench.prepare(FIRST)
    repeated = FIRST.command | 0x1F1F_1F00
    assert await bench.host.write(REGISTERS["COMMAND"].offset, repeated, range(1))
    assert not await bench.host.write(REGISTERS["DATA_IN"].offset, 0, range(3))
    assert await bench.ending() == ERROR["WORD_LOST"] | REFUSED
    await require_wiped(bench)


@scenario
async def a_write_without_strobes_does_nothing(dut):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    await bench.start(FIRST)
    for offset in (*range(0, 0x6C, 4), 0xFFC):
        assert await bench.host.write(offset, 0x6666_6666, range(0))  # or it would be ZEROISE
    for operand in FIRST.operands:
        assert await bench.send(operand)
    assert await bench.ending() == 0
    assert await bench.receive() == words(FIRST.result)


@scenario
async def there_is_room_only_while_words_are_taken(dut):
    bench = await Bench.started(dut)
    assert await bench.get("STATUS", "room") == 0
    await bench.prepare(replace(FIRST, operands=(FIRST.operands[0][4:],)))
    await bench.start(FIRST)
    assert await bench.get("STATUS", "room") == 0
    assert await bench.ending() == ERROR["LENGTH"]

    await bench.prepare(FIRST)
    await bench.start(FIRST)
    assert await bench.get("STATUS", "room") > 0
    assert await bench.send(FIRST.operands[0])
    assert (await bench.get("STATUS", "busy"), await bench.get("STATUS", "room")) == (1, 0)
    assert await bench.ending() == 0
    if BURST:
        await bench.prepare(FIRST, ADDRESSES)
        await bench.start(FIRST, dma=True)
        assert await bench.get("STATUS", "room") == 0


@scenario
async def words_that_had_room_are_dropped_if_their_job_is_ended_by_another(dut):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    await bench.start(FIRST)
    assert await bench.put("COMMAND", COMMAND["ZEROISE"])
    assert await bench.send(FIRST.operands[0])
    assert await bench.ending() == ERROR["INTERRUPTED"]
    await require_wiped(bench)


@scenario
async def dma_has_the_least_rights_of_those_who_set_it_up(dut):
    bench = await Bench.started(dut)
    trusted, nonsecure, unprivileged = 0b001, 0b011, 0b000

    async def protection_after(*writes, by=trusted):
        """The job is set up by a trusted master, and then these writes repeat some of that."""
        bench.host.protection = trusted
        await bench.prepare(FIRST, ADDRESSES)
        for protection, register, slot, lanes in writes:
            bench.host.protection, offset = protection, offset_of(register, slot)
            assert await bench.host.write(offset, await bench.host.read(offset), lanes)
        bench.host.protection = by
        bench.attributes.clear()
        await bench.start(FIRST, dma=True)
        assert await bench.ending() == 0
        ((protection, cache),) = bench.attributes
        assert cache == 0b1111  # as test_bus.py sets it
        return protection

    whole, byte = range(4), range(1)
    assert await protection_after() == trusted
    assert await protection_after(by=0b110) == 0b010
    assert await protection_after((nonsecure, "ADDRESS", RESULT, byte)) == nonsecure
    assert await protection_after((unprivileged, "LENGTH", 0, whole), by=nonsecure) == 0b010
    partly_rewritten = (nonsecure, "ADDRESS", 0, whole), (trusted, "ADDRESS", 0, range(3))
    assert await protection_after(*partly_rewritten) == nonsecure
    assert await protection_after((nonsecure, "ADDRESS", 2, whole)) == trusted  # an unused slot


@scenario
async def the_interrupt_and_the_cycle_counter(dut):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    await bench.put("IRQ_ENABLE", 0)
    await bench.start(FIRST)
    began = cocotb.simtime.get_sim_time("ns")
    for operand in FIRST.operands:
        assert await bench.send(operand)
    while await bench.get("STATUS", "busy"):
        assert not bench.irq.value
    elapsed = (cocotb.simtime.get_sim_time("ns") - began) / 10
    await ClockCycles(bench.clock, 50)
    assert abs(await bench.get("CYCLES", "count") - elapsed) < 10

    for register, value, level in (
        ("IRQ_ENABLE", 1, 1),
        ("IRQ_PENDING", 0, 1),
        ("IRQ_PENDING", 1, 0),
    ):
        assert await bench.put(register, value)
        assert bench.irq.value == level == await bench.get("IRQ_PENDING", "done")


@scenario
async def history_names_and_counts_the_commands(dut):
    bench = await Bench.started(dut)

    async def history():
        return await bench.get("HISTORY", "code"), await bench.get("HISTORY", "count")

    await bench.prepare(FIRST)
    await bench.start(FIRST)
    assert not await bench.put("COMMAND", FIRST.command)
    assert await history() == (FIRST.command, 1)
    assert await bench.put("COMMAND", COMMAND["ZEROISE"])
    assert await bench.ending() == ERROR["INTERRUPTED"]
    assert await history() == (COMMAND["ZEROISE"], 2)
    await bench.reset()
    assert await history() == (0, 0)


@scenario
async def known_answers_through_the_windows(dut):
    bench = await Bench.started(dut)
    for job in JOBS:
        await bench.check(job)


@scenario
@cocotb.parametrize(channel=CHANNELS if BUS != "wishbone" else ["stb"])
async def a_stalling_host(dut, channel):
    """Stalling aw or w alone puts address and data in different cycles, either one first."""
    bench = await Bench.started(dut)
    if channel == "stb":
        bench.host.idles = itertools.cycle([0, 3, 1])
    else:
        bench.host.channels[channel].set_pause_generator(stalls())
    await bench.check(FIRST)


@scenario
async def a_busy_peripheral_refuses_commands_and_buffers(dut):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    await bench.start(FIRST)
    assert not await bench.put("COMMAND", FIRST.command)
    assert not await bench.put("LENGTH", 4)
    for operand in FIRST.operands:
        assert await bench.send(operand)
    assert await bench.ending() == REFUSED
    assert await bench.receive() == words(FIRST.result)


@scenario
async def wrong_requests_are_refused_and_keep_the_key(dut):
    bench = await Bench.started(dut)
    await bench.check(FIRST)
    (ciphertext,) = (decrypt := JOBS[2]).operands
    for operand in (ciphertext[:-1], ciphertext + bytes(4), b""):
        await bench.prepare(replace(decrypt, operands=(operand,)))
        await bench.start(decrypt)
        assert await bench.ending() == ERROR["LENGTH"]
    await bench.check(BusJob(15, (), error=ERROR["UNKNOWN_COMMAND"]))

    spoilers = [("LENGTH", len(decrypt.result) - 1, RESULT, "LENGTH")]
    spoilers += [("ADDRESS", ADDRESSES[place] + 2, place, "ALIGNMENT") for place in (0, RESULT)]
    for register, value, place, error in spoilers if BURST else [("LENGTH", 0, 2, "LEFT_OUT")]:
        await bench.prepare(decrypt, ADDRESSES)
        await bench.put(register, value, place)
        await bench.start(decrypt, dma=True)
        assert await bench.ending() == ERROR[error]
    assert not bench.bursts
    await bench.check(decrypt)


@scenario
@cocotb.parametrize(ending=["zeroise", "reset"], share=[0.5, 1])
async def a_job_through_the_windows_is_cut_short(dut, ending, share):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    await bench.start(FIRST)
    data = b"".join(operand + bytes(-len(operand) % 4) for operand in FIRST.operands)
    assert await bench.send(data[: int(len(data) // 4 * share) * 4])
    await cut_short(bench, ending)


async def cut_short(bench, ending):
    assert await bench.get("STATUS", "busy")
    if ending == "zeroise":
        assert await bench.put("COMMAND", COMMAND["ZEROISE"])
        assert await bench.ending() == ERROR["INTERRUPTED"]
    else:
        await bench.reset()
        assert not await bench.get("STATUS", "busy")
    assert not await bench.get("STATUS", "accepted")
    await require_wiped(bench)


def every_signal(scope):
    for part in scope:
        if isinstance(part, HierarchyObject | HierarchyArrayObject | ArrayObject):
            yield from every_signal(part)
        else:
            yield part._path, str(part.value)


@scenario
async def zeroise_leaves_no_trace(dut):
    bench = await Bench.started(dut)
    states = []
    for seed in (1, 2):
        await bench.reset()  # or HISTORY would count on
        for job in bus_jobs(CORE, seed)[:3]:  # keygen, encrypt, decrypt
            await bench.check(job, ADDRESSES if BURST else None)
        if BURST:
            dut.m_axi_rdata.value = 0  # the memory model drives this
        states.append(dict(every_signal(dut)))
        await bench.check(BusJob(COMMAND["ZEROISE"], ()))
        states.append(dict(every_signal(dut)))

    def differing(first, second):
        return [name for name in first if first[name] != second[name]]

    assert len([name for name in differing(*states[::2]) if "u_words" in name]) > 100
    assert differing(*states[1::2]) == []


@scenario
async def known_answers_by_dma(dut):
    bench = await Bench.started(dut)
    for job in JOBS:
        await bench.check(job, ADDRESSES)
    assert BURST // 2 < max(bench.bursts) <= BURST
    if FIRST.result:
        await bench.check(FIRST, AT_THE_END)
        moved = len(words(FIRST.result)), len(words(FIRST.operands[0]))
        assert max(moved) <= await bench.get("PROGRESS", "count") <= sum(moved)


@scenario
@cocotb.parametrize(channel=CHANNELS)
async def dma_with_a_stalling_memory(dut, channel):
    bench = await Bench.started(dut)
    bench.memory_channels[channel].set_pause_generator(stalls(80))
    await bench.check(FIRST, ADDRESSES)


@scenario
@cocotb.parametrize(place=[0, RESULT] if FIRST.result else [0, 2], last=[False, True])
async def dma_meets_an_error(dut, place, last):
    bench = await Bench.started(dut)
    size = len(FIRST.result if place == RESULT else FIRST.operands[place])
    bench.memory.failing = {ADDRESSES[place] + ((size - 1) // 4 * 4 if last else 20)}
    await bench.prepare(FIRST, ADDRESSES)
    await bench.start(FIRST, dma=True)
    assert await bench.ending() == ERROR["WRITE_FAILED" if place == RESULT else "READ_FAILED"]
    assert not await bench.get("STATUS", "accepted")
    bench.memory.failing = set()
    await require_wiped(bench)


@scenario
@cocotb.parametrize(ending=["zeroise", "reset"], side=["ar", "aw"] if FIRST.result else ["ar"])
async def dma_is_cut_short_in_mid_burst(dut, ending, side):
    bench = await Bench.started(dut)
    for channel in bench.memory_channels.values():
        channel.set_pause_generator(stalls(70))
    await bench.prepare(FIRST, ADDRESSES)
    await bench.start(FIRST, dma=True)
    for _ in range(2):
        await dut[f"m_axi_{side}valid"].rising_edge
    await cut_short(bench, ending)


@scenario
async def messages_that_end_in_mid_word(dut):
    """The memory fills the last word with junk, and the host with nothing but its strobes."""
    bench = await Bench.started(dut)
    source = random.Random(1)
    for size in (0, 2, 4099):  # the longest overfills the buffer
        message = source.randbytes(size)
        short = (falcon_answers.short(CORE.n, source) for _ in range(2))
        job = bus_job(
            CORE, verification(CORE, *falcon_answers.signed(message, *short, source), message)
        )
        assert job.error == VALID
        if size == 2:
            await bench.prepare(job)
            await bench.start(job)
            assert all([await bench.send(operand) for operand in job.operands[:2]])
            assert await bench.host.write(REGISTERS["DATA_IN"].offset, *words(message), range(2))
            assert await bench.ending() == VALID
        else:
            await bench.check(job, ADDRESSES)


async def opened(bench, job):
    """Up to the pause before the message."""
    await bench.prepare(replace(job, operands=(*job.operands[:2], b"")), ADDRESSES)
    fields = REGISTERS["COMMAND"].fields
    assert await bench.put("COMMAND", job.command | fields["open"].mask | fields["dma"].mask)
    await RisingEdge(bench.irq)
    assert await bench.get("STATUS", "paused")


@scenario
async def pieces_in_mid_word_lend_the_dma_only_their_rights(dut):
    bench, source, fields = await Bench.started(dut), random.Random(1), REGISTERS["PIECE"].fields
    message, short = source.randbytes(23), [falcon_answers.short(CORE.n, source) for _ in range(2)]
    signed = falcon_answers.signed(message, *short, source)
    bench.host.protection = 0b001
    await opened(bench, bus_job(CORE, verification(CORE, *signed, message)))
    for piece in (message[:3], b"", message[3:9]):
        assert await bench.put("PIECE", len(piece))
        assert not piece or await bench.send(piece)
    bench.memory.words |= zip(itertools.count(0x100, 4), words(message[9:]), strict=False)
    bench.attributes.clear()
    bench.host.protection = 0b010
    assert await bench.put("PIECE_ADDRESS", 0x100)
    bench.host.protection = 0b001
    assert await bench.put("PIECE", 14 | fields["dma"].mask | fields["last"].mask)
    assert (await bench.ending(), bench.attributes) == (VALID, {(0b010, 0b1111)})


@scenario
@cocotb.parametrize(fault=["unaligned", "partial", "early"])
async def a_refused_piece_ends_its_job(dut, fault):
    """Or else the rest of the message could pass for all of it."""
    bench = await Bench.started(dut)
    await opened(bench, FIRST)
    assert fault != "early" or await bench.put("PIECE", 4)
    register = "PIECE_ADDRESS" if fault == "unaligned" else "PIECE"
    assert not await bench.host.write(offset_of(register), 2, range(3 if fault == "partial" else 4))
    assert await bench.put("IRQ_PENDING", 1)
    assert await bench.ending() == ERROR["WORD_LOST"] | REFUSED
    await bench.check(FIRST, ADDRESSES)


@scenario
async def only_an_operand_of_any_length_may_be_open(dut):
    bench = await Bench.started(dut)
    await bench.prepare(FIRST)
    assert await bench.put("COMMAND", FIRST.command | REGISTERS["COMMAND"].fields["open"].mask)
    assert await bench.ending() == ERROR["LENGTH"]
