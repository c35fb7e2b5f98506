"""What the page takes from Python: its types, and a new visitor's first screen."""

import json
import os
import tempfile
from typing import Any, get_args, get_type_hints
from unittest.mock import patch

import msgspec

from scripts.site_build.engine import ENGINE
from scripts.site_build.places import GENERATED, WORK, digest, files_in, run
from tutor.browser import overview
from tutor.browser.calls import Call, Outcome
from tutor.browser.server import Server
from tutor.handout.page import NOTICE


def _for_the_generator(schema: Any) -> Any:
    """It reads an older draft's tuples, and takes a reference with remarks for a new type."""
    if isinstance(schema, list):
        return list(map(_for_the_generator, schema))
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    found = {key: _for_the_generator(value) for key, value in schema.items()}
    return found | {"items": found.pop("prefixItems")} if "prefixItems" in found else found


def _schema() -> dict[str, Any]:
    names = [call.__name__.lower() for call in get_args(Call)]
    results = [(name, get_type_hints(getattr(Server, name))["return"]) for name in names]
    fields = [("call", Call), ("results", msgspec.defstruct("Results", results))]
    whole = msgspec.json.schema(msgspec.defstruct("Protocol", [*fields, ("outcome", Outcome)]))
    return dict(_for_the_generator(whole["$defs"].pop("Protocol") | {"$defs": whole["$defs"]}))


def engine_folder() -> str:
    return f"engine-{digest(files_in(ENGINE))}"


def build() -> None:
    GENERATED.mkdir(exist_ok=True)
    (WORK / "schema.json").write_text(json.dumps(_schema()))
    target = GENERATED / "protocol.ts"
    run("npx", "json2ts", WORK / "schema.json", target, "--no-additionalProperties")
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, GURPS_TUTOR_HOME=home):
        first = msgspec.json.encode(overview.overview()).decode()
    sizes = {path.name: path.stat().st_size for path in files_in(ENGINE)}
    (GENERATED / "built.ts").write_text(
        'import type { Overview } from "./protocol";\n'
        f"export const FIRST_OVERVIEW: Overview = {first};\n"
        f"export const LEGAL_NOTICE = {json.dumps(NOTICE)};\n"
        f"export const ENGINE_FOLDER = {json.dumps(engine_folder())};\n"
        f"export const ENGINE_SIZES = {json.dumps(sizes)};\n",
        "utf-8",
    )
