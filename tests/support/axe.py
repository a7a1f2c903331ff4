from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def assert_accessible(page):
    # Evaluated rather than added as a script, which the content security policy would refuse.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # What passes is left out, since describing it and sending it over takes most of the time.
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    violations = page.evaluate("async options => (await axe.run(options)).violations", options)
    broken = {
        rule["id"]: [(node["html"], node["failureSummary"]) for node in rule["nodes"]]
        for rule in violations
    }
    assert not broken, broken
