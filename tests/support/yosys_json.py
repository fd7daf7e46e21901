"""A design as Yosys writes it in JSON."""

import json

from ringsmith.tools import yowasp
from ringsmith.tools.process import workspace


def after_passes(design, passes):
    read = f"read_slang -j 1 --top {design.top} {' '.join(design.files)}"
    with workspace(design.files) as work:
        yowasp.find("yosys").run("-q", "-p", f"{read}; {passes}; write_json n.json", cwd=work)
        return json.loads((work / "n.json").read_text())
