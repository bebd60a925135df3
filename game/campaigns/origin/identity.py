"""Telling apart campaigns that have one id, so that each has its own progress and its own added copy.

The first campaign with an id is stored under that id, and later ones under `ID~2`, `ID~3` and so on.
A claim, which is a small file in the player's folder, describes the campaign that holds each of these local ids.
"""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from pathlib import Path

from msgspec import ValidationError, convert

from atlas_core import AssetError
from atlas_core.files import read_bytes, read_json, unguarded, write_files
from game.campaigns.manifest.manifest import MANIFEST, MANIFEST_NAMES, Manifest, manifest_text, read_manifest
from game.campaigns.origin.origin import Origin, SandboxedFolder
from game.paths import EXPORTED_CAMPAIGN, user_folder

_HEADER = {"format": "quadhop-claim", "version": 1}
_MOST_WITH_ONE_ID = 100


@dataclass(frozen=True)
class Claim:
    """What is remembered of the campaign that holds a local id. The fields are the file's keys."""

    title: str
    author: str
    source: str  # the folder or zip in which it was first seen
    id_is_chosen: bool  # False if the id is only the name of a folder or a zip
    levels: dict[str, str]  # the digest of each level's file, by its id

    def has_source_of(self, other: "Claim") -> bool:
        """Say whether both come from one folder or zip, and another campaign has not taken its place there."""
        if self.source != other.source or (self.title != other.title and self._has_other_author(other)):
            return False
        if self.source.lower().endswith(".zip"):  # downloads with one name replace each other
            return self.title == other.title and self._shares_most_levels(other)
        return bool(self.levels.keys() & other.levels.keys())

    def resembles(self, other: "Claim") -> bool:
        """Say whether two campaigns with one id, from different places, are versions of each other."""
        if self.title != other.title or self._has_other_author(other):
            return False
        if self.id_is_chosen and other.id_is_chosen:
            return True
        return self._shares_most_levels(other) and any(
            other.levels.get(level) == digest for level, digest in self.levels.items()
        )

    def _has_other_author(self, other: "Claim") -> bool:
        return bool(self.author and other.author and self.author != other.author)

    def _shares_most_levels(self, other: "Claim") -> bool:
        """Say whether most of the smaller campaign's level ids are in the other too."""
        return 2 * len(self.levels.keys() & other.levels.keys()) > min(len(self.levels), len(other.levels))


def added_folder() -> Path:
    """Return the folder that holds a copy of each added campaign."""
    return user_folder().absolute() / "campaigns"


def storage_name(local_id: str) -> str:
    """Return a local id as a file's name that every system takes."""
    readable = re.sub(r"[^a-z0-9]+", "-", local_id.lower())[:40].strip("-") or "campaign"
    return f"{readable}-{sha256(local_id.encode(errors='replace')).hexdigest()[:8]}"


@unguarded()
def claim_local_id(
    manifest: Manifest, origin: Origin, takes_saves: bool = False, read_only: bool = False
) -> str:
    """Return the id under which this campaign is stored, and unless `read_only`, record that it holds that id.

    A save that no campaign has claimed is shown to each one with its id, until one of them `takes_saves`.
    """
    claims, free_id = _claims_on(manifest)
    for local_id in (*claims, free_id):
        if manifest.path.resolve().is_relative_to((added_folder() / storage_name(local_id)).resolve()):
            return local_id
    mine = _describe(manifest, origin)
    matches = [held_id for held_id, claim in claims.items() if claim.has_source_of(mine)]
    matches += [held_id for held_id, claim in claims.items() if claim.resembles(mine)]
    local_id = matches[0] if matches else free_id
    # An exported game has a player's folder to itself, so every version of it keeps the same saves.
    if manifest.path.is_relative_to(EXPORTED_CAMPAIGN):
        local_id = manifest.id
    if read_only:
        return local_id
    known = claims.get(local_id)
    if known and known.source != mine.source and os.path.lexists(known.source):
        # The claim stays with the original, or a copy that is retitled later would take its progress away.
        mine = replace(mine, source=known.source) if takes_saves else known
    has_saves = any((user_folder() / "saves").glob(f"{storage_name(local_id)}*.json"))
    if mine != known and (known or takes_saves or not has_saves):
        with suppress(AssetError):  # no progress can be saved there either, and that is reported
            write_files({_claim_file(local_id): json.dumps(_HEADER | asdict(mine), indent=1).encode()})
    return local_id


def _claim_file(local_id: str) -> Path:
    return user_folder() / "claims" / f"{storage_name(local_id)}.json"


def _claims_on(manifest: Manifest) -> tuple[dict[str, Claim], str]:
    """Return the claims by local id, and the first local id that has none."""
    local_ids = [manifest.id, *(f"{manifest.id}~{number}" for number in range(2, _MOST_WITH_ONE_ID + 1))]
    # The player may have deleted any of them, so the numbers in use can have gaps.
    in_use = {path.stem for folder in (added_folder(), _claim_file("").parent) for path in folder.glob("*")}
    claims = {}
    for local_id in (local_id for local_id in local_ids if storage_name(local_id) in in_use):
        if claim := _stored_claim(local_id) or _claim_of_added_copy(local_id):
            claims[local_id] = claim
    if len(claims) == len(local_ids):
        cause = f"{len(claims)} other campaigns have its id; give it another in {MANIFEST}"
        raise AssetError(manifest.path.parent, cause)
    return claims, next(local_id for local_id in local_ids if local_id not in claims)


def _stored_claim(local_id: str) -> Claim | None:
    with suppress(AssetError, ValidationError, UnicodeEncodeError):
        return convert(read_json(_claim_file(local_id)), Claim)
    return None


def _claim_of_added_copy(local_id: str) -> Claim | None:
    """Describe an added copy, which holds its id even without a claim file. Its source is then unknown."""
    origin = SandboxedFolder(added_folder() / storage_name(local_id))
    manifests = (path for path in origin.root.rglob("*") if path.name.lower() in MANIFEST_NAMES)
    if path := min(manifests, key=lambda path: len(path.parts), default=None):
        with suppress(AssetError), origin.reading():
            return replace(_describe(read_manifest(path), origin), source="")
    return None


def _describe(manifest: Manifest, origin: Origin) -> Claim:
    levels = {}
    for path in (path for land in manifest.lands for path in land.levels):
        with suppress(AssetError):  # a missing level says nothing of which campaign this is
            levels[path.stem] = sha256(read_bytes(path)).hexdigest()[:16]
    source = origin.name if isinstance(origin, SandboxedFolder) else manifest.path.parent
    return Claim(manifest.title, manifest.author, os.path.realpath(source), _id_is_chosen(manifest), levels)


def _id_is_chosen(manifest: Manifest) -> bool:
    """Say whether the designer chose the id. The manifest that `share` or `add` writes does not count."""
    if manifest.id != manifest.title or len(manifest.lands) > 1:
        return True
    with suppress(AssetError):
        heading = manifest_text(manifest).encode(errors="replace").splitlines()[:4]
        return read_bytes(manifest.path).splitlines()[:4] != heading
    return False
