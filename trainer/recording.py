"""Reads and writes recorded traces of games played by the Python engine.

The tests compare the C++ with these traces, so later changes to the engine do not break the tests.
`python -m trainer --record` rewrites the traces. Their log odds come from the shipped weights.
"""

import json
import lzma
from dataclasses import asdict, replace
from pathlib import Path

from .comparison import Decision, Evaluation, Trace

PATH = Path(__file__).with_name("recording.json.xz")


def write(traces: list[Trace], path: Path) -> None:
    stored = [asdict(_without_moves(trace)) for trace in traces]
    text = json.dumps(stored, separators=(",", ":"))
    path.write_bytes(lzma.compress(text.encode(), preset=lzma.PRESET_DEFAULT | lzma.PRESET_EXTREME))


def _without_moves(trace: Trace) -> Trace:
    return replace(trace, decisions=[replace(decision, moves={}) for decision in trace.decisions])


def read(path: Path) -> list[Trace]:
    traces = []
    for fields in json.loads(lzma.decompress(path.read_bytes())):
        fields["decisions"] = [Decision(**each) for each in fields["decisions"]]
        fields["evaluations"] = [Evaluation(**each) for each in fields["evaluations"]]
        traces.append(Trace(**fields))
    return traces
