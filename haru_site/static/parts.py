"""What a script fetches with `loadPart` when it needs it: catalogs and styles."""

from django.templatetags.static import static


def catalog_path(name: str, language: str) -> str:
    return f"js/catalogs/{name}.{language}.js"


def urls_of_parts(language: str) -> dict[str, list[str]]:
    viewer = [catalog_path("more", language), "css/viewer.css", "css/moves.css"]
    parts = {
        "game": [catalog_path("game", language)],
        "more": [catalog_path("more", language)],
        "fork": [catalog_path("more", language), "css/fork.css"],
        "calendar": [catalog_path("more", language), "css/dialogs.css", "css/calendar.css"],
        "extras": ["css/dialogs.css", "css/result.css"],
        "standing": ["css/standing.css"],
        "shorten": [*viewer, "css/shorten.css"],
        "review": [*viewer, "css/review.css"],
    }
    return {name: [static(path) for path in paths] for name, paths in parts.items()}
