import pytest
from django.core.exceptions import ImproperlyConfigured

from haru_site import environment as env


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


def test_a_bad_database_address_is_not_quoted(read):
    with pytest.raises(ImproperlyConfigured) as refusal:
        read(env.database, "postgress://haru:hunter2@db.example/site")
    assert "hunter2" not in str(refusal.value)
