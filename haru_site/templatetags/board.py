import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game.days.table import VerifiedDeal
from game.pages.page_data import page_data
from haru_site.static.parts import urls_of_parts

register = template.Library()

STATIC_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
def module_script(entry: str, *next_steps: str) -> SafeString:
    """The script, with all that it imports named at once, to save a round trip a level.

    Modules that it will import dynamically are fetched after those.
    """
    script = format_html_join("", '<script type="module" src="{}"></script>', [(static(entry),)])
    in_order = (
        path for step in (entry, *next_steps) for path in (step, *sorted(_imports_of(step)))
    )
    imports = ((static(path),) for path in dict.fromkeys(in_order) if path != entry)
    return script + format_html_join("", '<link rel="modulepreload" href="{}">', imports)


@register.simple_tag
def script_parts() -> dict[str, list[str]]:
    return urls_of_parts(get_language())


@register.simple_tag
def data_for(verified: VerifiedDeal) -> dict[str, object]:
    return page_data({verified.day: verified}, verified.day)


@cache
def _imports_of(module: str) -> frozenset[str]:
    source = Path(str(finders.find(module))).read_text(encoding="utf-8")
    direct = {
        posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
        for relative in STATIC_IMPORT.findall(source)
    }
    return frozenset(direct.union(*map(_imports_of, direct)))
