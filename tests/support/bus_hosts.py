"""What surrounds a peripheral under cocotb: a host on its bus, its randomness, and memory."""

import collections
import itertools
import logging
import os
import random

import cocotb
from cocotb.clock import Clock
from cocotb.handle import Force, Release
from cocotb.triggers import ClockCycles, Event, RisingEdge, Timer
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiProt, AxiResp, AxiSlave
from cocotbext.wishbone.driver import WBOp, WishboneMaster

from ringsmith.bus.jobs import words
from ringsmith.bus.registers import OPERAND_SLOTS, RESULT_SLOTS, register_map
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.registry import register
from ringsmith.model.falcon import Reason
from toy.declaration import TOY

register(TOY)
CORE = resolve(os.environ["RINGSMITH_TEST_CORE"])
BUS = os.environ["RINGSMITH_TEST_BUS"]
BURST = int(os.environ["RINGSMITH_TEST_BURST"])
REGISTERS = register_map().registers
COMMAND, ERROR = (
    {name: code.value for name, code in register_map().codes[kind].items()}
    for kind in ("command", "error")
)
VALID = Reason.VALID << REGISTERS["ERROR"].fields["reason"].low  # ERROR after a good signature
RESULT = 3  # the result's place in ADDRESS and LENGTH


def offset_of(register, slot=0):
    if register in ("ADDRESS", "LENGTH"):
        return register_map().slot(register, slot)
    return REGISTERS[register].offset


def stalls(percent=60):
    source = random.Random(percent)
    return (source.randrange(100) < percent for _ in itertools.count())


def channels_of(port):
    write, read = port.write_if, port.read_if
    found = (write.aw_channel, write.w_channel, write.b_channel, read.ar_channel, read.r_channel)
    return dict(zip(("aw", "w", "b", "ar", "r"), found, strict=True))


class AxiHost:
    """`write` gives whether the access was taken, and `read` gives None if it was not."""

    def __init__(self, dut):
        bus = AxiLiteBus.from_prefix(dut, "s_axi")
        self._master = AxiLiteMaster(bus, dut.aclk, dut.aresetn, reset_active_level=False)
        self.channels = channels_of(self._master)
        self._strobes = dut.s_axi_wstrb
        self.protection = AxiProt.NONSECURE

    async def write(self, offset, value, lanes=range(4)):
        if not lanes:
            return await self._write_nothing(offset, value)
        data = value.to_bytes(4, "little")[lanes.start : lanes.stop]
        answer = await self._master.write(offset + lanes.start, data, prot=self.protection)
        return answer.resp == AxiResp.OKAY

    async def _write_nothing(self, offset, value):
        """The bus model makes no such beat, so the strobes are held low under one of its own."""
        self._strobes.value = Force(0)
        taken = await self.write(offset, value)
        self._strobes.value = Release()
        return taken

    async def read(self, offset):
        answer = await self._master.read(offset, 4)
        return int.from_bytes(answer.data, "little") if answer.resp == AxiResp.OKAY else None

    async def write_all(self, offset, values):
        """Back to back, so that one write's address may come with another's data."""
        writes = [cocotb.start_soon(self.write(offset, value)) for value in values]
        return all([await write for write in writes])

    async def read_all(self, offset, count):
        reads = [cocotb.start_soon(self.read(offset)) for _ in range(count)]
        return [await read for read in reads]


class WishboneHost:
    def __init__(self, dut):
        names = {name: f"{name}_i" for name in ("cyc", "stb", "we", "adr", "sel")}
        names |= {"datwr": "dat_i", "datrd": "dat_o", "ack": "ack_o", "err": "err_o"}
        self._master = WishboneMaster(dut, "wb", dut.clk_i, signals_dict=names)
        self.idles = itertools.repeat(0)

    async def _cycle(self, offset, values, select=15):
        operations = [WBOp(offset // 4, value, next(self.idles), select) for value in values]
        answers = await self._master.send_cycle(operations) if values else []
        return [int(answer.datrd) if answer.ack == 1 else None for answer in answers]

    async def write(self, offset, value, lanes=range(4)):
        return await self._cycle(offset, [value], sum(1 << lane for lane in lanes)) != [None]

    async def read(self, offset):
        return (await self.read_all(offset, 1))[0]

    async def write_all(self, offset, values):
        return None not in await self._cycle(offset, values)

    async def read_all(self, offset, count):
        return await self._cycle(offset, [None] * count)


class Memory:
    """Has only the words that a test has put there, and notes every access to any other."""

    def __init__(self):
        self.words, self.writable, self.failing, self.strays = {}, [], set(), []

    async def read(self, address, _length):
        self._admit(address, self.words)
        return self.words[address].to_bytes(4, "little")

    async def write(self, address, data):
        self._admit(address, self.writable)
        self.words[address] = int.from_bytes(data, "little")

    def _admit(self, address, allowed):
        if address not in allowed:
            self.strays.append(address)
        if address in self.failing or address not in allowed:
            raise OSError  # which the bus model answers with an error


class Bench:
    def __init__(self, dut):
        logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.ERROR)
        self.dut, axi = dut, BUS != "wishbone"
        self.clock, self.irq = (dut.aclk, dut.irq) if axi else (dut.clk_i, dut.irq_o)
        self._reset, self._resetting = (dut.aresetn, 0) if axi else (dut.rst_i, 1)
        self.host = (AxiHost if axi else WishboneHost)(dut)
        self.memory, self.bursts, self.attributes = Memory(), [], set()
        self._random_beats, self._offered = collections.deque(), Event()
        if BURST:
            bus = AxiBus.from_prefix(dut, "m_axi")
            port = AxiSlave(bus, self.clock, dut.aresetn, self.memory, reset_active_level=False)
            self.memory_channels = channels_of(port)

    @classmethod
    async def started(cls, dut):
        await Timer(1, "ns")  # Icarus drops what is written at time 0
        bench = cls(dut)
        bench._reset.value = bench._resetting
        Clock(bench.clock, 10, "ns").start(start_high=False)
        if CORE.has("random"):
            cocotb.start_soon(bench._supply_randomness())
        for side in ("ar", "aw") if BURST else ():
            cocotb.start_soon(bench._note_bursts(side))
        await bench.reset()
        return bench

    async def reset(self):
        self._reset.value = self._resetting
        await ClockCycles(self.clock, 2)
        self._reset.value = 1 - self._resetting
        await RisingEdge(self.clock)

    async def get(self, register, field):
        described = REGISTERS[register].fields[field]
        return (await self.host.read(REGISTERS[register].offset) & described.mask) >> described.low

    async def put(self, register, value, index=0):
        return await self.host.write(offset_of(register, index), value)

    async def prepare(self, job, addresses=None):
        """With `addresses`, for the operands and the result, the job will use DMA."""
        size = CORE.width("random") // 8 if job.randomness else 1
        self._random_beats.clear()
        self._random_beats.extend(
            int.from_bytes(job.randomness[start : start + size], "little")
            for start in range(0, len(job.randomness), size)
        )
        self._offered.set()
        assert await self.put("IRQ_ENABLE", 1)
        for index, operand in zip(OPERAND_SLOTS, job.operands, strict=False):
            assert await self.put("LENGTH", len(operand), index)
        if addresses:
            await self._lay_out(job, addresses)

    async def start(self, job, *, dma=False):
        assert await self.put(
            "COMMAND", job.command | dma * REGISTERS["COMMAND"].fields["dma"].mask
        )

    async def send(self, data):
        return await self.host.write_all(REGISTERS["DATA_IN"].offset, words(data))

    async def ending(self):
        if not self.irq.value:
            await RisingEdge(self.irq)
        assert not await self.get("STATUS", "busy")
        assert not self.memory.strays
        return await self.host.read(REGISTERS["ERROR"].offset)

    async def receive(self):
        count = await self.get("STATUS", "waiting")
        return await self.host.read_all(REGISTERS["DATA_OUT"].offset, count)

    def in_memory(self):
        return [self.memory.words.get(address) for address in self.memory.writable]

    async def check(self, job, addresses=None):
        """Writes everything before it reads anything."""
        await self.prepare(job, addresses)
        await self.start(job, dma=bool(addresses))
        refused = job.error in (ERROR["NO_KEY"], ERROR["LEFT_OUT"])
        for operand in () if addresses or refused else job.operands:
            assert await self.send(operand)
        assert await self.ending() == job.error
        assert (self.in_memory() if addresses else await self.receive()) == words(job.result)
        assert await self.get("STATUS", "accepted") == (job.error == VALID)

    async def _lay_out(self, job, addresses):
        self.memory.words.clear()
        for index, operand in zip(OPERAND_SLOTS, job.operands, strict=False):
            junk = b"\xa5" * (-len(operand) % 4)
            self.memory.words |= zip(
                itertools.count(addresses[index], 4), words(operand + junk), strict=False
            )
            assert await self.put("ADDRESS", addresses[index], index)
        self.memory.writable = []
        for slot, result in zip(RESULT_SLOTS, job.results or [b"", b""], strict=False):
            self.memory.writable += range(addresses[slot], addresses[slot] + len(result), 4)
            assert await self.put("ADDRESS", addresses[slot], slot)
            assert await self.put("LENGTH", len(result) or 4096, slot)

    async def _supply_randomness(self):
        names = ("valid_i", "ready_o", "data_i")
        valid, ready, data = (
            self.dut[f"random_{name}" if BUS == "wishbone" else f"s_axis_random_t{name[:-2]}"]
            for name in names
        )
        beats = self._random_beats
        while True:
            valid.value, data.value = bool(beats), beats[0] if beats else 0
            self._offered.clear()
            await (RisingEdge(self.clock) if beats else self._offered.wait())
            if beats and not self._offered.is_set() and ready.value == 1:
                beats.popleft()

    async def _note_bursts(self, side):
        while True:
            await RisingEdge(self.dut[f"m_axi_{side}valid"])
            await RisingEdge(self.clock)
            self.bursts.append(int(self.dut[f"m_axi_{side}len"].value) + 1)
            names = (f"m_axi_{side}{each}" for each in ("prot", "cache"))
            self.attributes.add(tuple(int(self.dut[name].value) for name in names))
