"""Reads and writes recorded traces of games played by the Python engine.

A trace holds states from one game. Each state is stored with one of two things: a hash of the
states that its legal moves lead to, or its value as computed by the `hard` bot's net (using the
shipped weights).

The trainer's tests compare its C++ code with these traces rather than with the current engine.
This lets the engine change without an immediate change to the C++ code.
`python -m trainer --record` rewrites the traces.
"""

import json
import lzma
from dataclasses import asdict, replace
from pathlib import Path

from .comparison import Decision, Evaluation, Trace

PATH = Path(__file__).with_name("recording.json.xz")


def write(traces: list[Trace], path: Path) -> None:
    trace_dicts = [asdict(_without_legal_moves(trace)) for trace in traces]
    text = json.dumps(trace_dicts, separators=(",", ":"))
    path.write_bytes(lzma.compress(text.encode(), preset=lzma.PRESET_DEFAULT | lzma.PRESET_EXTREME))


def _without_legal_moves(trace: Trace) -> Trace:
    """A copy of the trace without each decision's legal moves, which would make the file large."""
    return replace(trace, decisions=[replace(decision, moves={}) for decision in trace.decisions])


def read(path: Path) -> list[Trace]:
    traces = []
    for fields in json.loads(lzma.decompress(path.read_bytes())):
        fields["decisions"] = [Decision(**each) for each in fields["decisions"]]
        fields["evaluations"] = [Evaluation(**each) for each in fields["evaluations"]]
        traces.append(Trace(**fields))
    return traces
