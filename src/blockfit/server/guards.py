"""What stands before every route: security headers, and limits on rate and body size."""

import math
import time
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blockfit.server.errors import RefusedError
from blockfit.server.groups import progress
from blockfit.server.log import warn_now_and_then
from blockfit.server.settings import MEGABYTE, Settings


def _client_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _is_progress(scope: Scope) -> bool:
    return bool(scope["method"] in ("PUT", "PATCH") and scope["path"].startswith("/api/progress/"))


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings, content_policy: str) -> None:
        self._app = app
        self._settings = settings
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._any_request: RateLimitItem = RateLimitItemPerMinute(settings.requests_per_minute)
        self._new_group = RateLimitItemPerHour(settings.groups_per_hour)
        self._progress_bytes = RateLimitItemPerHour(settings.progress_per_hour * MEGABYTE)
        self._headers = {
            "content-security-policy": f"{content_policy}; frame-ancestors 'none'",
            "x-content-type-options": "nosniff",
            "x-frame-options": "DENY",
            "referrer-policy": "no-referrer",
            "cross-origin-resource-policy": "same-origin",
            "permissions-policy": "camera=(), microphone=(), geolocation=()",
            "cache-control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit = self._settings.max_body
        too_large: Callable[[], RefusedError] = partial(
            RefusedError, 413, "too-large", f"the request is larger than the limit of {limit:,} bytes", limit=limit
        )
        if _is_progress(scope):
            limit, too_large = progress.MAX_BODY_BYTES, progress.part_too_large
        received = 0

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
                # Only now, so that someone without a token cannot use up the allowance of their whole address.
                if _is_progress(scope) and message["status"] == HTTPStatus.OK:
                    cost = min(received, progress.MAX_PART_BYTES)
                    self._limiter.hit(self._progress_bytes, _client_of(scope), cost=cost)
            await send(message)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large()
            return message

        headers = Headers(scope=scope)
        refused = self._screen(scope, headers) if scope["path"].startswith("/api/") else None
        if int(headers.get("content-length", 0)) > limit:
            refused = too_large().response()
        return await (refused or self._app)(scope, receive_within_limit, send_with_headers)

    def _is_from_another_site(self, headers: Headers) -> bool:
        site, origin = headers.get("sec-fetch-site"), headers.get("origin")
        if site in ("same-origin", "cross-site") or origin is None:
            return site == "cross-site"
        # Over plain HTTP, browsers send only `Origin`. A proxy may have rewritten `Host`.
        announced = (urlsplit(url).netloc for url in (self._settings.public_url, self._settings.lan_url) if url)
        ours = {host.lower() for host in (headers.get("host"), headers.get("x-forwarded-host"), *announced) if host}
        return origin.partition("://")[2].lower() not in ours

    def _screen(self, scope: Scope, headers: Headers) -> Response | None:
        # Any web page can make a visitor's browser post to a server on their own computer.
        if scope["method"] not in ("GET", "HEAD") and self._is_from_another_site(headers):
            return RefusedError(403, "cross-site", "requests from other sites are not accepted").response()
        client = _client_of(scope)
        # Each is an allowance, what this request takes from it, and the limit as the host set it.
        settings = self._settings
        charges = [(self._any_request, 1, settings.requests_per_minute, "requests a minute")]
        if (scope["method"], scope["path"]) == ("POST", "/api/groups"):
            charges.append((self._new_group, 1, settings.groups_per_hour, "new groups an hour"))
        if _is_progress(scope):
            size = min(int(headers.get("content-length", progress.MAX_PART_BYTES)), progress.MAX_PART_BYTES)
            charges.append((self._progress_bytes, size, settings.progress_per_hour, "MB of progress an hour"))
        for allowance, cost, limit, unit in charges:
            charge = self._limiter.test if allowance is self._progress_bytes else self._limiter.hit
            if not charge(allowance, client, cost=cost):
                warn_now_and_then(f"An address has reached the limit of {limit} {unit}.")
                reset = self._limiter.get_window_stats(allowance, client).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                detail = f"this address is over the limit of {limit} {unit}; wait {wait} s"
                retry = {"retry-after": str(wait)}
                return RefusedError(429, "too-many-requests", detail, limit=limit, headers=retry).response()
        return None
