from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def assert_accessible(page):
    # Evaluated rather than added as a script, which the content security policy would refuse.
    page.evaluate(AXE.read_text())
    report = page.evaluate("axe.run({ rules: { 'target-size': { enabled: true } } })")
    broken = {
        rule["id"]: [(node["html"], node["failureSummary"]) for node in rule["nodes"]]
        for rule in report["violations"]
    }
    assert not broken, broken
