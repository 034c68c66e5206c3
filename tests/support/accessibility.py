"""What accessibility tests ask of a page: axe's findings, overflow, and where the focus is."""

from axe_playwright_python.sync_playwright import Axe

WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}

SET_SCHEME = """scheme => {
  document.body.dataset.mdColorScheme = scheme;
  document.getAnimations().filter(each => each.transitionProperty).forEach(each => each.finish());
}"""
UNFOLD = "document.querySelectorAll('article details').forEach(each => each.open = true)"

# The page itself must not scroll sideways, and a box that does not scroll must hold its content.
OVERFLOWING = """() => [
  ...document.querySelectorAll(`html, .v-header > div, .v-toolbar, .v-bar, .v-lab, .v-lab-readout,
    .v-button, .v-option, .v-table, .v-work, .v-offline, .v-turn, dialog`),
].filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.cloneNode().outerHTML)"""

# Notes each Tab stop that has no ring, or whose upper part is off screen or covered.
WATCH_FOCUS = """() => {
  window.focusFaults = [];
  const hasRing = (box, pseudo) => box && getComputedStyle(box, pseudo).outlineStyle !== "none";
  addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab" || target === document.body) return;
    const fault = (what) => focusFaults.push(`${what}: ${target.outerHTML.slice(0, 120)}`);
    // CodeMirror draws its ring a moment later.
    const hasAnyRing = target.matches(".cm-content") || hasRing(target)
      || hasRing(target, "::after") || hasRing(target.closest("label"))
      || hasRing(target.matches("input") && target.nextElementSibling);
    if (!hasAnyRing) fault("no ring");
    const { left, right, top, bottom } = target.getClientRects()[0];
    const ceiling = target.closest(".v-header, .md-skip, :popover-open") ? 0
      : document.querySelector(".v-header").getBoundingClientRect().bottom;
    const [from, to] = [Math.max(top, ceiling), Math.min(bottom, innerHeight)];
    const topmost = document.elementFromPoint((left + right) / 2, from + 8);
    if (to - from < Math.min(bottom - top - 1, 16)) fault("off screen");
    else if (topmost?.closest("#v-dock") && !target.closest("#v-dock")) fault("under a notice");
  });
}"""


def violations(page, within="html"):
    """In the light scheme and the dark, where only colours differ."""
    found = []
    # A formula's thousands of drawn pieces inherit their colour, and its MathML is what is read.
    context = {"include": [within], "exclude": [".katex-html"]}
    for scheme, rules in (("default", WCAG), ("slate", COLOURS)):
        page.evaluate(SET_SCHEME, scheme)
        report = Axe().run(page, context, {"runOnly": rules, "resultTypes": ["violations"]})
        found += [
            (scheme, rule["id"], node["html"][:120], node["failureSummary"])
            for rule in report.response["violations"]
            for node in rule["nodes"]
        ]
    return found
