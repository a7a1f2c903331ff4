"""What the operator has told the site about themselves, for templates."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def hosting() -> dict[str, object]:
    contact = settings.HARU_CONTACT
    is_web_address = contact.lower().startswith(("https://", "http://"))
    return {
        "operator": settings.HARU_OPERATOR,
        "contact": contact,
        "contact_url": contact if is_web_address or not contact else f"mailto:{contact}",
        "keep_days": settings.HARU_KEEP_DAYS,
    }
