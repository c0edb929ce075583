"""The button that saves what is on the screen as a file."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tutor.rules.house import HouseRules
from tutor.session.blocks import Para
from tutor.session.controls import Button, Choose, Write
from tutor.session.dialog import Dialog
from tutor.session.documents import Document
from tutor.session.prompts import Leave, Prompt
from tutor.session.reference import crib_document
from tutor.session.replies import Response, Typed
from tutor.text.language import t

T = TypeVar("T")


def page_button(value: T, label: str = "") -> Button[T]:
    return Button(label or t("pages.button"), value, ("page", "html", "print", "trang", "in"))


def pause_with_page(dialog: Dialog, prompt: Prompt, document: Callable[[], Document], name: str) -> None:
    """Shows a screen until the learner goes on, with a button that saves it as a page."""
    if dialog.front.scripted:  # To a script, any line goes on.
        return dialog.pause(prompt)
    onward = Button(t("session.go_on"), False, ("on",))
    while dialog.choose(prompt, Choose((onward, page_button(True))), onward):
        save_page(dialog, document, name)
    return None


def show_crib_screen(dialog: Dialog, prompt: Prompt, rules: HouseRules) -> None:
    pause_with_page(dialog, prompt, lambda: crib_document(rules), "crib")


def save_page(dialog: Dialog, document: Callable[[], Document], name: str) -> None:
    """Asks for a file's name, and writes the page there. ``name`` is the catalog's key for the usual one."""
    save_file(
        dialog, t(f"pages.file.{name}") + ".html", lambda path: dialog.write_page(document(), path), "pages.written"
    )


def save_file(dialog: Dialog, usual: str, write: Callable[[Path], object], done: str) -> None:
    """Asks for a file's name until ``write`` takes one, and tells where it is by the catalog's sentence ``done``."""
    choose = Choose(
        (Button(usual, usual), Button(t("house.back"), "", ("back",))), how_to_type=t("pages.how", name=usual)
    )

    def read(reply: Response) -> None:
        is_a_name = isinstance(reply, Typed) and reply.text and not choose.named(reply.text)
        name = reply.text if isinstance(reply, Typed) and is_a_name else dialog.choice_in(reply, choose).value
        if name:
            path = Path(os.path.expanduser(name.strip("\"'“” ") or usual)).absolute()
            write(path := path if path.suffix or os.path.isdir(path) else path.with_suffix(Path(usual).suffix))
            dialog.tell(Para(t(done, path=str(path)), "good"))

    with suppress(Leave):
        dialog.ask(Prompt(t("pages.title"), question=t("pages.which_file", folder=os.getcwd()), control=choose), read)


def ask_name(dialog: Dialog, title: str) -> None:
    """Asks for the name that a teacher will see, and keeps it as a setting."""

    def read(reply: Response) -> None:
        if isinstance(reply, Typed) and (name := reply.text):
            dialog.change_settings(lambda settings: settings.changed("name", name))

    dialog.ask(Prompt(title, question=t("pages.own_name"), control=Write(), asks_names=True), read)
