import logging

import psycopg
import pytest

from haru_site.logs import DiscreetFormatter
from tests.support.api import get, key_of, post, win

NAME = "봄이"


def test_posts_good_and_bad_leave_nothing_in_the_log(site, today):
    before = site.log
    assert post(site.url, "quiet", today, win(today, 300), NAME).status_code == 201
    assert post(site.url, "quiet", today, ["R"], NAME).status_code == 422
    assert post(site.url, "quiet", today, "nonsense", NAME).status_code == 400
    assert get(f"{site.url}/{key_of('quiet')}").status_code == 404
    assert site.log == before


def test_an_unknown_host_name_is_one_line_that_names_the_variable(site):
    before = site.log
    assert get(site.url, headers={"Host": "solitaire.example.org"}).status_code == 400
    [line] = site.log.removeprefix(before).splitlines()
    assert "'solitaire.example.org' to HARU_ALLOWED_HOSTS" in line


def test_the_row_that_postgresql_quotes_in_an_error_is_left_out(postgres):
    with psycopg.connect(postgres.new_database()) as database:
        database.execute("CREATE TABLE players (name text CHECK (name = ''))")
        with pytest.raises(psycopg.IntegrityError, match=NAME) as failure:
            database.execute("INSERT INTO players VALUES (%s)", [NAME])
    record = logging.makeLogRecord(
        {"name": "django.request", "exc_info": (failure.type, failure.value, failure.tb)}
    )
    logged = DiscreetFormatter().format(record)
    assert "violates check constraint" in logged
    assert NAME not in logged


@pytest.mark.parametrize("logger", ["django.request", "django.security.csrf", "waitress"])
@pytest.mark.parametrize(
    "path", ["/join/SECRET/", "/JOIN/SECRET/에서", "/link/#SECRET", "/?next=%2Fjoin%2FSECRET"]
)
def test_an_invitation_or_a_private_link_is_left_out(logger, path):
    record = logging.makeLogRecord({"name": logger, "msg": "Failed: %s (503)", "args": (path,)})
    logged = DiscreetFormatter().format(record)
    assert "SECRET" not in logged
    assert logged.endswith("/… (503)")
