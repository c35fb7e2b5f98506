"""Build the site, and perhaps serve it."""

import json
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from base64 import b64encode
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site_build import engine, page_types
from scripts.site_build.places import ROOT, SITE, WEB, digest, files_in, run, unless_current

_PAGE = ("src", "public", "index.html", "vite.config.ts")


def _list_for_offline() -> None:
    """Give the service worker every file's hash, so that it takes a version whole or not at all."""
    worker = SITE / "service-worker.js"
    files = [path for path in files_in(SITE) if path != worker]
    hashes = {
        path.relative_to(SITE).as_posix(): "sha256-"
        + b64encode(sha256(path.read_bytes()).digest()).decode()
        for path in files
    }
    release = json.dumps({"version": digest(files), "files": hashes})
    worker.write_text(f"const RELEASE = {release};\n{worker.read_text('utf-8')}", "utf-8")


def _assemble() -> None:
    page_types.build()
    run("npx", "vite", "build", "--logLevel", "warn")
    shutil.copytree(engine.ENGINE, SITE / page_types.engine_folder())
    _list_for_offline()


def build() -> None:
    packages = [WEB / "package.json", WEB / "package-lock.json"]
    install = partial(run, "npm", "ci", "--ignore-scripts", "--loglevel=error")
    unless_current(WEB / "node_modules", packages, install)
    engine.build()
    page = [path for path in files_in(*map(WEB.joinpath, _PAGE)) if "generated" not in path.parts]
    unless_current(SITE, [*page, *files_in(engine.ENGINE, Path(__file__).parent)], _assemble)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(port: int) -> None:
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=SITE)) as server:
        print(f"Serving at http://127.0.0.1:{server.server_port}/ until Ctrl-C.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def main() -> int:
    parser = ArgumentParser("scripts/site", description="Build the web site into site/.")
    parser.add_argument("--serve", type=int, metavar="PORT", help="then serve it on loopback")
    port = parser.parse_args().serve
    try:
        build()
    except subprocess.CalledProcessError as error:
        print(f"The site wasn't built: {Path(error.cmd[0]).name} failed.", file=sys.stderr)
        return 2
    if port is None:
        print(f"The site is in {SITE.relative_to(ROOT)}/.")
        return 0
    try:
        serve(port)
    except (OSError, OverflowError) as error:
        print(f"Port {port} can't be used: {getattr(error, 'strerror', error)}.", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
