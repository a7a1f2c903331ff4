from datetime import UTC, datetime

import pytest
import time_machine


@pytest.mark.django_db
def test_healthz_answers_a_load_balancer_that_asks_by_address_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "192.0.2.7:8000"})
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")
    assert client.get("/", headers={"Host": "192.0.2.7:8000"}).status_code == 400


@pytest.mark.django_db
@time_machine.travel(datetime(2199, 1, 1, tzinfo=UTC))
def test_healthz_fails_once_the_table_has_run_out(client):
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (
        503,
        "Today is not within the table of days.\n",
    )
