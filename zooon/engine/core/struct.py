"""The one record type: of moves, of events, and of the small values in them."""

from collections import namedtuple
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NoReturn, dataclass_transform, get_origin

# To mypy it is no tuple, so that a field cannot be read by its position.
if TYPE_CHECKING:
    Tuple = object
else:
    Tuple = tuple


@dataclass_transform(frozen_default=True)
class Struct(Tuple):
    """A record that is declared like a frozen dataclass, but is a tuple underneath.

    That builds three times as fast, hashes in C, and takes a tenth of the time to import. Unlike a
    NamedTuple it can be subclassed, and equals only a record of its own class.
    """

    _fields: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[tuple[object, ...]] = ()

    def __init_subclass__(cls) -> None:
        """Borrow the constructor and field getters of a namedtuple that has the same fields."""
        own = _declared_fields(cls)
        cls._fields += own
        cls._defaults += tuple(vars(cls)[name] for name in own if name in vars(cls))
        # mypy refuses a direct call of namedtuple whose fields are not written out.
        make_namedtuple: Callable[..., type] = namedtuple
        model = make_namedtuple(cls.__name__, ("type_", *cls._fields), defaults=cls._defaults)
        # As a class method, `__new__` is given the class twice. The second fills `type_`, the
        # tuple's first item, which keeps records of different classes from being equal.
        type.__setattr__(cls, "__new__", classmethod(model.__new__))
        type.__setattr__(cls, "__match_args__", cls._fields)
        for name in cls._fields:
            setattr(cls, name, vars(model)[name])

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(name)

    def as_dict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def __getnewargs__(self) -> tuple[object, ...]:
        return tuple(self.as_dict().values())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.as_dict().items())
        return f"{type(self).__name__}({fields})"


def _declared_fields(cls: type) -> tuple[str, ...]:
    origins: dict[str, object] = {
        name: get_origin(annotation) for name, annotation in cls.__annotations__.items()
    }
    return tuple(name for name, origin in origins.items() if origin is not ClassVar)
