"""A class whose pupils have really taken a teacher's lesson."""

from support import phom

LESSON = """
lesson: nha-minh
title: "=Bài <i>1</i>"
steps:
  - {id: troi, say: "<script>alert(1)</script>", ask: bound, hand: 10h Jh Qh 2c 5s, eaten: Jh}
  - {id: diem, generate: {ask: points}}
  - {id: hoi, ask: choice, say: "Chọn đi", options: [Một, Hai], right: Hai}
"""
PUPILS = {
    "Nguyễn Thị Hường": ["2c", "10h Qh", "", "999", "!", "", "Hai", ""],
    "=1+1": ["2c", "5s", "!", "", "!", "", "Hai", ""],
    "<b>An</b>": ["10h Qh", ""],
    "": ["!", ""],
}


def make_class(folder, monkeypatch, run):
    """Leaves each pupil's export in ``folder / "class"``, and the teacher's home in force."""
    (lesson := folder / "bai.yaml").write_text(LESSON, encoding="utf-8")
    (exports := folder / "class").mkdir()
    for number, (name, lines) in enumerate(PUPILS.items()):
        monkeypatch.setenv("PHOM_HOME", str(folder / f"pupil{number}"))
        assert run(["config", "name", name]) == 0
        phom("learn", lesson, typed="\n".join(lines))
        phom("learn", "tonight-u", "--plain", typed="!")
        only = ["--lesson", str(lesson)] if number else []
        assert run(["config", "--export", str(exports / f"{number}.json"), *only]) == 0
    monkeypatch.setenv("PHOM_HOME", str(folder / "teacher"))
    return exports
