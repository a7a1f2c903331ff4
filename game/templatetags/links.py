from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse

from game.pages.language import language_query

register = template.Library()


@register.simple_tag(takes_context=True)
def link(context: Context, route: str, *args: object) -> str:
    """Like `{% url %}`, but it carries on the language that the reader chose."""
    request = context.get("request")
    return reverse(route, args=args, query=language_query(request) if request else None)


@register.simple_tag(takes_context=True)
def absolute_static(context: Context, path: str) -> str:
    """Messengers need a whole address for a link's preview."""
    request = context.get("request")
    return str(request.build_absolute_uri(static(path))) if request else static(path)
