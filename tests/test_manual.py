"""The files that the manual shows are read as it says."""

import re

import pytest
from support import ROOT

from tutor.cli.main import run


@pytest.mark.parametrize("page", ["formats.md", "formats.vi.md"])
def test_every_hand_and_set_of_rules_in_the_formats_opens(page, tmp_path):
    examples = re.findall(r"```yaml\n(phom: 1.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) == 4
    for example in examples:
        (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
        command = ["hint", "--bot", "hard"] if "hand" in example else ["rules"]
        assert run([*command, str(tmp_path / "example.yaml")]) == 0, example


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, *link.partition("#")[::2])
        for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
        for link in re.findall(r"\]\((?!https?:)([^) ]+)\)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 50
    for page, name, anchor in links:
        text = (page.parent / name if name else page).read_text(encoding="utf-8")
        headings = [re.sub(r"[^\w\- ]", "", each).lower().replace(" ", "-") for each in re.findall("#+ (.*)", text)]
        assert not anchor or anchor in headings, (page.name, name, anchor)
