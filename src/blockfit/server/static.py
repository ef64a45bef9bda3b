"""Serves the rendered site from memory."""

import gzip
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response

from blockfit.web.site import NOT_FOUND, Site

# Not `mimetypes`: on Windows it reads the registry, which may call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# A worker has a policy of its own. Safari 15 compiles WebAssembly only under `unsafe-eval`; this one can reach nothing.
_WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'"
# For a page that states the rest of its policy itself.
_OWN_POLICY = {"content-security-policy": "frame-ancestors 'none'"}


def site_routes(site: Site) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    compressed = {path: gzip.compress(body, mtime=0) for path, body in site.files.items()}

    async def serve(request: Request) -> Response:
        path = request.scope["path"][1:] or "index.html"
        headers = {
            "etag": f'W/"{site.version}"',
            "vary": "accept-encoding",
            "cache-control": "max-age=31536000, immutable" if path.startswith("v/") else "no-cache",
        }
        if path.endswith("/worker.js"):
            headers["content-security-policy"] = _WORKER_POLICY
        if path == NOT_FOUND:
            headers |= _OWN_POLICY
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        body = site.files[path]
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["content-encoding"] = compressed[path], "gzip"
        return Response(body, headers=headers, media_type=_TYPES[PurePosixPath(path).suffix])

    async def recover(_: Request) -> Response:
        return Response(site.files[NOT_FOUND], 404, _OWN_POLICY, "text/html")

    # A link whose `#` was percent-encoded, once or more.
    for start in ("#", "%23", "%2523", "index.html#"):
        router.add_route(f"/{start}{{rest:path}}", recover, methods=["GET"])
    for path in ("", *site.files):
        router.add_route(f"/{path}", serve, methods=["GET"])
    return router
