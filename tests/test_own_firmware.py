"""`ringsmith soc --firmware`: a user's C on the simulated RISC-V system."""

import hashlib
import json

import pytest

import firmware_figures
from ringsmith.errors import CheckError, InputError
from ringsmith.soc import run_firmware
from support.common import ROOT, ringsmith

SMALL = "rblwe:n=256"
MAIN = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "board.h"
#include "mine.h"
static int cleared[1000];
int main(void) {
  char *const text = strcpy(malloc(300000), "né");
  const unsigned start = board_cycles();
  printf("%s %d %llu %.2f %s\n", text, cleared[999], tenth(1ull << 40), 2.5, WORD);
  fprintf(stderr, "%d\n", board_cycles() - start > 100 && !malloc(700000));
  exit(STATUS);
}
"""


@pytest.mark.thorough
@pytest.mark.parametrize(("returned", "status"), [(0, 0), (7, 7), (256, 1)])
def test_printf_a_status_and_the_cycle_counter(returned, status, tmp_path):
    (tmp_path / "my headers").mkdir()
    tenth = "unsigned long long tenth(unsigned long long whole)"
    (tmp_path / "my headers/mine.h").write_text(f"{tenth};")
    (tmp_path / "-tenth.c").write_text(f"{tenth} {{ return whole / 10; }}")
    (tmp_path / "main.c").write_text(MAIN, encoding="utf-8-sig", newline="\r\n")
    options = ["--core", SMALL, "-I", "my headers", '-DWORD="a b"', "-D", f"STATUS={returned}"]
    done = ringsmith("soc", *options, "--firmware", "main.c", "./-tenth.c", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, f"né 0 {2**40 // 10} 2.50 a b\n1\n")
    assert f"Status {returned} after" in done.stderr


@pytest.mark.thorough
def test_the_example_on_the_engine():
    done = ringsmith("soc", "--firmware", ROOT / "examples/firmware.c", "--json")
    run = json.loads(done.stdout)
    assert (done.returncode, run["status"], run["core"][:6]) == (0, 0, "engine")
    assert run["output"].startswith(hashlib.sha3_256(b"abc").hexdigest())


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ("for (volatile int i = 1; i;);", CheckError, "not ended after 50,000 cycles"),
        ("__builtin_trap();", CheckError, "trapped near address"),
        ("return missing;", InputError, r"main\.c:1:.*missing"),
        ("static volatile char large[1000000]; return large[1];", InputError, "over 896 KiB"),
    ],
)
def test_a_program_that_goes_wrong(body, error, cause, tmp_path):
    (tmp_path / "main.c").write_text(f"int main(void) {{ {body} }}")
    with pytest.raises(error, match=cause):
        run_firmware([tmp_path / "main.c"], SMALL, most_cycles=50_000)


@pytest.mark.parametrize(
    ("sources", "options", "cause"),
    [
        (["missing.c"], {}, "cannot read missing.c"),
        ([ROOT / "README.md"], {}, "no C or assembly source"),
        ([ROOT / "driver/ringsmith.h"], {}, "has no source"),
        ([], {"include": ["missing"]}, "no folder missing"),
        ([], {"device_seed": bytes(31)}, "32 raw bytes, not 31"),
        ([], {"device_seed": bytes(32), "core": SMALL}, "no seed port"),
        ([], {"core": "slide"}, "needs a whole scheme"),
    ],
)
def test_bad_input_is_refused(sources, options, cause):
    with pytest.raises(InputError, match=cause):
        run_firmware(sources, **options)


@pytest.mark.thorough
def test_pieces_of_4_kib_come_within_15_percent_of_one_call():
    windows, dma = firmware_figures.in_pieces("mldsa:set=44")
    assert max(windows[1:]) < 1.15 * windows[0]
    assert max(dma[1:3]) < 1.15 * dma[0]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("page", "table"),
    [("tls", "handshake"), ("self-tests", "self_tests")],
)
def test_the_pages_have_todays_cycles(page, table):
    assert (
        getattr(firmware_figures, f"{table}_table")()
        in (ROOT / f"docs/guides/{page}.md").read_text()
    )
