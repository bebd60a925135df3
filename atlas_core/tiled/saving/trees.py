"""The element trees that a save starts from: whole, and with their paths made relative to the new place."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from atlas_core.files import resolve_path
from atlas_core.tiled.attributes import is_unset
from atlas_core.tiled.documents import BUILT_IN
from atlas_core.tiled.properties import URL, Classes
from atlas_core.tiled.saving.json_elements import whole_element
from atlas_core.tiled.saving.spelling import spell_path
from atlas_core.tiled.sources import LayerOrigin, MapFile
from atlas_core.tiled.xml_tree import layers_and_groups, parse_tree

_PATH_ATTRIBUTES = {"image": "source", "tileset": "source", "object": "template", "export": "target"}
_PROPERTY_TAGS = ("property", "item")


class Trees:
    """Parses each file once. Callers copy an element before they change it."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self._roots: dict[tuple[Path, bytes], Element] = {}
        self._layers: dict[MapFile, list[Element]] = {}
        self._objects: dict[LayerOrigin, list[Element]] = {}
        self.pictures: dict[str, bytes] = {}  # those of every map that has been parsed

    def root(self, path: Path, outline: bytes, tag: str, classes: Classes) -> Element:
        if (path, outline) not in self._roots:
            root = self._roots[path, outline] = parse_tree(path, outline, tag, whole_element).root
            _type_members(root, classes)
            _fill_unset_ids(root)
            if path.parent != self._target.parent:
                self._move_paths(root, path)
        return self._roots[path, outline]

    def map(self, file: MapFile) -> Element:
        self.pictures |= file.pictures
        return self.root(file.path, file.outline, "map", file.classes)

    def layer(self, origin: LayerOrigin) -> Element:
        if origin.file not in self._layers:
            self._layers[origin.file] = list(layers_and_groups(self.map(origin.file)))
        return self._layers[origin.file][origin.number]

    def object(self, layer: LayerOrigin, number: int) -> Element:
        if layer not in self._objects:
            self._objects[layer] = self.layer(layer).findall("object")
        return self._objects[layer][number]

    def _move_paths(self, root: Element, file: Path) -> None:
        for node in root.iter():
            if node.tag in _PROPERTY_TAGS and node.get("type") == "file":
                name, reference = "value", node.get("value", node.text or "")
            elif node.tag in _PATH_ATTRIBUTES:
                name = _PATH_ATTRIBUTES[node.tag]
                reference = node.get(name, "")
            else:
                continue
            if _is_relative(reference) and (name, reference) != ("target", "."):  # "." is no target
                node.set(name, spell_path(resolve_path(file, reference), self._target))


def _is_relative(reference: str) -> bool:
    is_url = reference.startswith((*BUILT_IN, "data:", "file:/")) or URL.match(reference)
    return bool(reference) and not is_url and not PureWindowsPath(reference).root


def _type_members(root: Element, classes: Classes) -> None:
    """Give the members of each class the types that the project declares, since JSON leaves them out."""
    for node in root.iter():
        if node.tag in _PROPERTY_TAGS:
            node.attrib.pop("guessed", None)
            classes.type_members(node)


def _fill_unset_ids(root: Element) -> None:
    """Write the 0 that a load reads for an exporter's "null", where leaving it out would be a fault."""
    for node in (*root.iter("tile"), *root.iter("frame")):
        for name in ("id", "tileid", "duration"):
            if is_unset(node.get(name, "0")):
                node.set(name, "0")


def whole_number(node: Element, name: str, default: int) -> int:
    """Return an attribute as a whole number, or the default if it is absent or is no number."""
    with suppress(ValueError, OverflowError):
        return int(float(node.get(name, default)))
    return default


def own_parts(node: Element, tags: Collection[str]) -> Element:
    """Return a new element with this one's attributes and those of its children that have these tags."""
    part = Element(node.tag, node.attrib)
    part.extend([child for child in node if child.tag in tags])
    return part


def replace_children(
    parent: Element, old: Iterable[Element], new: list[Element], before: Collection[str] = ()
) -> None:
    """Put `new` in the places of the children `old`, so that the other children stay where they are.

    Any that are left over follow the last such place. With no place, they precede the tags `before`.
    """
    replaced, unplaced = set(old), iter(new)
    children: list[Element] = []
    end = next((number for number, child in enumerate(parent) if child.tag in before), len(parent))
    for child in parent:
        if child not in replaced:
            children.append(child)
        elif (successor := next(unplaced, None)) is not None:
            children.append(successor)
            end = len(children)
    children[end:end] = unplaced
    parent[:] = children
