"""Merging objects with their templates in the way that arcade's parser does."""

from xml.etree.ElementTree import Element

from atlas_core.dropin.properties import is_xml
from atlas_core.tiled.documents import Document, read_document
from atlas_core.tiled.sources import MapSources

_NUMBERS, _TEXTS = ("gid", "x", "y", "width", "height", "rotation"), ("name", "type")


def merge_templates(sources: MapSources) -> bool:
    """Merge the templates again, before the model is read from `sources`. Return whether any object changed."""
    document, instances = sources.map.document, sources.map.instances
    if not instances:
        return False
    outside_groups = set(sources.root.findall("objectgroup/object"))
    paths = {name: document.path_of(name) for name in {node.attrib["template"] for node in instances}}
    templates = {name: read_document(path, "template", document.classes) for name, path in paths.items()}
    shifts = {name: _gid_shift(sources, template) for name, template in templates.items()}
    has_changed = False
    for node, instance in instances.items():
        name = node.attrib["template"]
        merged = _merge(node, templates[name].root.findall("object")[0], is_xml(sources.path))
        # arcade shifts even a gid that the object itself gives, and shifts none inside a group.
        if (gid := int(merged.get("gid", 0))) and node in outside_groups:
            merged.set("gid", str(gid + shifts[name]))
        if _comparable(merged) != _comparable(instance.node):
            instances[node] = instance._replace(node=merged)
            has_changed = True
    return has_changed


def _merge(node: Element, template: Element, in_xml: bool) -> Element:
    """Return the object merged with its template. In JSON the template wins, except for the id and the name."""
    kept = node.attrib if in_xml else {key: node.attrib[key] for key in ("id", "name") if key in node.attrib}
    merged = Element("object", node.attrib | template.attrib | kept)
    merged.extend(template if in_xml or len(template) else node)
    return merged


def _gid_shift(sources: MapSources, template: Document) -> int:
    """Return what arcade adds to a template's gid. It takes the map's first tileset that has the same name."""
    reference = template.root.find("tileset")
    if reference is None or template.root.find("object[@gid]") is None or not reference.get("source"):
        return 0
    first_gid = sources.template_first_gid(template, reference)
    names = {listed.first_gid: listed.source.document.root.get("name") for listed in sources.tilesets}
    return next(gid for gid, name in names.items() if name == names[first_gid]) - 1


def _comparable(node: Element) -> list[object]:
    numbers, texts = [float(node.get(key, 0)) for key in _NUMBERS], [node.get(key, "") for key in _TEXTS]
    return [numbers, texts, [(shape.tag, shape.get("points")) for shape in node]]
