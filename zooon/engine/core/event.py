"""What happened, as data. The terminal layer puts it into words."""

from typing import Any, NamedTuple


class Event(NamedTuple):
    """`details` holds only JSON values. Those named in `secret` reach only the `witnesses`."""

    kind: str
    seat: int | None
    details: dict[str, Any]
    secret: tuple[str, ...] = ()
    witnesses: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> "Event":
        if not self.secret or seat in self.witnesses:
            return self
        public = {key: value for key, value in self.details.items() if key not in self.secret}
        return Event(self.kind, self.seat, public)
