"""Reads settings from the environment, strictly. An empty variable counts as one not set."""

import difflib
import os
import re
import ssl
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import dj_database_url
import idna
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import EmailValidator, URLValidator
from dotenv.parser import parse_stream

T = TypeVar("T")

SECONDS_IN = {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "hour": 3600, "day": 86400}
HOST_NAME = re.compile(r"\*|\.?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")
ENGINES = ("django.db.backends.postgresql", "django.db.backends.sqlite3")
NAMES = [
    "DATABASE_URL",
    "HARU_ALLOWED_HOSTS",
    "HARU_CONTACT",
    "HARU_DATA_DIR",
    "HARU_DAYS_TABLE",
    "HARU_ENV_FILE",
    "HARU_HTTPS",
    "HARU_KEEP_DAYS",
    "HARU_OPERATOR",
    "HARU_RATE_LIMIT",
    "HARU_REQUIRE_VOLUME",
    "HARU_SECRET_KEY",
    "HARU_TRUSTED_PROXIES",
    "PORT",
]
QUOTES = "'\"‘’“”"
# Hosts put these in their addresses for other languages' drivers. libpq would refuse them.
OTHER_DRIVERS_OPTIONS = {
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "statement_cache_size",
    "supa",
    "uselibpqcompat",
}


def text_of(name: str) -> str:
    return os.environ.get(name, "").strip()


def read(name: str, parse: Callable[[str], T], default: T) -> T:
    """The variable's value. A parser's ValueError says what it expects, and quotes no secret."""
    text = text_of(name)
    try:
        if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
            raise ValueError("take its quotes off, which `docker run --env-file` passes on")
        return parse(text) if text else default
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} cannot be read: {error}.") from None


def point_out_misspelt_names() -> None:
    """It does not stop the start, since Kubernetes makes such variables for a service `haru`."""
    for name in sorted(os.environ.keys() - NAMES):
        is_ours = name.upper().startswith("HARU_")
        close = difflib.get_close_matches(name.upper(), NAMES, 1, 0.7 if is_ours else 0.8)
        # Another program's, such as TEST_DATABASE_URL, has a whole name of ours in it.
        is_missed = any(each not in name and each not in os.environ for each in close)
        if is_ours or is_missed:
            guess = f" Did you mean {close[0]}?" if close else ""
            print(f"{name} is not a setting, and is ignored.{guess}", file=sys.stderr)


def trust_the_systems_certificates() -> None:
    """For `sslrootcert=system`: psycopg's own OpenSSL looks for them where it was built."""
    found = ssl.get_default_verify_paths()
    for name, place in {"SSL_CERT_FILE": found.cafile, "SSL_CERT_DIR": found.capath}.items():
        if place:
            os.environ.setdefault(name, place)


def load_file(file: Path | None) -> None:
    """Takes in the `NAME=value` lines that the environment does not overrule.

    Nothing in a value is expanded. A shell that read the file would drop one with `&` in it.
    """
    if file is None:
        return
    try:
        with file.open(encoding="utf-8-sig") as lines:
            bindings = list(parse_stream(lines))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", "it is not in UTF-8")
        raise ImproperlyConfigured(f"HARU_ENV_FILE ({file}) cannot be read: {cause}.") from None
    values = {}
    for name, value, (text, first_line), is_garbled in bindings:
        if is_garbled or (name and (value is None or not name.isidentifier())) or "\0" in text:
            line = first_line + text.removesuffix(text.lstrip()).count("\n")
            raise ImproperlyConfigured(
                f"HARU_ENV_FILE ({file}) cannot be read: line {line} is not NAME='value'."
            )
        if name and name not in os.environ:
            values[name] = value or ""
    os.environ.update(values)


def port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise ValueError(f"expected a number from 0 to 65535, not {text!r}")
    return int(text)


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(f"expected a whole number, 0 or more, not {text!r}")
    return int(text)


def days(text: str) -> int | None:
    """None for `off`. 0 is refused, since some would mean "for good" by it and some "at once"."""
    if text.lower() == "off":
        return None
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) == 0:
        raise ValueError(f"expected off, or a number of days from 1 to 99999, not {text!r}")
    return int(text)


def one_line(text: str) -> str:
    try:
        text.encode()
    except UnicodeError:
        raise ValueError("expected text in UTF-8") from None
    return " ".join(text.split())


def contact(text: str) -> str:
    """An e-mail address, or a web address with its scheme."""
    address = re.sub("(?i)^mailto:", "", one_line(text))
    if "@" in address and "/" not in address:
        validate: Callable[[str], None] = EmailValidator()
    else:
        validate = URLValidator(["https", "http"])
        address = address if "://" in address else f"https://{address}"
    try:
        validate(address)
    except ValidationError:
        raise ValueError(f"expected an e-mail address or a web address, not {text!r}") from None
    return address


def switch(text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise ValueError(f"expected on or off, not {text!r}")
    return text.lower() == "on"


def rate(text: str) -> tuple[int, int] | None:
    """So many, in so many seconds; None for `off`."""
    if text.lower() == "off":
        return None
    match = re.fullmatch("([1-9][0-9]{0,8})/([a-z]+)", text.lower())
    if not match or match[2] not in SECONDS_IN:
        raise ValueError(f"expected off, or a rate like 60/min (sec, min, hour, day), not {text!r}")
    return int(match[1]), SECONDS_IN[match[2]]


def host_names(text: str) -> list[str]:
    names = [in_ascii(name.strip().lower()) for name in text.split(",") if name.strip()]
    if not names or not all(HOST_NAME.fullmatch(name) for name in names):
        raise ValueError(f"expected host names with commas and no scheme or port, not {text!r}")
    return names


def in_ascii(name: str) -> str:
    """As a browser sends it: `하루.한국` is `xn--2s2b133c.xn--3e0b707e`."""
    if name.isascii():
        return name
    try:
        return "." * name.startswith(".") + idna.encode(name.removeprefix("."), uts46=True).decode()
    except idna.IDNAError:
        return name


def path(text: str) -> Path:
    if text.startswith(("$", *QUOTES)):
        raise ValueError(f"expected a path without quotes or variables, not {text}")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path's raises on `~nobody`)


def existing_file(text: str) -> Path:
    if not os.path.isfile(path(text)):  # noqa: PTH113 (Path's raises where it may not look)
        raise ValueError(f"there is no file {path(text)}")
    return path(text)


def database(text: str) -> dict[str, Any]:
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(text))
    except ValueError:
        config = {}
    # SQLite can keep a database in memory, where the next start would not find it.
    is_fleeting = config.get("NAME", "").startswith((":memory:", "file:"))
    if config.get("ENGINE") not in ENGINES or not config["NAME"] or is_fleeting:
        raise ValueError(
            "expected postgres://USER:PASSWORD@HOST:PORT/NAME, with each part percent-encoded"
        )
    if config["ENGINE"].endswith("sqlite3"):
        if unknown := config.get("OPTIONS", {}).keys() - {"timeout"}:
            raise ValueError(f"SQLite takes no option {min(unknown)!r}")
        config["NAME"] = str(path(config["NAME"]))
    elif "OPTIONS" in config:
        config["OPTIONS"] = for_libpq(config["OPTIONS"])
    return config


def for_libpq(given: dict[str, Any]) -> dict[str, Any]:
    options = {name: value for name, value in given.items() if name not in OTHER_DRIVERS_OPTIONS}
    if options.get("schema") == "public":  # which is PostgreSQL's default
        del options["schema"]
    if options.get("ssl") in (True, "require"):
        del options["ssl"]
        options.setdefault("sslmode", "require")
    has_own_roots = "PGSSLROOTCERT" in os.environ or os.path.exists(  # noqa: PTH110 (as above)
        path("~/.postgresql/root.crt")
    )
    if options.get("sslmode") == "verify-full" and not has_own_roots:
        options.setdefault("sslrootcert", "system")
    return options
