"""One Tiled file, XML or JSON, as an element tree."""

from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse
from xml.parsers.expat import ErrorString, errors

from atlas_core import limits
from atlas_core.errors import AssetError
from atlas_core.files import read_bytes, read_json, refuse_conflict, refuse_too_many
from atlas_core.frames.sheet import reading
from atlas_core.tiled.from_json import to_xml

_JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
_CUT_SHORT = (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_PARTIAL_CHAR)
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING}"


def read_xml(path: Path) -> Element:
    data = read_bytes(path)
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


def read_document(path: Path, tag: str) -> Element:
    """The root of a file that should hold a map, a tileset or a template."""
    if path.suffix.lower() in _JSON_SUFFIXES:
        document = read_json(path)
        try:
            with reading(path, f"not a Tiled {tag}"):
                root = to_xml(document, tag)
        except RecursionError:
            raise AssetError(path, _TOO_DEEP) from None
    else:
        root = read_xml(path)
    if root.tag != tag:
        raise AssetError(path, f"expected a Tiled {tag}, but it holds <{root.tag}>")
    check_nesting(root, path)
    return root


def check_nesting(root: Element, path: Path) -> None:
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for node in level for child in node]
    if level:
        raise AssetError(path, _TOO_DEEP)
