"""A program that measures one scene on one engine, and prints the result as JSON. runner.py starts it."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial

from atlas_core import AssetError
from game.errors import GameError
from game.tools.bench import editing, engines, peers, programs, startup
from game.tools.bench.meter import Meter
from game.tools.bench.scenes import CACHED, OURS, PEERS, READY, Scene

_ENGINES: dict[tuple[str, str], Callable[[Scene, Meter], engines.Frames]] = {
    ("map", OURS): engines.draw_map,
    ("map", CACHED): partial(engines.draw_map, cached=True),
    ("map", "arcade"): peers.arcade_map,
    ("map", "pyscroll"): peers.pyscroll_map,
    ("scroll", CACHED): partial(engines.draw_map, cached=True),
    ("scroll", "pyscroll"): peers.pyscroll_map,
    ("drop-in", OURS): partial(programs.drop_in, ours=True),
    ("drop-in", "arcade"): partial(programs.drop_in, ours=False),
    ("minimap", OURS): engines.minimap,
    ("stubbed", OURS): engines.stubbed_map,
    ("stubbed", "arcade"): peers.arcade_stubbed,
    ("sprites", OURS): engines.move_sprites,
    ("sprites", "arcade"): peers.arcade_sprites,
    ("physics", OURS): partial(programs.physics, ours=True),
    ("physics", "arcade"): partial(programs.physics, ours=False),
    ("objects", OURS): programs.move_objects,
    ("objects", "arcade"): programs.arcade_objects,
    ("cells", OURS): programs.write_cells,
    ("cells", "arcade"): programs.arcade_cells,
    ("replay", OURS): engines.play_replay,
    ("save", OURS): editing.save_map,
    ("terrain", OURS): editing.paint_terrain,
    ("colors", OURS): editing.color_cells,
    ("pack", OURS): engines.pack_sprites,
    ("reload", OURS): engines.save_and_reload,
    ("world", OURS): engines.load_each_map,
    ("stream", OURS): programs.cross_world,
    ("startup", OURS): partial(startup.launch, engine=OURS),
    ("startup", "arcade"): partial(startup.launch, engine="arcade"),
}


def _turns() -> Iterator[int | None]:
    """Yield each number of frames that the runner asks for, and tell it when we are ready for the next."""
    print(READY, flush=True)
    for line in sys.stdin:
        yield json.loads(line)
        print(READY, flush=True)


def main() -> None:
    fields, engine = json.loads(sys.argv[1])
    scene, meter = Scene(**fields), Meter()
    try:
        result = meter.measure(scene, engine, _ENGINES[scene.kind, engine](scene, meter), _turns())
    except (AssetError, GameError) as error:
        sys.exit(str(error))
    except Exception as error:  # a peer refuses a map with any type, and the runner shows one line
        if engine not in PEERS:
            raise
        sys.exit(" ".join(f"{type(error).__name__}: {error}".split()))
    print(json.dumps(asdict(result)))


if __name__ == "__main__":
    main()
