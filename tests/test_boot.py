"""The boot controller: on the simulated system, as generated IP, and on boards."""

import json
import random
import re
import shutil
import struct

import pytest

import guides
from ringsmith import board, boot, hdl, targets
from ringsmith.board import sources as board_sources
from ringsmith.board.catalogue import BOARDS
from ringsmith.boot import Flash, sources
from ringsmith.catalogue.memories import hashing_facts
from ringsmith.catalogue.names import resolve
from ringsmith.catalogue.protocol import packet
from ringsmith.device.simulator import Traffic, simulate
from ringsmith.errors import InputError, ToolError
from ringsmith.generate import generate
from ringsmith.keys.choosing import with_keys_in_rom
from ringsmith.soc import compile_firmware, system
from ringsmith.spec import Core, Entry, Stream
from ringsmith.tools import conda, yosys
from ringsmith.tools.nextpnr import Misfit
from support.common import ROOT, ringsmith
from support.images import FOUR_KEYS, STRANGER, flipped, made, sealed
from support.keys import SIGNER, public_bytes

# RV32I: it writes 42 to the address that ends a run.
EXITS_WITH_42 = struct.pack("<4I", 0x200002B7, 0x02A00513, 0x00A2A223, 0x0000006F)
KEYS = FOUR_KEYS[:2]  # SIGNER's is the second
GUIDE = ROOT / "docs/guides/secure-boot.md"


def image(folder, options="-s 3", signer=SIGNER, body=EXITS_WITH_42):
    return sealed(made(folder, options, body=body).read_bytes(), signer)


@pytest.mark.thorough
def test_a_good_image_runs_from_either_slot(tmp_path):
    good = image(tmp_path)
    other = image(tmp_path, body=EXITS_WITH_42.replace(b"\xa0\x02", b"\x70\0") + b"odd")
    first = boot.boot(KEYS, [good, other], revoked=[0], min_counter=3)
    second = boot.boot(KEYS, [flipped(good, 0x44), other])
    assert (first.slot, first.causes, first.status) == (0, (), 42)
    assert (second.slot, second.causes, second.status) == (1, ("changed",), 7)


@pytest.mark.thorough
def test_no_other_image_runs_an_instruction(tmp_path):
    """`boot` raises an error if the processor was on its bus."""
    good = image(tmp_path)
    for slots, trust, causes in [
        ([flipped(good, 0x44), good[:-1]], {}, ("changed", "changed")),
        ([good[:0x48], b""], {}, ("malformed", "malformed")),
        ([good], {"min_counter": 4}, ("counter too low", "malformed")),
        (
            [good, image(tmp_path, signer=STRANGER)],
            {"revoked": [1]},
            ("revoked key", "unknown key"),
        ),
        (
            [made(tmp_path).read_bytes(), image(tmp_path, "--non-bootable")],
            {},
            ("no signature", "malformed"),
        ),
    ]:
        refused = boot.boot(KEYS, slots, **trust)
        assert (bool(refused), refused.causes, refused.status) == (False, causes, None)


@pytest.mark.sweep
def test_a_controller_that_ignores_the_counter_is_noticed(edit_rtl, tmp_path):
    edit_rtl("boot/rs_boot_control.sv", "accepted && high_enough_i &&", "accepted &&")
    assert boot.boot(KEYS, [image(tmp_path)], min_counter=4).causes != (
        "counter too low",
        "malformed",
    )


@pytest.mark.sweep
def test_after_an_alarm_no_other_slot_is_tried(edit_rtl, tmp_path):
    edit_rtl("mldsa/rs_mldsa_hash.sv", "all_counted && !odd_q", "all_counted && odd_q")
    assert boot.boot(KEYS, [image(tmp_path)] * 2).causes == ("alarm",)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "build", ["preset=small", "preset=balanced", "preset=fast", "preset=small,sponge=ram"]
)
def test_256_kib_boot_within_a_fifth_of_the_slower_of_flash_and_sponge(build, tmp_path):
    size, core = 256 << 10, f"mldsa:set=44,{build}"
    body = EXITS_WITH_42 + random.Random(0).randbytes(size - len(EXITS_WITH_42))
    booted = boot.boot(KEYS, [image(tmp_path, "--slot-size 0x80000", body=body)], core)
    slower = max(16 * size, size * hashing_facts(resolve(core))["hashing_cycles"] // 136)
    assert booted.status == 42 and booted.cycles <= 1.2 * slower
    assert f"| {booted.cycles / 1e6:.2f}M | {booted.cycles / slower - 1:.0%} |" in GUIDE.read_text()


@pytest.mark.sweep
@pytest.mark.parametrize("preset", ["small", "balanced", "fast"])
def test_it_adds_at_most_600_luts(preset):
    def luts(design):
        return yosys.synthesise(design.top, design.top, design.files, targets.find("xc7")).cost.luts

    name = f"mldsa:set=44,preset={preset}"
    added = luts(sources.design(with_keys_in_rom(FOUR_KEYS, name), Flash()))
    added -= luts(hdl.design(resolve(name)))
    assert added <= 600
    assert f"| `preset={preset}` | {added} |" in GUIDE.read_text()


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["verilog", "systemverilog"])
def test_the_generated_bench_from_unknown_values(language, icarus, tmp_path):
    flash = Flash((0x1000, 0x2_0001), 0x2000)
    generate("mldsa:preset=fast", tmp_path, public_key=KEYS, boot=flash, language=language)
    (tmp_path / "good").write_bytes(image(tmp_path))
    icarus.run("-g2012", "-o", "tb.vvp", "-f", "boot.f", "tb/boot_tb.sv", cwd=tmp_path)

    def run(*arguments):
        return icarus.sibling("vvp").run("tb.vvp", *arguments, cwd=tmp_path)

    assert "PASS" in run()
    assert "BOOT from slot 1" in run("+slot1=good", "+revoked=1", "+least=3")
    with pytest.raises(ToolError, match="REFUSED, with the causes 6 and 1"):
        run("+slot0=good", "+least=4")


@pytest.mark.thorough
def test_the_folder(tmp_path):
    (tmp_path / "key").write_bytes(public_bytes(SIGNER))
    options = "--public-key key --boot --slot 0x100000 --slot-size 0x20000 -o ip"
    assert (
        ringsmith("generate", "mldsa:preset=fast", *options.split(), cwd=tmp_path).returncode == 0
    )
    manifest = json.loads((tmp_path / "ip/manifest.json").read_text())
    assert manifest["boot"] == {"slots": [0x10_0000], "slot_size": 0x2_0000}
    assert [each["held_as"] for each in manifest["keys"]] == ["hash"]
    datasheet = (tmp_path / "ip/datasheet.md").read_text()
    assert all(f"`{port}`" in datasheet for port in ("least_counter_i", "processor_rst_o"))
    assert "this slot: 0x100000, of 131,072 bytes." in datasheet


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda _: Flash((0, 0x7_FFFF)), "overlap"),
        (lambda _: Flash((0xF8_0001,)), "first 16 MiB"),
        (lambda _: Flash((-1,)), "first 16 MiB"),
        (lambda _: Flash((0, 1 << 20, 2 << 20)), "one slot or two"),
        (lambda _: Flash(slot_size=100), "4,096 bytes or more"),
        (lambda ip: generate("mldsa", ip, boot=Flash()), "needs a public key"),
        (lambda ip: generate("mldsa", ip, public_key=KEYS, boot=Flash(), bus="axi4"), "no bus"),
        (lambda _: boot.boot(KEYS, [b""], revoked=[2]), "no key 2 to revoke"),
        (lambda _: boot.boot(KEYS, [b""] * 3), "one image or two"),
        (lambda _: boot.boot(KEYS, [bytes(1 << 20)]), "1,048,576 bytes"),
        (lambda _: boot.boot(KEYS, [b""], min_counter=-1), "security counter is from 0"),
        (lambda ip: board.build_booting("tangnano20k", KEYS, ip), "knows no flash"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_refused(call, cause, tmp_path, tool_runs):
    with pytest.raises(InputError, match=cause):
        call(tmp_path / "ip")
    assert not tool_runs and not (tmp_path / "ip").exists()


def followed(heading, folder):
    steps = guides.steps("guides/secure-boot.md", heading)
    return "".join(guides.follow(step, folder, conda.find(guides.OPENSSL)) for step in steps)


@pytest.mark.thorough
def test_the_guide(tmp_path):
    shutil.copy(ROOT / "examples/bootloader.c", tmp_path)
    for heading, printed in {
        "Keys and an image": ["correctly validated", "Valid."],
        "Booting": ["Hello from flash\nSlot 0 ran"],
        "Refusing an old image": ["Slot 0 is refused (counter too low).\nSlot 1 ran"],
        "Retiring a key": ["Slot 0 is refused (revoked key).\nSlot 1 ran"],
        "With a key in an HSM": ["Wrote app.hsm.bin"],
        "In your design": ["as module boot."],
        "With a bootloader instead": ["Slot A is refused: -10\nSlot B runs\n"],
    }.items():
        said = followed(heading, tmp_path)
        assert all(each in said for each in printed), said


@pytest.mark.sweep
def test_the_guides_board(tmp_path):
    followed("Keys and an image", tmp_path)
    said = followed("On a board", tmp_path)
    mhz = float(re.search(r"meets timing up to ([\d.]+) MHz", said)[1])
    cells = int(re.search(r"TRELLIS_COMB +([\d,]+)", said)[1].replace(",", ""))
    assert (cells, mhz) == (pytest.approx(9_200, rel=0.03), pytest.approx(75, rel=0.15))
    assert (tmp_path / "board/board.bit").stat().st_size > 100_000


@pytest.mark.sweep
def test_the_boards_top_prints_what_it_boots(tmp_path):
    ulx3s, core = BOARDS["ulx3s"].booting(), with_keys_in_rom(KEYS, None)
    files = {
        **board_sources.booting_design(ulx3s, core, 3).files,
        **hdl.library("board", ["rs_uart_receiver"]),
        **sources.flash_bench(board_sources.BOOT_FLASH),
        "bench.sv": (ROOT / "tests/support/booting_board_bench.sv").read_text(),
    }
    streams = (system.LOAD, Stream("printed", "out", 8, ""))
    bench = Core(Entry(name="board"), {}, "", {}, streams, flags=("lit_o",))
    (tmp_path / "hello.c").write_text('#include <stdio.h>\nint main(void) { puts("Hello"); }')
    body = compile_firmware([tmp_path / "hello.c"])
    old, new = (packet(image(tmp_path, f"-s {counter}", body=body)) for counter in (2, 3))

    for slots, wanted in {old + new: (b"Hello\n", set()), old + old: (b"", {"lit_o"})}.items():
        with simulate(bench, design=hdl.Design("bench", files, foreign=True)) as simulator:
            reply = simulator.exchange({"load": slots}, 99, Traffic(cycle_limit=500_000))
        assert (reply.outputs["printed"], reply.flags) == wanted


@pytest.mark.sweep
def test_the_system_does_not_fit_the_icebreaker(tmp_path):
    with pytest.raises(Misfit) as misfit:
        board.build_booting("icebreaker", KEYS, tmp_path)
    needed = re.search(r"needs ([\d,]+) logic cells", misfit.value.reason)[1]
    assert abs(int(needed.replace(",", "")) - 7_400) < 100 and "7,400" in GUIDE.read_text()
