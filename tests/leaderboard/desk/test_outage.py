import pytest
from django.db import OperationalError, connection

from leaderboard.models import Result
from tests.leaderboard.player import win
from tests.leaderboard.reviewer import ROUND, list_url, player_url, row_url

pytestmark = pytest.mark.django_db(transaction=True)


def goes_away_at(words):
    """From the first statement that has these words on, the database does not answer."""
    failed = []

    def execute(run, statement, *args):
        if failed or words in statement:
            failed.append(statement)
            raise OperationalError("connection refused\nIs the server running?")
        return run(statement, *args)

    return connection.execute_wrapper(execute)


@pytest.mark.parametrize("words", ["", "leaderboard_result"], ids=["at once", "midway"])
def test_every_page_answers_503_with_one_line_in_the_log(bom, desk, client, caplog, words):
    bom.post(win())
    pages = [ROUND, list_url(Result), row_url(bom.result()), player_url(bom)]
    form = desk.form(pages[2])
    requests = [lambda url=url: desk.client.get(url) for url in pages]
    requests.append(lambda: form.send("remove", note="A copy"))
    if not words:
        requests.append(lambda: client.post("/admin/login/", {"username": "a", "password": "b"}))
    for request in requests:
        caplog.clear()
        with goes_away_at(words):
            answer = request()
        assert (answer.status_code, answer["Retry-After"]) == (503, "5")
        assert [(record.getMessage(), record.exc_info) for record in caplog.records] == [
            ("The database is unavailable: connection refused", None)
        ]
