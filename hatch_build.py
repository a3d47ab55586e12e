"""Compiles the catalogues for a wheel, an install from git, or an editable one."""

from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "zooon", "locale").glob("*/LC_MESSAGES/zooon.po"):
            compiled, target = BytesIO(), source.with_suffix(".mo")
            write_mo(compiled, read_po(BytesIO(source.read_bytes())))
            # A game or a test may be reading it.
            if not target.exists() or target.read_bytes() != compiled.getvalue():
                target.write_bytes(compiled.getvalue())
