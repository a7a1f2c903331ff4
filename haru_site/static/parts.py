"""The parts of the site that a script loads when it needs them: a catalog, and perhaps styles."""

from dataclasses import dataclass

from django.templatetags.static import static


@dataclass(frozen=True)
class Part:
    domain: str
    styles: tuple[str, ...] = ()


# No domain is plain `djangojs`, which would bring the admin's messages along.
PARTS = {
    "board": Part("djangojs-board"),
    "result": Part(
        "djangojs-result",
        ("css/dialogs.css", "css/result.css", "css/standing.css", "css/viewer.css"),
    ),
    "review": Part("djangojs-review", ("css/review.css",)),
    "pages": Part("djangojs-pages"),
}


def urls_of_parts(language: str) -> dict[str, list[str]]:
    return {
        name: [static(path) for path in (catalog_path(name, language), *part.styles)]
        for name, part in PARTS.items()
    }


def catalog_path(name: str, language: str) -> str:
    return f"js/catalogs/{name}.{language}.js"
