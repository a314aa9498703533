"""Middleware for HTTPS behind a proxy, HEAD, /healthz, a damaged database, time zones and signing in."""

import logging
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, JsonResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from campaign.damage import find_damage, known_damage
from campaign.signin import may_sign_in
from desk.health import HealthChecks
from desk.proxies import is_trusted_proxy
from desk.views.errors import damaged, hand_back, signed_out, typed_text

logger = logging.getLogger(__name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
NEVER_A_BODY = (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED)

View = Callable[[HttpRequest], HttpResponse]


@cache
def _warn_of_unknown_proxy() -> None:
    logger.warning("A proxy that XBOAT_PROXY does not name is in use. All its visitors share one rate limit.")


def forwarded_scheme(get_response: View) -> View:
    """Mark a request as HTTPS unless a trusted proxy says it was not. Xboat speaks no TLS itself."""

    def respond(request: HttpRequest) -> HttpResponse:
        is_proxy = is_trusted_proxy(request.META.get("REMOTE_ADDR", ""))
        forwarded = request.headers.get("X-Forwarded-Proto")
        if not is_proxy and "X-Forwarded-For" in request.headers:
            _warn_of_unknown_proxy()
        if settings.SECURE_SSL_REDIRECT:
            if not settings.XBOAT_PROXY or (is_proxy and forwarded != "http"):
                request.META["wsgi.url_scheme"] = "https"
            elif not is_proxy and forwarded:
                # A redirect would come back through the same proxy for ever.
                advice = f"Whoever runs the site must add {request.META.get('REMOTE_ADDR')} to XBOAT_PROXY."
                return hand_back(request, 400, "This proxy is not known", advice)
        return get_response(request)

    return respond


def head_without_body(get_response: View) -> View:
    """Answer HEAD with GET's headers alone. Django leaves that to the server, and waitress to Django."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method != "HEAD":
            return response
        # Without a length, waitress would send the closing chunk of an empty body.
        if "Content-Length" not in response and response.status_code not in NEVER_A_BODY:
            response["Content-Length"] = sum(map(len, response))
        if isinstance(response, StreamingHttpResponse):
            response.streaming_content = []
        else:
            response.content = b""
        return response

    return respond


def health_check(get_response: View) -> View:
    """Answer /healthz before the host and HTTPS checks, which a load balancer's request would fail."""
    checks = HealthChecks()

    def respond(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/healthz":
            return get_response(request)
        report = checks.report()
        return JsonResponse(
            report, status=200 if report["ok"] else 503, headers={"Cache-Control": "no-store"}
        )

    return respond


def content_security_policy(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return respond


def closed_when_damaged(get_response: View) -> View:
    """Answer every request with a 503 page while the database is damaged.

    Restoring a backup would undo any change made now, and mail providers post again after a 503.
    """

    def respond(request: HttpRequest) -> HttpResponse:
        if cause := known_damage():
            return damaged(request, cause)
        response = get_response(request)
        # This request may be the one that found it.
        if response.status_code == HTTPStatus.INTERNAL_SERVER_ERROR and (cause := find_damage()):
            return damaged(request, cause)
        return response

    return respond


def own_time_zone(get_response: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        with timezone.override(getattr(request.user, "time_zone", "UTC")):
            return get_response(request)

    return respond


class SignInRequired(LoginRequiredMiddleware):
    """Requires a sign-in for every page, and signs out anyone who may no longer sign in."""

    def process_request(self, request: HttpRequest) -> None:
        if request.user.is_authenticated and not may_sign_in(request.user):
            logout(request)

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        """Send the visitor to sign in. If they posted text, show it instead: a redirect would lose it."""
        if typed_text(request):
            return signed_out(request)
        if request.method == "POST":  # its address may be no page to come back to
            return redirect("signin")
        return super().handle_no_permission(request, view_func)
