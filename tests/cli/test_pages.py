"""Pages to take along: what they hold, and how they come out in Chromium on a phone's width and on A4."""

import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from classroom import LESSON, make_class
from support import FIXTURES, FOUR, FOUR_TO_END, NEWER_RULES, SHIPPED, phom, sit

from tutor.cli.main import run
from tutor.session.home.activities import show_crib

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
MEASURING = """<body>{frames}<script>onload = () =>
  document.title = [...document.querySelectorAll("iframe")].map(each => {{
  each.contentDocument.querySelectorAll("details").forEach(folded => folded.open = true);
  return each.contentDocument.documentElement.scrollWidth }}).join(" ")</script>"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(re.sub("<style>.*?</style>", "", path.read_text("utf-8"), flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def written(path, *words):
    assert run([*map(str, words), "--html", str(path)]) == 0
    page = Page(path)
    assert not page.tags & {"script", "link", "img", "iframe"} and not page.attributes & {"src", "href", "onload"}
    assert not re.search(r"url\(|@import", path.read_text("utf-8"))
    return page


def test_the_crib_follows_the_house_rules_and_a_page_replaces_only_a_page(tmp_path, capsys):
    path = tmp_path / "crib.html"
    assert "móm 4" in written(path, "glossary", "--crib").text
    run(["config", "chips.mom", "7"])
    assert "móm 7" in written(path, "glossary", "--crib").text
    for other in (b"<html>mine</html>", b"\xff\xd8 a photo"):
        path.write_bytes(other)
        assert run(["playbook", "--html", str(path)]) == 1 and path.read_bytes() == other
        assert "exists already" in capsys.readouterr().err


def test_a_worksheet_has_its_answers_apart_and_its_authors_text_stays_text(tmp_path):
    (lesson := tmp_path / "bai.yaml").write_text(LESSON, encoding="utf-8")
    text = written(tmp_path / "a.html", "learn", lesson).text
    asked, answers = text.split("Answers: =Bài <i>1</i>")
    assert "<script>alert(1)</script>" in asked and "Question 3" in asked and "Một" in asked
    assert "10♥ Q♥" in answers and "10♥ Q♥" not in asked and text == written(tmp_path / "b.html", "learn", lesson).text


@pytest.mark.parametrize("words", ["glossary", "learn", "puzzle", "playbook --json", "pay", "review"])
def test_with_nothing_to_write_no_file_is_made(words, tmp_path):
    assert run([*words.split(), "--html", str(tmp_path / "x.html")]) == 2 and not (tmp_path / "x.html").exists()


def test_the_button_asks_for_a_name_and_asks_again_if_that_is_taken(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.html").write_text("mine")
    front = sit(["page", "mine", "luật", "page", "", "page", "back", "", ""], show_crib).front
    assert "exists already" in front.notes[0] and (tmp_path / "mine.html").read_text() == "mine"
    assert {path.name for path in tmp_path.glob("*.html")} == {"mine.html", "luật.html", "phom-crib.html"}


@pytest.mark.slow
@pytest.mark.coach
def test_every_lesson_with_a_question_has_a_worksheet(tmp_path):
    for entry in (each for each in SHIPPED.lessons if each.chapter != "playing-well" and each.id != "tonight-table"):
        if entry.questions:
            assert "Answers: " in written(tmp_path / "sheet.html", "learn", entry.id).text, entry.id


def chromium(folder, *words):
    if not CHROMIUM:
        assert "CI" not in os.environ, "CI must have Chromium."
        pytest.skip("Chromium is not on the PATH.")
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags = ["--headless", *QUIET.split(), "--disable-sync", *as_root, f"--user-data-dir={folder / 'profile'}"]
    return subprocess.run([CHROMIUM, *flags, *words], capture_output=True, text=True, timeout=120, check=True).stdout


def sheets_of(path):
    chromium(path.parent, "--no-pdf-header-footer", f"--print-to-pdf={path.with_suffix('.pdf')}", path.as_uri())
    pdf = path.with_suffix(".pdf").read_bytes()
    assert re.search(rb"/MediaBox \[0 0 59[45]\.?\d* 84[12]", pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.slow
def test_the_crib_and_the_playbook_print_on_one_side_under_the_wordiest_rules(tmp_path, tongue):
    for key, value in {**NEWER_RULES, "den_chot": True, "false_eat": "penalize", "fixed_turns": False}.items():
        run(["config", key, str(value)])
    for words in (["glossary", "--crib"], ["playbook"]):
        written(path := tmp_path / "page.html", *words, "--lang", tongue)
        assert sheets_of(path) == 1, words
    written(path, "learn", "tonight-u")
    assert sheets_of(path) == 2


@pytest.mark.slow
@pytest.mark.coach
def test_no_page_is_wider_than_a_phone(tmp_path, monkeypatch):
    exports = make_class(tmp_path, monkeypatch, run)
    run(["config", "--import", str(FIXTURES / "home-v4/export.json")])
    names = ", ".join(f"{'W' * 13}{letter}" for letter in "ABCDEFG")
    phom("pay", typed=f"new\n{names}, <An>\n1\n1\n1\n1\n\n<An> ù tròn")
    (hand := tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_END}]")
    commands = [["glossary", "--crib"], ["playbook"], ["review", hand], ["learn", "tonight-winner"], ["pay"], ["stats"]]
    commands += [["stats", exports], ["stats", exports / "0.json"], ["puzzle", tmp_path / "bai.yaml"]]
    pages = [written(tmp_path / f"{number}.html", *words, "--lang", "vi") for number, words in enumerate(commands)]
    assert "details" in pages[2].tags and all(name in pages[at].text for at, name in ((4, "<An>"), (6, "<b>An</b>")))
    frames = "".join(f'<iframe src="{number}.html" width="390" height="9000"></iframe>' for number in range(len(pages)))
    (tmp_path / "all.html").write_text(MEASURING.format(frames=frames))
    dom = chromium(tmp_path, "--allow-file-access-from-files", "--dump-dom", (tmp_path / "all.html").as_uri())
    widths = list(map(int, re.search("<title>(.*?)</title>", dom)[1].split()))
    assert len(widths) == len(pages) and max(widths) <= 390, widths


def test_a_worksheet_for_the_pupils_has_no_answers(tmp_path):
    assert "Answer" not in written(tmp_path / "a.html", "learn", "tonight-u", "--no-answers").text
