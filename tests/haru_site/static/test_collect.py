import os
import time

import pytest
from django.contrib.staticfiles import finders

from haru_site.static.collect import KEEP_RETIRED_SECONDS, collect_static_files
from haru_site.static.storage import MinifiedStorage


class Release:
    """A tiny site whose one script can be changed and collected again."""

    def __init__(self, folder):
        self.sources = folder / "sources"
        self.root = folder / "static"
        (self.sources / "js").mkdir(parents=True)

    def publish(self, word):
        (self.sources / "js" / "main.js").write_text(f'console.log("{word * 200}");\n')
        collect_static_files(self.root)
        return self.root / MinifiedStorage(location=self.root).stored_name("js/main.js")

    def age(self, seconds):
        for file in self.root.rglob("*"):
            os.utime(file, (time.time() - seconds,) * 2)


@pytest.fixture
def release(tmp_path, settings):
    release = Release(tmp_path)
    settings.STATICFILES_DIRS = [release.sources]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    finders.get_finder.cache_clear()
    yield release
    finders.get_finder.cache_clear()


def test_nothing_is_collected_while_the_sources_stay_the_same(release):
    release.publish("one")
    release.age(100)
    release.publish("one")
    files = [file for file in release.root.rglob("*") if file.is_file()]
    assert max(file.stat().st_mtime for file in files) < time.time() - 99


def test_the_previous_release_stays_however_long_it_ran_and_goes_a_month_later(release):
    first = release.publish("one")
    release.age(10 * KEEP_RETIRED_SECONDS)
    second = release.publish("two")
    assert "one" in first.read_text()
    assert "two" in second.read_text()
    assert first.with_suffix(".js.br").exists()

    release.age(KEEP_RETIRED_SECONDS + 1)
    third = release.publish("three")
    assert [file.exists() for file in (first, second, third)] == [False, True, True]
