"""Lets django-axes count failed log-ins without storing an address or a name."""

from ipaddress import IPv6Address

from axes.handlers.proxy import AxesProxyHandler
from axes.helpers import get_cool_off
from django.contrib import admin
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac

from leaderboard.http.addresses import client_address


def disguised_address(request: HttpRequest) -> str:
    """A keyed hash of the client's address, written as an address to fit axes's column."""
    digest = salted_hmac("haru.lockout", client_address(request), algorithm="sha256").digest()
    return str(IPv6Address(b"\xfd" + digest[:15]))


def disguised_username(request: HttpRequest | None, credentials: dict[str, str] | None) -> str:
    """A short keyed hash, since what is typed as a name is at times a password."""
    typed = (credentials or {}).get("username") or ""
    return salted_hmac("haru.lockout.name", typed, algorithm="sha256").hexdigest()[:8]


def clear_own_failures(request: HttpRequest, user: AbstractBaseUser, **kwargs: object) -> None:
    """Only those under this name, or one account would give endless guesses at the others."""
    name = disguised_username(request, {"username": user.get_username()})
    AxesProxyHandler.reset_attempts(ip_address=disguised_address(request), username=name)


def locked_out(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    seconds = int(get_cool_off(request).total_seconds())
    context = admin.site.each_context(request) | {"minutes": seconds // 60}
    page = render(request, "admin/locked_out.html", context, status=429)
    page["Retry-After"] = seconds
    return page
