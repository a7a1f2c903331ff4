from datetime import timedelta

import pytest
import time_machine
from axes.models import AccessAttempt, AccessLog
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from haru_site.housekeeping import expire_all

GUESSER = "203.0.113.9"
PASSWORD = "password"  # of pytest-django's admin

pytestmark = pytest.mark.usefixtures("admin_user")


def log_in(password, address=GUESSER, username="admin", **headers):
    form = {"username": username, "password": password}
    return Client(REMOTE_ADDR=address).post("/admin/login/", form, headers=headers)


def guess(times, **options):
    return [log_in(f"guess {number}", **options).status_code for number in range(times)]


def test_five_failures_lock_an_address_out_for_half_an_hour():
    assert guess(5) == [200, 200, 200, 200, 429]
    locked = log_in(PASSWORD, **{"Accept-Language": "en"})
    assert (locked.status_code, locked["Retry-After"]) == (429, "1800")
    assert "Try again in 30 minutes." in locked.text
    assert "sessionid" not in locked.cookies
    with time_machine.travel(timezone.now() + timedelta(minutes=31)):
        assert log_in(PASSWORD).status_code == 302


def test_a_guesser_does_not_lock_the_admin_out():
    guess(6)
    assert log_in(PASSWORD, address="198.51.100.1").status_code == 302


def test_other_names_browsers_forwarding_headers_and_neighbours_in_a_64_are_one_guesser():
    for n in range(5):
        headers = {"User-Agent": f"browser {n}", "X-Forwarded-For": f"198.51.100.{n}"}
        log_in("guess", address=f"2001:db8::{n}", username=f"name{n}" * 100, **headers)
    assert log_in(PASSWORD, address="2001:db8::beef").status_code == 429


def test_neither_the_address_nor_what_was_typed_is_stored_or_logged(caplog):
    guess(6, username="typed-by-mistake")
    log_in(PASSWORD, address="198.51.100.1")
    assert AccessAttempt.objects.exists()
    assert not AccessLog.objects.exists()
    kept = str(list(AccessAttempt.objects.values())) + caplog.text
    assert not [secret for secret in (GUESSER, "typed-by-mistake", "guess 0") if secret in kept]


def test_a_good_log_in_clears_its_own_failures():
    for _ in range(6):
        assert guess(1) == [200]
        assert log_in(PASSWORD).status_code == 302


def test_a_good_log_in_buys_no_more_guesses_at_another_account():
    assert guess(4, username="keeper") == [200] * 4
    assert log_in(PASSWORD).status_code == 302
    assert guess(1, username="keeper") == [429]


def test_a_failure_goes_after_half_an_hour_and_a_session_when_it_ends_with_no_further_log_in():
    log_in(PASSWORD, address="198.51.100.1")
    guess(1)
    for minutes, left in [(29, (1, 1)), (31, (0, 1)), (15 * 24 * 60, (0, 0))]:
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            expire_all()
        assert (AccessAttempt.objects.count(), Session.objects.count()) == left
