import codecs
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from support import ENGINE, RECORD, ROOT, SHIPPED, cards, question, record_of

from tutor.course.checker import Checker
from tutor.course.reading import read_content
from tutor.files.faults import BadFile
from tutor.files.hands.record_files import read_record, write_record
from tutor.files.storage.disk import LARGEST_FILE_MB
from tutor.files.yaml.reader import parse_yaml, to_yaml
from tutor.rules.errors import PhomError
from tutor.text.language import error_text, fault_text

LESSON = """\
phom: 1
lesson: test
title: {vi: Quân bị trói, en: Bound cards}
rules: {tai: false}
steps:
  - id: first
    ask: bound
    hand: 9h 10h Jh Qh 2c
    eaten: Jh
    expect: 10h
  - id: second
    ask: send
    hand: 8h 9h Kc
    laid: [2s 2d 2c]
    table: [5h 6h 7h]
"""
SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-16, the low byte first": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "an end-of-file mark": lambda text: text.encode() + b"\x1a",
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "upper-case keys": lambda text: re.sub(r"\w+:", lambda key: key[0].upper(), text).encode(),
    "cards as a list": lambda text: re.sub(
        r"(?m)^( *(?:hand|stock): )(.*)", lambda m: f"{m[1]}[{m[2].replace(' ', ', ')}]", text
    ).encode(),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0").encode(),
    "pasted with its fence": lambda text: f"```yaml\n{text}```\n".encode(),
    "document marks": lambda text: f"# a comment\n---\n{text}...\n\n".encode(),
}


def saved(tmp_path, content, name="file.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize(("text", "read"), [(RECORD, read_record), (LESSON, read_content)])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, way, text, read):
    assert read(saved(tmp_path, SAVED_AS[way](text))) == read(saved(tmp_path, text, "clean.yaml"))


def test_scalars_mean_what_the_teacher_meant(tmp_path):
    text = "lesson: 010\ntitle: no\nrules: {tai: No, chips: {u: 010}}\n"
    text += "steps:\n- {id: 3:1, say: off}\n- {id: n, generate: {ask: u, count: 010}}"
    lesson = read_content(saved(tmp_path, text))
    assert (lesson.lesson, str(lesson.title), lesson.rules.tai, lesson.rules.chips.u) == ("010", "no", False, 10)
    assert (lesson.steps[0].id, str(lesson.steps[0].say), lesson.steps[1].generate.count) == ("3:1", "off", 10)


@pytest.mark.parametrize("table", ["5h 6h 7h", "5h, 6h, 7h", "[[5h, 6h, 7h]]"])
def test_one_phom_on_the_table_may_be_written_in_several_ways(tmp_path, table):
    assert read_content(saved(tmp_path, LESSON.replace("[5h 6h 7h]", table))).steps[1].table == (cards("5h 6h 7h"),)


BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join(['*' + old] * 8)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
BAD_FILES = {
    "file_empty": ("# nothing\n", None),
    "file_from_word": ("{\\rtf1 phom: 1}", None),
    "file_encoding": ("phom: 1\n# cây".encode("cp1252"), 2),
    "file_too_big": (b"#" * (LARGEST_FILE_MB * 2**20 + 1), None),
    "newer_version": ("phom: 2\nnew_key: 1", 1),
    "repeated_key": (RECORD + "Stock: Jc\n", 10),
    "yaml_tab": (RECORD.replace("  - eat", "\t- eat"), 9),
    "yaml_colon": (RECORD + "bots: a: b\n", 10),
    "yaml_space": (RECORD.replace("stock: ", "stock:"), 6),
    "yaml_hash": ("title: Rule #1 is this\n", 1),
    "stray_words": (RECORD + "rules: {tai: no, thanks}\n", 10),
    "is_a_lesson": (LESSON, None),
    "yaml_unclosed": (RECORD + 'bots: "hard\n', 10),
    "yaml_too_deep": ("[" * 100_000, 1),
    "yaml_too_many_aliases": (BOMB, 6),
    "yaml_alias": ("a: &a [*a]", 1),
    "yaml_documents": (RECORD + "---\n" + RECORD, 11),
    "misspelt_key": (RECORD.replace("stock", "stok"), 6),
    "deal_stock": (RECORD.replace(" Ac", ""), 6),
    "bad_move": (RECORD + "  - discard 10h\n", 10),
    "no_such_seat": (RECORD.replace("learner: 1", "learner: 3"), 2),
}


@pytest.mark.parametrize("code", BAD_FILES)
def test_a_bad_file_is_refused_with_its_name_line_and_cause(tmp_path, code, tongue):
    content, line = BAD_FILES[code]
    path = saved(tmp_path, content)
    with pytest.raises(BadFile) as error:
        read_record(path)
    assert [(fault.reason.code, fault.line) for fault in error.value.faults] == [(code, line)]
    assert error_text(error.value).startswith(f"{path}:{line}: " if line else f"{path}: ")


def test_a_record_survives_being_written(tmp_path):
    record, games = read_record(
        saved(tmp_path, RECORD + "rules: {tai: no, chips: {eat: [1, 1, 1]}}\naided: [2]\nseed: -4")
    )
    write_record(tmp_path / "again.yaml", record)
    again, games_again = read_record(tmp_path / "again.yaml")
    assert (again.data(), games_again) == (record.data(), games)


def mutations(text):
    pieces = st.sampled_from(
        [*"[]{}:,-&*!|>'\"#\t\n ", "~", "0", "99", "Jh", "\n  - ", "ask: pay", "play: {}", "record: ", "<<: "]
    )
    edits = st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 12), pieces), min_size=1, max_size=3)

    def apply(changes, text=text):
        for start, length, piece in changes:
            text = text[:start] + piece + text[start + length :]
        return text.encode()

    return edits.map(apply)


@settings(max_examples=600, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(mutations(RECORD) | mutations(LESSON) | st.binary(max_size=40))
def test_only_the_projects_own_errors_come_out_of_any_file(tmp_path, content):
    path = saved(tmp_path, content)
    for read in (read_record, read_content):
        try:
            read(path)
        except PhomError as error:
            assert str(path) in error_text(error)
    assert all(fault_text(fault, None) for fault in Checker(SHIPPED, ENGINE, all_answers=True).check(path).faults)


@pytest.mark.parametrize("table", ["7, 8, 9 cơ; J Q K bích", "7-8-9 cơ, J-Q-K bích", "[789 cơ, JQK bích]"])
def test_phom_on_the_table_may_have_their_suit_said_once(table):
    assert question(f"table: {table}").table == (cards("7h 8h 9h"), cards("Js Qs Ks"))


@pytest.mark.parametrize("page", ["formats.md", "formats.vi.md"])
def test_the_manuals_record_is_the_same_deal_in_both_languages(tmp_path, page):
    example = re.search(
        r"```yaml\n(phom: 1[^`]*stock:.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )[1]
    (tmp_path / "hand.yaml").write_text(example, encoding="utf-8")
    games, expected = read_record(tmp_path / "hand.yaml")[1], record_of("").replay()[0]
    assert (games[0].hands, games[0].stock, games[2].view().eaten) == (expected.hands, expected.stock, cards("Jh"))


def test_a_merge_of_several_mappings_takes_the_earlier_first():
    merged = parse_yaml("a: &a {x: 1}\nb: &b {x: 2, y: 2, z: 2}\nc: {<<: [*a, *b], z: 3}").value["c"].value
    assert {key: node.value for key, node in merged.items()} == {"x": "1", "y": "2", "z": "3"}


@given(st.text("“”‘’„–—•−-#:,&*!'\"[{ oaHà2", min_size=1, max_size=8).map(lambda text: " ".join(text.split())))
@example("– Hoa")
@example("“Ba”")
@example("Nhà #2")
def test_any_name_that_phom_writes_it_reads_back(name):
    read = parse_yaml(to_yaml({"name": name, "names": [name, name]})).value
    assert [read["name"].value, *(node.value for node in read["names"].value)] == [name] * 3
