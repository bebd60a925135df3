"""Checking the values of a manifest or a save with msgspec, and wording its refusals for the user.

A key is declared as a field, such as `bob: Annotated[float, Meta(ge=0, le=64, description="...")] = 0`.
Values go to msgspec one at a time, because its errors do not hold the key or the value.
"""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta, ValidationError, convert


@cache
def fields_of(model: Callable[..., Any]) -> dict[str, tuple[Any, bool]]:
    """Return the annotation of each field of a dataclass or NamedTuple, and whether it has no default."""
    fields = signature(model).parameters.values()
    return {field.name: (field.annotation, field.default is field.empty) for field in fields}


def split(annotation: Any) -> tuple[Any, ...]:
    """Return the bare type of an annotation, followed by whatever `Annotated` adds to it."""
    return get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)


def checked(value: Any, annotation: Any, name: str = "", wrong_type: Mapping[type, str] = {}) -> Any:
    """Return the value if it fits the annotation, and otherwise raise ValueError with a complaint.

    The complaint comes from `wrong_type` if the value is of another type altogether, and else from the
    annotation's description. Either may hold {name}, {value}, and {text} for the value's first letters.
    """
    try:
        return convert(value, annotation)
    except (ValidationError, UnicodeEncodeError) as error:  # msgspec cannot quote a lone surrogate
        bare, *metadata = split(annotation)
        expected = get_origin(bare) or bare
        if expected in wrong_type and type(value) is not expected:
            complaint = wrong_type[expected]
        else:
            complaint = next(part.description or "" for part in metadata if isinstance(part, Meta))
        raise ValueError(complaint.format(name=name, value=value, text=str(value)[:40])) from error
