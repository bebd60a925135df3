"""JSON, TOML and XML files, and the values in them, with faults reported as AssetError."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, parse
from xml.parsers.expat import ErrorString, errors

from atlas_core import limits
from atlas_core.errors import AssetError, kind_of
from atlas_core.files.disk import read_bytes

Json = dict[str, Any]
TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"
_MakeObject = Callable[[list[tuple[str, Any]]], Json]
_CONFLICT = re.compile(rb"^<{7} ", re.MULTILINE)
_CUT_SHORT = (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_PARTIAL_CHAR)


def refuse_conflict(path: Path, data: bytes) -> None:
    """Raise AssetError for merge-conflict markers, which a parser would report only as a stray character."""
    if marker := _CONFLICT.search(data):
        line = data.count(b"\n", 0, marker.start()) + 1
        raise AssetError(path, "holds merge-conflict markers; finish the merge", f"line {line}")


def refuse_too_many(path: Path, data: bytes, openers: bytes) -> None:
    """Raise AssetError if too many bytes open an element. Each takes about a hundred bytes once parsed."""
    if len(data) > limits.ELEMENTS and sum(data.count(opener) for opener in openers) > limits.ELEMENTS:
        raise AssetError(path, f"it is over the limit of {limits.ELEMENTS:,} elements")


def read_json(path: Path, make_object: _MakeObject | None = None) -> dict[str, Any]:
    """Read a file that holds a JSON object. `make_object` is `json.loads`'s `object_pairs_hook`."""
    return parse_json(path, read_bytes(path), make_object)


def parse_json(path: Path, data: bytes, make_object: _MakeObject | None = None) -> dict[str, Any]:
    document = parse_json_value(path, data, make_object)
    if not isinstance(document, dict):
        raise AssetError(path, "expected a JSON object at the top")
    return document


def parse_json_value(path: Path, data: bytes, make_object: _MakeObject | None = None) -> Any:
    refuse_too_many(path, data, b"{[")
    try:
        return json.loads(data, object_pairs_hook=make_object)
    except json.JSONDecodeError as error:
        refuse_conflict(path, data)
        is_cut_short = error.doc.count("{") > error.doc.count("}")
        cause = "the JSON is cut short" if is_cut_short else f"malformed JSON: {error.msg}"
        raise AssetError(path, cause, f"line {error.lineno}") from error
    except ValueError as error:
        raise AssetError(path, f"is not JSON in UTF-8: {error}") from error
    except RecursionError:
        raise AssetError(path, TOO_DEEP) from None


def read_toml(path: Path) -> dict[str, Any]:
    data = read_bytes(path)
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise AssetError(path, "it is not in UTF-8; save it as that") from error
    except ValueError as error:
        refuse_conflict(path, data)
        raise AssetError(path, f"malformed TOML: {error}") from error
    except RecursionError:
        raise AssetError(path, TOO_DEEP) from None


def read_xml(path: Path) -> Element:
    return parse_xml(path, read_bytes(path))


def parse_xml(path: Path, data: bytes) -> Element:
    refuse_too_many(path, data, b"<")
    try:
        return parse(BytesIO(data)).getroot()
    except ParseError as error:
        refuse_conflict(path, data)
        problem = str(ErrorString(error.code))
        cause = "the XML is cut short" if problem in _CUT_SHORT else f"malformed XML: {problem}"
        raise AssetError(path, cause, f"line {error.position[0]}") from error
    except (ValueError, LookupError) as error:
        raise AssetError(path, f"its declared encoding cannot be read ({error}); save it as UTF-8") from error


def to_float(value: Any) -> float:
    """Return the value as a float. Raises ValueError unless it is within the limit for coordinates."""
    result = float(value)
    if not abs(result) <= limits.COORDINATE:
        raise ValueError(f"{value!r} is out of range")
    return result


def to_int(value: Any) -> int:
    return round(to_float(value))


@contextmanager
def reading(path: Path, place: str = "") -> Iterator[None]:
    """Report a missing key or a value of the wrong shape as a fault at `place`, and too deep nesting too."""
    try:
        yield
    except KeyError as error:
        raise AssetError(path, f"{error} is missing", place) from error
    except ValueError as error:
        raise AssetError(path, str(error), place, kind=kind_of(error)) from error
    except RecursionError:
        raise AssetError(path, TOO_DEEP) from None
    except (TypeError, AttributeError, IndexError, OverflowError) as error:
        raise AssetError(path, f"a value has the wrong type or size ({error})", place) from error
