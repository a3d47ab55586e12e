"""The immutable base class used for moves, events, and the small values in their fields."""

from collections import namedtuple
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NoReturn, dataclass_transform, get_origin

# To make mypy reject `move[0]`, tell it that the base class is `object`.
if TYPE_CHECKING:
    _Base = object
else:
    _Base = tuple


@dataclass_transform(frozen_default=True)
class Struct(_Base):
    """A class that is declared like a frozen dataclass, but is implemented as a tuple.

    Compared with a dataclass, instances are created three times as fast and are hashed in C, and
    the classes take a tenth of the time to import. Unlike a NamedTuple, a Struct can be subclassed,
    and equals only instances of the same class.
    """

    _fields: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[tuple[object, ...]] = ()

    def __init_subclass__(cls) -> None:
        """Borrow the constructor and field getters of a namedtuple that has the same fields."""
        new_fields = _declared_fields(cls)
        cls._fields += new_fields
        cls._defaults += tuple(vars(cls)[name] for name in new_fields if name in vars(cls))
        # The first item, `type_`, holds the class, so instances of different classes are unequal.
        item_names = ("type_", *cls._fields)
        # mypy rejects a direct call of namedtuple unless the field names are literals.
        make_namedtuple: Callable[..., type] = namedtuple
        namedtuple_class = make_namedtuple(cls.__name__, item_names, defaults=cls._defaults)
        # Python always passes the class to `__new__`. Wrapping it in `classmethod` passes the class
        # again, so `Foo(x)` calls `__new__(Foo, Foo, x)`. The second `Foo` becomes `type_`.
        type.__setattr__(cls, "__new__", classmethod(namedtuple_class.__new__))
        type.__setattr__(cls, "__match_args__", cls._fields)
        for name in cls._fields:
            setattr(cls, name, vars(namedtuple_class)[name])

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(name)

    def as_dict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def __getnewargs__(self) -> tuple[object, ...]:
        return tuple(self.as_dict().values())

    def __repr__(self) -> str:
        fields_text = ", ".join(f"{name}={value!r}" for name, value in self.as_dict().items())
        return f"{type(self).__name__}({fields_text})"


def _declared_fields(cls: type) -> tuple[str, ...]:
    origin_by_name: dict[str, object] = {
        name: get_origin(annotation) for name, annotation in cls.__annotations__.items()
    }
    return tuple(name for name, origin in origin_by_name.items() if origin is not ClassVar)
