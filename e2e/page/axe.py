"""axe-core's findings on whatever a page shows."""

from e2e.browser import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async (rules) => {
    await Promise.allSettled(document.getAnimations().map((one) => one.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"], ...rules });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 140)}`);
}"""


def run(page, **rules):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    return page.evaluate(VIOLATIONS, rules)


def violations(page):
    """Contrast in the dark theme, then every rule in the light."""
    found = []
    for theme, rules in (("dark", {"runOnly": "color-contrast"}), ("light", {})):
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]")
        found += [f"{theme}, {fault}" for fault in run(page, **rules)]
    return found
