"""The stylesheets keep to their layers, and style nothing that the page doesn't have."""

import re

from tests.worked import ROOT

SHEETS = {
    file.name: re.sub(r"(?s)/\*.*?\*/", "", file.read_text("utf-8"))
    for file in (ROOT / "web/css").rglob("*.css")
}
LAYERS = re.findall(r"\w+(?=[,;])", SHEETS.pop("layers.css"))


def test_every_rule_is_in_a_declared_layer():
    """A rule outside them would win over all the others, and a misspelt layer would too."""
    for name, sheet in SHEETS.items():
        outermost = re.findall(r"(?m)^[^\s}].*", sheet)
        assert outermost, name
        assert set(outermost) <= {f"@layer {layer} {{" for layer in LAYERS}, name


def test_every_class_that_is_styled_is_named_in_a_script():
    scripts = "\n".join(file.read_text("utf-8") for file in (ROOT / "web/js").rglob("*.js"))
    texts = re.findall(r'"[^"\n]*"|`[^`\n]*`', scripts)
    named = {word for text in texts for word in re.findall(r"[\w-]+", text)}
    for name, sheet in SHEETS.items():
        selectors = " ".join(re.findall(r"([^{};]+)\{", sheet))
        assert set(re.findall(r"\.([a-z][\w-]*)", selectors)) <= named, name
