"""A design on Icarus, driven from Python a cycle at a time. It suits parts and short jobs."""

import contextlib
import os
import re
import subprocess
from types import SimpleNamespace

from ringsmith.tools import children, conda
from ringsmith.tools.process import workspace

_PORT = re.compile(r"^ +(input|output)\b[^/\n]*?\b(\w+_[io])\b,? *(?://.*)?$", re.M)
_WIDEST = 4096  # bits of a port

# A line of inputs comes in. The outputs go out just before the clock's rising edge.
_BENCH = """
module stepper;
  logic clk_i = 0;
  logic [{widest}-1:0] {inputs};
  wire [{widest}-1:0] {outputs};
  {module} #({parameters}) dut ({connections});
  initial begin
    while ($fscanf(32'h8000_0000, "{read}", {inputs}) > 0) begin
      #1 $display("{shown}", {outputs});
      $fflush;
      clk_i = 1;
      #1 clk_i = 0;
    end
    $finish;  // an oscillator would run on for ever
  end
endmodule
"""


def bench_around(module, source, parameters):
    """The text of a top that steps `module`, whose own text is `source`."""
    ports = _PORT.findall(source)
    inputs = [name for way, name in ports if way == "input" and name != "clk_i"]
    outputs = [name for way, name in ports if way == "output"]
    return _BENCH.format(
        widest=_WIDEST,
        module=module,
        inputs=", ".join(inputs),
        outputs=", ".join(outputs),
        parameters=", ".join(f".{name}({value})" for name, value in parameters.items()),
        connections=", ".join(f".{name}({name})" for _, name in ports),
        read=" ".join("%h" for _ in inputs),
        shown=" ".join(f"{name[:-2]}=%0h" for name in outputs),
    )


@contextlib.contextmanager
def stepping(files):
    """Gives `step(name=value, ...)`, which runs one cycle of the bench among `files`.

    Ports are named without `_i` and `_o`. An input that is left out is 0. An output is what shows
    during the cycle, or None if any of its bits is X.
    """
    (bench,) = (text for text in files.values() if "module stepper;" in text)
    inputs = re.findall(r"(\w+)_i\b", bench.partition("$fscanf")[2].partition("\n")[0])
    icarus = conda.find(conda.ICARUS)
    with workspace(files) as work:
        icarus.run("-g2012", "-DRS_POISON_COLLISIONS", "-s", "stepper", "-o", "s", *files, cwd=work)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        settings = {**os.environ, **icarus.environment}
        with children.started(["vvp", "s"], cwd=work, env=settings, **pipes) as process:

            def step(**values):
                assert values.keys() <= set(inputs), values
                line = " ".join(f"{int(values.get(name, 0)):x}" for name in inputs)
                print(line, file=process.stdin, flush=True)
                shown = (each.split("=") for each in process.stdout.readline().split())
                return SimpleNamespace(
                    **{k: None if "x" in v.lower() else int(v, 16) for k, v in shown}
                )

            yield step
