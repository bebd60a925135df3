"""Reading the pictures of a campaign's scenes and hats."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from atlas_core import AssetError, SpriteFrame, Texture2D, TileMap
from atlas_core.errors import nearest_hint
from game.campaigns.art.art_files import ArtFiles, game_sprites, pose_of, read_figure
from game.campaigns.art.pose_names import usual_animation
from game.campaigns.manifest.story import Actor, Figure, Scene, Story
from game.campaigns.names import natural_order
from game.kinds import kind_for
from game.maps import open_map
from game.sim.entity import Role

_MAPS = ".tmx", ".tmj"


class FigureArt(NamedTuple):
    """The poses of an actor or a hat. Each is the campaign's own frames, or the names of the game's."""

    poses: Mapping[str, Sequence[SpriteFrame | str]]
    usual: str  # the name of the pose that is shown by default
    files: Sequence[Path] = ()


class SceneArt(NamedTuple):
    backdrop: TileMap | Texture2D | None
    figures: Mapping[Figure, FigureArt]


@cache
def _game_animations() -> dict[str, list[str]]:
    animations: dict[str, list[str]] = {}
    for name in sorted(game_sprites(), key=natural_order):
        animations.setdefault(pose_of(name), []).append(name)
    return animations


def figure_art(figure: Figure, manifest: Path, place: str = "") -> FigureArt:
    """Read a figure. Among the game's frames, NAME_N is its usual pose; NAME_POSE_N or NAME/POSE_N another."""
    if isinstance(figure.art, Path):
        art = ArtFiles()
        own = read_figure(figure.art, figure.frame, art)
        return FigureArt(own, usual_animation(own), art.files)
    name, prefix = figure.art, f"{figure.art}_"
    animations = {key.replace("/", "_"): frames for key, frames in _game_animations().items()}
    poses = {key[len(prefix) :]: frames for key, frames in animations.items() if f"{key}_".startswith(prefix)}
    if not poses:
        known = {*animations, *(key.partition("_")[0] for key in animations)}
        hint = nearest_hint(name, sorted(known)) or f"; for a folder of your own, write './{name}'"
        raise AssetError(manifest, f"the game has no frames named {name!r}{hint}", f"{place}, key 'art'")
    return FigureArt(poses, usual_animation(poses))


def _backdrop(path: Path) -> TileMap | Texture2D:
    if path.suffix.lower() not in _MAPS:
        return Texture2D.from_file(path)
    tilemap = open_map(path)
    for item in tilemap.objects:
        if item.class_name == kind_for(Role.START).name:
            item.visible = False  # its picture is the hero's, who is an actor here
    return tilemap


def scene_art(scene: Scene, manifest: Path) -> SceneArt:
    """Read a scene's pictures. Raises AssetError, also for a pose or a layer that the art lacks."""
    backdrop = _backdrop(scene.backdrop) if scene.backdrop else None
    figures: dict[Figure, FigureArt] = {}
    layers = [layer.name for layer in backdrop.layers] if isinstance(backdrop, TileMap) else []
    for number, actor in enumerate(scene.actors, 1):
        place = f"scene {scene.id!r}, actor {number}"
        if actor.figure not in figures:
            figures[actor.figure] = figure_art(actor.figure, manifest, place)
        _refuse_unknown_poses(actor, figures[actor.figure], manifest, place)
        if actor.behind and actor.behind not in layers:
            hint = nearest_hint(actor.behind, layers) or f"; it has {', '.join(layers) or 'none'}"
            cause = f"the backdrop has no layer {actor.behind!r} outside a group{hint}"
            raise AssetError(manifest, cause, f"{place}, key 'behind'")
    return SceneArt(backdrop, figures)


def _refuse_unknown_poses(actor: Actor, art: FigureArt, manifest: Path, place: str) -> None:
    named = [pose for pose in art.poses if pose]
    for pose in (str(move.sets.get("pose", "")) for move in actor.moves):
        if pose and pose not in named:
            hint = nearest_hint(pose, named) or f"; it has {', '.join(named) or 'only one, with no name'}"
            raise AssetError(manifest, f"its art has no pose {pose!r}{hint}", f"{place}, key 'pose'")


def story_files(story: Story, manifest: Path) -> Iterator[Path]:
    """Yield the pictures and maps that a story uses, except those that do not load."""
    for figure in story.figures:
        with suppress(AssetError):
            yield from figure_art(figure, manifest).files
    for path in story.backdrops:
        yield path
        with suppress(AssetError):
            yield from open_map(path, faults=[]).files if path.suffix.lower() in _MAPS else ()
