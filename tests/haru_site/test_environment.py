import os
import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from haru_site import environment as env
from tests.support.server import ROOT


@pytest.fixture
def read(monkeypatch):
    def read(parse, text):
        monkeypatch.setenv("HARU_EXAMPLE", text)
        return env.read("HARU_EXAMPLE", parse, "the default")

    return read


@pytest.mark.parametrize(
    ("parse", "text", "value"),
    [
        (env.count, " 2 ", 2),
        (env.count, "0", 0),
        (env.count, "", "the default"),
        (env.switch, "ON", True),
        (env.switch, "off", False),
        (env.rate, "60/min", (60, 60)),
        (env.rate, "5/sec", (5, 1)),
        (env.rate, "1000/Hour", (1000, 3600)),
        (env.rate, "off", None),
        (env.days, "90", 90),
        (env.one_line, "‘하루’ 팀", "‘하루’ 팀"),
        (env.host_names, "하루.한국, .Faß.de", ["xn--2s2b133c.xn--3e0b707e", ".xn--fa-hia.de"]),
        (env.days, "Off", None),
        (env.port, "8080", 8080),
        (env.one_line, "봄이네\n 가게", "봄이네 가게"),
        (env.contact, "mailto:haru@example.org", "haru@example.org"),
        (env.contact, "https://example.social/@haru", "https://example.social/@haru"),
        (env.contact, "open.kakao.com/o/abc", "https://open.kakao.com/o/abc"),
        (
            env.host_names,
            "Haru.example, .b.example,[::1],",
            ["haru.example", ".b.example", "[::1]"],
        ),
    ],
)
def test_a_value_is_read(read, parse, text, value):
    assert read(parse, text) == value


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *((env.count, text) for text in ["-1", "two", "1.5", "1_0", "２", "9" * 5000]),
        *((env.switch, text) for text in ["maybe", "2"]),
        *((env.rate, text) for text in ["60", "0/min", "-1/min", "60/", "60/month", "fast"]),
        *((env.host_names, text) for text in [",", "https://a.example", "a.example:80", "a b"]),
        *((env.days, text) for text in ["0", "-1", "30d", "9" * 9]),
        *((env.port, text) for text in ["65536", "http", "-1"]),
        *((env.contact, text) for text in ["haru", "haru@", "javascript:alert(1)", "ftp://a.org"]),
        (env.one_line, "\udcba\udcbd"),
        *((env.database, f"sqlite:///{text}") for text in ["file::memory:", "haru?mode=memory"]),
        *((env.path, text) for text in ["'/srv/haru'", '"/srv" # mine', "“/srv”", "$HOME/haru"]),
        *((env.one_line, text) for text in ["'Your name'", '""']),
        *((env.host_names, text) for text in ["https://하루.한국", "하루.한국:80", "하루..한국"]),
        (env.existing_file, "/no/such/file"),
        *(
            (env.database, text)
            for text in ["haru", "mysql://h/db", "postgres://h", "postgres://h:x/db", "sqlite://"]
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_bad_value_names_its_variable(read, parse, text):
    with pytest.raises(ImproperlyConfigured, match=r"^HARU_EXAMPLE cannot be read: [^\n]+$"):
        read(parse, text)


def test_a_database_address_keeps_its_password_and_options(read):
    config = read(env.database, "postgresql://haru:p%40ss@db.example:6432/site?sslmode=require")
    assert (config["PASSWORD"], config["PORT"], config["NAME"]) == ("p@ss", 6432, "site")
    assert config["OPTIONS"] == {"sslmode": "require"}


def test_only_options_that_change_nothing_are_left_out(read):
    config = read(env.database, "postgres://db/site?pgbouncer=true&ssl=true&schema=other")
    assert config["OPTIONS"] == {"sslmode": "require", "schema": "other"}


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("HARU_ALLOWED_HOST", "HARU_ALLOWED_HOSTS"),
        ("haru_https", "HARU_HTTPS"),
        ("HAUR_DATA_DIR", "HARU_DATA_DIR"),
        ("ALLOWED_HOSTS", "HARU_ALLOWED_HOSTS"),
        ("HARU_DATABASE_URL", "DATABASE_URL"),
        ("DATABASE_URI", "DATABASE_URL"),
        ("HARU_WORKERS", "is ignored"),
    ],
)
def test_a_misspelt_name_is_pointed_out(monkeypatch, capsys, name, meant):
    usual = dict.fromkeys(
        ["PATH", "PORTS", "XDG_DATA_DIRS", "TEST_DATABASE_URL", "HARU_CONTACT"], "x"
    )
    monkeypatch.setattr("os.environ", usual | {name: "hunter2"})
    env.point_out_misspelt_names()
    [line] = capsys.readouterr().err.splitlines()
    assert (line.startswith(name), meant in line, "hunter2" in line) == (True, True, False)


def test_the_names_that_are_known_are_those_of_the_docs():
    page = (ROOT / "docs" / "operating.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(HARU_\w+|DATABASE_URL|PORT)`", page)) == set(env.NAMES)


def test_a_bad_database_address_is_not_quoted(read):
    with pytest.raises(ImproperlyConfigured) as refusal:
        read(env.database, "postgress://haru:hunter2@db.example/site")
    assert "hunter2" not in str(refusal.value)


@pytest.fixture
def load(tmp_path, monkeypatch):
    """What a settings file with these bytes adds to an environment that has `SET` already."""

    def load(content):
        monkeypatch.setattr("os.environ", {"SET": ""})
        (tmp_path / "haru.env").write_bytes(content)
        env.load_file(tmp_path / "haru.env")
        return os.environ

    return load


HOSTED = "postgres://haru:pa$word${HOME}@db.example/haru?sslmode=require&channel_binding=require"


@pytest.mark.parametrize(
    "text",
    [
        f"DATABASE_URL={HOSTED}\nHARU_OPERATOR=봄이 네\nSET=by the file",
        f"# Mine\n\nDATABASE_URL='{HOSTED}'  # hosted\nHARU_OPERATOR=\"봄이 네\"\n",
        f"\ufeffexport DATABASE_URL={HOSTED} \r\nHARU_OPERATOR=\r\n HARU_OPERATOR = 봄이 네\r\n",
    ],
)
def test_a_settings_file_is_read_as_people_write_it(load, text):
    assert load(text.encode()) == {"SET": "", "DATABASE_URL": HOSTED, "HARU_OPERATOR": "봄이 네"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"A=1\n\n\nDATABASE_URL='postgres://haru:hunter2@db\n", "line 4 is not"),
        (b"A=1\npostgres://haru:hunter2@db/haru\n", "line 2 is not"),
        (b"DATABASE_URL: hunter2\n", "line 1 is not"),
        (b"postgres://haru:hunter2@db/haru?sslmode=require\n", "line 1 is not"),
        ("HARU_OPERATOR=봄이".encode("cp949"), "not in UTF-8"),
        ("A=1".encode("utf-16"), "not in UTF-8"),
    ],
)
def test_a_garbled_settings_file_is_refused_and_not_quoted(load, content, cause):
    with pytest.raises(ImproperlyConfigured, match=f"^HARU_ENV_FILE .*{cause}") as refusal:
        load(content)
    assert "hunter2" not in str(refusal.value)
