"""What a script fetches with `loadPart` when it needs it: catalogs and styles."""

from django.templatetags.static import static


def catalog_path(name: str, language: str) -> str:
    return f"js/catalogs/{name}.{language}.js"


def urls_of_parts(language: str) -> dict[str, list[str]]:
    game, more = catalog_path("game", language), catalog_path("more", language)
    parts = {
        "board": [game],
        "result": ["css/dialogs.css", "css/result.css", "css/standing.css", "css/viewer.css"],
        "review": [more, "css/review.css"],
        "pages": [more],
    }
    return {name: [static(path) for path in paths] for name, paths in parts.items()}
