"""What stands before every route: security headers, and limits on rate and body size."""

import math
import time
from functools import partial
from urllib.parse import urlsplit

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blockfit.server.errors import RefusedError
from blockfit.server.settings import Settings


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings, content_policy: str) -> None:
        self._app = app
        self._settings = settings
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._any_request = RateLimitItemPerMinute(settings.requests_per_minute)
        self._new_group = RateLimitItemPerHour(settings.groups_per_hour)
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
        too_large = partial(
            RefusedError, 413, "too-large", f"the request is larger than the limit of {limit:,} bytes", limit=limit
        )
        received = 0

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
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
        client = scope["client"][0] if scope.get("client") else ""
        allowances: list[tuple[RateLimitItem, str]] = [(self._any_request, "requests a minute")]
        if (scope["method"], scope["path"]) == ("POST", "/api/groups"):
            allowances.append((self._new_group, "new groups an hour"))
        for allowance, unit in allowances:
            if not self._limiter.hit(allowance, client):
                reset = self._limiter.get_window_stats(allowance, client).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                detail = f"this address is over the limit of {allowance.amount} {unit}; wait {wait} s"
                return RefusedError(
                    429, "too-many-requests", detail, limit=allowance.amount, headers={"retry-after": str(wait)}
                ).response()
        return None
