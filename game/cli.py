"""The `quadhop` command. Each command imports what it needs late: arcade must wait for `game.opengl`."""

import fnmatch
import json
import sys
from contextlib import closing
from math import isfinite
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Context, Exit, Option, Typer

import atlas_core
from atlas_core import AssetError, PackOptions
from atlas_core.errors import ErrorKind
from atlas_core.files import guarding_inputs, note_inputs, refuse_unwritable
from game.campaigns.campaign import Campaign, main_campaign, open_campaign, own_campaign
from game.campaigns.manifest.manifest import MANIFEST
from game.campaigns.sharing import installed
from game.campaigns.sharing.lookup import campaign_with_map, find, find_campaign, find_level, locate_level
from game.errors import GameError
from game.export_info import designers_game
from game.maps import open_map
from game.saves.replay import play_back, read_replay, replay_beside
from game.terminal import run, say, warn
from game.tools.launch import play_level, play_scene, start_game, start_main_game

app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Level = Annotated[str, Argument(metavar="LEVEL", help="A level's id such as 1-1, or a map's path.")]
Map = Annotated[str, Argument(metavar="MAP", help="A Tiled map or world, or a level's id.")]
_CAMPAIGN_HELP = "A campaign's folder or zip, or the id of one that was added."
Folder = Annotated[Path, Argument(metavar="DIR")]
Watch = Annotated[bool, Option("--watch", help="Show each save of the map or its files at once.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


def _object_id(text: str) -> int:
    if not text.isdecimal():  # with nothing selected, Tiled passes its variable's name
        raise BadParameter("expected an object's id; in Tiled, click an object first")
    return int(text)


def _zip_path(path: Path) -> Path:
    if path.suffix.lower() != ".zip":
        raise BadParameter("the file must be named NAME.zip")
    return path


OutZip = Annotated[Path, Argument(metavar="OUT.zip", callback=_zip_path)]


def _refuse_in_designers_game(command: str) -> None:
    if designers_game():
        raise GameError(f"`{command}` needs Quadhop's own tiles and levels, which this game does not hold")


@app.callback(invoke_without_command=True)
def game(
    context: Context,
    version: Annotated[bool, Option("--version", help="Print Quadhop's version.")] = False,
) -> None:
    """Quadhop, a platformer made of Tiled maps. With no command, starts the game."""
    if version:
        say(f"quadhop {atlas_core.__version__}")
        raise Exit
    context.with_resource(guarding_inputs())
    if context.invoked_subcommand is None:
        start_main_game()


@app.command()
def play(
    level: Annotated[str, Argument(metavar="LEVEL|CAMPAIGN", help="A level's id, a map, a folder or a zip.")],
    watch: Watch = False,
    at: Annotated[
        int | None, Option(metavar="OBJECT_ID", parser=_object_id, help="Start at this object.")
    ] = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Save the run as a replay.")] = None,
    scene: Annotated[
        str | None, Option(metavar="ID", help="Show this scene of the campaign in a loop.")
    ] = None,
) -> None:
    """Play one level, or a campaign from where you left it."""
    found = find(level)
    if not isinstance(found, Campaign):
        if scene is not None:
            raise BadParameter("--scene is for a campaign, not one level")
        if campaign := campaign_with_map(found):
            start_game(campaign, at="map")
        else:
            play_level(found, at, record, watch)
    elif watch or at is not None or record:
        raise BadParameter("--watch, --at and --record are for one level, not a campaign")
    elif scene is not None:
        play_scene(found, scene)
    else:
        start_game(found, at="level")


@app.command()
def view(map_: Map, watch: Watch = False) -> None:
    """Pan and zoom any Tiled map or world."""
    from game.opengl import need_display
    from game.tools.view.scene import Scene

    path = find_level(map_).absolute()  # the working directory may be replaced while it is watched
    scene = Scene(path)
    need_display()
    from game.tools.view.viewer import Viewer

    Viewer(path, scene, watch).run()


@app.command()
def levels(
    as_json: Json = False,
    campaign: Annotated[str | None, Argument(metavar="[CAMPAIGN]", help=_CAMPAIGN_HELP)] = None,
) -> None:
    """List a campaign, by default the game's own, with your progress."""
    from game.tools.listing import as_table, level_rows

    rows = level_rows(find_campaign(campaign) if campaign else main_campaign())
    say(json.dumps(rows, indent=1) if as_json else as_table(rows))
    if not campaign and not as_json and Path(MANIFEST).exists():
        say("These are the game's own. `quadhop levels .` lists this folder's.", sys.stderr)


@app.command()
def replay(
    level: Level,
    file: Annotated[Path | None, Argument(help="By default the level's own replay.")] = None,
    as_json: Json = False,
    gif: Annotated[Path | None, Option(metavar="OUT", help="Save the run as a GIF.")] = None,
    screenshot: Annotated[Path | None, Option(metavar="OUT", help="Save its end as a PNG.")] = None,
) -> None:
    """Play recorded input without a window. The exit status is 0 only if it finishes the level."""
    from game.tools.view.playback import last_frame, save_gif
    from game.tools.view.render import save_png

    entry, _ = locate_level(find_level(level))
    file = file or replay_beside(entry.path)
    if file == replay_beside(entry.path) and not file.exists():
        entry.load()  # a fault in the level is the likelier cause
        cause = "file not found; `quadhop check --save` makes a level's replay"
        raise AssetError(file, cause, kind=ErrorKind.MISSING_FILE)
    inputs, start, rules = read_replay(file)
    loaded = entry.as_played_under(rules).load(rules)
    refuse_unwritable(gif, screenshot)
    end = play_back(loaded.level, inputs, start)
    if gif:
        save_gif(loaded, inputs, start, gif)
    if screenshot:
        save_png(last_frame(loaded, inputs, start), screenshot)
    if as_json:
        x, y = loaded.to_map(end.middle_x, end.feet)
        feet = {"x": round(x), "y": round(y)}
        say(json.dumps({"finished": end.finished, "ticks": end.tick, "deaths": end.deaths} | feet))
    else:
        say(f"{'finished' if end.finished else 'not finished'}: {end.tick} ticks, {end.deaths} deaths")
    raise Exit(0 if end.finished else 1)


def _rectangle(text: str) -> tuple[float, float, float, float]:
    try:
        x, y, width, height = (float(part) for part in text.split(","))
        if width > 0 and height > 0 and all(abs(value) < 1e12 for value in (x, y, width, height)):
            return x, y, width, height
    except ValueError:
        pass
    raise BadParameter("expected X,Y,W,H with W and H above zero", param_hint="--view")


def _finite(value: float | None) -> float | None:
    if value is not None and not isfinite(value):
        raise BadParameter("expected a number")
    return value


@app.command()
def render(
    map_: Map,
    out: Annotated[Path, Argument(metavar="OUT.png")],
    view: Annotated[str | None, Option(metavar="X,Y,W,H", help="A rectangle of Tiled's pixels.")] = None,
    zoom: Annotated[float, Option(metavar="Z", min=0.001, max=1000, callback=_finite)] = 1,
    time: Annotated[float, Option(metavar="MS", min=0, callback=_finite, help="Of animations.")] = 0,
) -> None:
    """Draw a map as tmxrasterizer does, or with --view as a camera sees it."""
    from game.tools.view import render as tool

    if out.suffix.lower() != ".png":
        raise BadParameter("the picture must be named NAME.png", param_hint="OUT.png")
    tool.save_png(tool.render(find_level(map_), _rectangle(view) if view else None, zoom, time, out=out), out)


@app.command()
def check(
    levels: Annotated[list[str], Argument(metavar="LEVEL...", help="Levels' ids, maps, folders or zips.")],
    as_json: Json = False,
    seconds: Annotated[
        float, Option(min=0, callback=_finite, help="The search's time for each level.")
    ] = 100,
    save: Annotated[bool, Option("--save", help="Keep the way to the exit as the level's replay.")] = False,
    dash: Annotated[bool, Option(help="Let the search dash.")] = True,
    without: Annotated[
        list[str] | None,
        Option(metavar="CLASS", help="Search without the objects of this class, or without this ability."),
    ] = None,
    difficulty: Annotated[
        bool, Option("--difficulty", help="Report the fewest ticks within which a press must fall.")
    ] = False,
) -> None:
    """Find mistakes, and prove each exit, and a way out from each gem, checkpoint and one-way portal."""
    from game.tools.check import check as tool
    from game.tools.check.report.level_check import Options

    left_out = list(without or ())
    if not dash:
        left_out.append("dash")
    reports = []
    options = Options(seconds, save, difficulty)
    subjects = [find(level) for level in levels]
    subjects = [(campaign_with_map(each) or each) if isinstance(each, Path) else each for each in subjects]
    checking = tool.check_all(subjects, options, left_out)
    try:
        with closing(checking):
            for report in checking:
                reports.append(report)
                if not as_json:
                    say(report)
    except tool.CannotLeaveOutError as error:
        raise BadParameter(str(error), param_hint="--without") from error
    if as_json:
        say(json.dumps([report.as_json() for report in reports], indent=1))
    raise Exit(0 if all(report.passed for report in reports) else 1)


@app.command()
def new(folder: Folder) -> None:
    """Make a campaign to design in, or add what a folder lacks and refresh its Tiled project."""
    from game.tools.design.new import new_project

    _refuse_in_designers_game("new")
    changes = new_project(folder)
    say(f"Files added: {changes.added:,}.")
    if changes.refreshed:
        say(f"Refreshed, with your own changes kept: {', '.join(path.name for path in changes.refreshed)}.")
    say(f"Open {folder / changes.project.name} in Tiled, and press F5 to play.")


@app.command()
def pack(
    folder: Folder,
    out: Annotated[Path, Argument(metavar="OUT.plist")],
    trim: Annotated[bool, Option(help="Drop transparent borders.")] = True,
    rotate: Annotated[bool, Option(help="Lay tall pictures on their side.")] = True,
    padding: Annotated[int, Option(min=0, max=15, help="Clear pixels between pictures.")] = 0,
    extrude: Annotated[int, Option(min=0, max=15, help="Copies of each picture's edges.")] = 1,
    max_size: Annotated[int, Option(min=32, max=8192, help="The longest side of a page.")] = 4096,
) -> None:
    """Pack loose images into a cocos2d plist. Frames are named by their paths below DIR."""
    from game.tools.progress import tracked

    options = PackOptions(trim=trim, rotate=rotate, padding=padding, extrude=extrude, max_size=max_size)
    frames = atlas_core.pack(folder, out, options, progress=lambda files: tracked(files, "Packing"))
    pages = dict.fromkeys(frame.texture for frame in frames.values())
    sizes = ", ".join(f"{page.width}×{page.height}" for page in pages)
    say(f"{out}: {len(frames)} frames on {sizes}")


@app.command()
def unpack(file: Path, folder: Folder) -> None:
    """Restore each frame of an atlas as a PNG under its name, or a texture file as one PNG."""
    say(f"{folder}: {len(atlas_core.unpack(file, folder))} pictures")


@app.command()
def bench(
    map_: Annotated[
        list[str] | None, Argument(metavar="[MAP]...", help="Measure these maps instead.")
    ] = None,
    scene: Annotated[list[str] | None, Option(metavar="NAME", help="Only these, such as 'level-*'.")] = None,
    peers: Annotated[bool, Option("--peers", help="Measure arcade and pyscroll too.")] = False,
    frames: Annotated[int | None, Option(min=1, max=100_000, help="Frames of each scene.")] = None,
    as_json: Json = False,
    plot: Annotated[Path | None, Option(metavar="OUT.png", help="Plot the frame times.")] = None,
    min_fps: Annotated[
        float | None, Option(metavar="N", min=0, callback=_finite, help="Fail below this mean.")
    ] = None,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Fail if slower than this --json.")] = None,
    loads: Annotated[
        int, Option(metavar="N", min=1, max=100, help="Time a load in this many new processes.")
    ] = 3,
) -> None:
    """Measure load and frame times at 1280×720, off-screen."""
    from game.tools.bench import report, runner, scenes
    from game.tools.bench.plot import plot as plotted
    from game.tools.bench.result import Result, Unmeasured
    from game.tools.view.render import save_png

    if not map_:
        _refuse_in_designers_game("bench")
    chosen = list(scenes.of_maps(map_)) if map_ else scenes.standard_scenes()
    if scene:
        names = [candidate.name for candidate in chosen]
        if not all(fnmatch.filter(names, pattern) for pattern in scene):
            raise BadParameter(f"expected one of {', '.join(names)}", param_hint="--scene")
        wanted = {name for pattern in scene for name in fnmatch.filter(names, pattern)}
        chosen = [candidate for candidate in chosen if candidate.name in wanted]
    before = report.read_baseline(baseline) if baseline else {}
    if plot and map_:
        for path in dict.fromkeys(measured.path for measured in chosen):
            note_inputs(open_map(Path(path)).files)  # otherwise only the workers read them
    elif plot:
        note_inputs(file for entry in own_campaign().entries for file in entry.load().files)
    refuse_unwritable(plot)
    outcomes = list(runner.run(chosen, peers, frames, loads))
    results = [outcome for outcome in outcomes if isinstance(outcome, Result)]
    unmeasured = [outcome for outcome in outcomes if isinstance(outcome, Unmeasured)]
    faults = [str(outcome) for outcome in unmeasured if outcome.is_fault]
    if faults and not results:
        raise GameError("; ".join(faults))
    say((report.as_json if as_json else report.table)(results, unmeasured))
    if plot and results:
        save_png(plotted(results), plot)
    failures = [*faults, *report.too_slow(results, min_fps or 0)]
    if baseline:
        failures += report.regressions(results, before)
    if failures:
        raise GameError("; ".join(failures))


@app.command()
def share(folder: Annotated[Path, Argument(metavar="FOLDER")], out: OutZip) -> None:
    """Put a campaign in one zip, with everything that its maps use and nothing else."""
    from game.tools.design import share as tool

    campaign = open_campaign(folder)
    size = tool.share(campaign, out)
    description = _describe(campaign, campaign.manifest.id)
    say(f"{out}: {description}, {size / 1000:,.0f} KB. A friend adds it with `quadhop add`.")


@app.command()
def export(
    campaign: Annotated[
        str, Argument(metavar="CAMPAIGN", help=f"{_CAMPAIGN_HELP} Quadhop's own is `levels`.")
    ],
    out: OutZip,
    runtime: Annotated[
        Path | None,
        Option(metavar="ZIP", help="Take the program from this export, which may be for another system."),
    ] = None,
) -> None:
    """Make a game that needs no Python: a zip that a friend unpacks and starts with a double click."""
    from game.tools.export import export as tool

    found = find_campaign(campaign)
    program, size = tool.export(found, out, runtime)
    description = _describe(found, found.manifest.id)
    say(f"{out}: {description}, {size / 1e6:,.0f} MB. A friend unpacks it, and starts {program}.")


@app.command()
def add(campaign: Annotated[Path, Argument(metavar="CAMPAIGN", help="A folder or a zip.")]) -> None:
    """Put a copy of a campaign in the game's menu. It updates an earlier version; progress is kept."""
    addition = installed.add(campaign)
    for entry in addition.campaign.entries:
        if entry.summary.fault:
            warn(f"level {entry.id} is broken: {entry.summary.fault}")
    description = _describe(addition.campaign, addition.campaign.local_id)
    say(f"{addition.verb} {description}. It is under Campaigns in the game's menu.")
    for note in addition.notes:
        say(note)


def _describe(campaign: Campaign, campaign_id: str) -> str:
    count = len(campaign.entries)
    return f"{campaign.manifest.title} (id {campaign_id}), {count} level{'s' if count > 1 else ''}"


def main() -> None:
    run(lambda: app(prog_name=designers_game() or "quadhop"))
