"""The screens for changing the settings. The house rules are changed in ``session/house`` instead."""

from contextlib import suppress

from tutor.progress.settings import setting_meaning, setting_name, value_name, values_of
from tutor.rules.clock import PLAYER_COUNTS
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.prompts import Leave, Prompt
from tutor.session.taking_along import ask_name
from tutor.text.house import rule_words
from tutor.text.language import LANGUAGE_NAMES, language_named, set_language, t
from tutor.text.phrases import capital


def ask_language(dialog: Dialog) -> None:
    _ask_value(dialog, "language", Prompt("Ngôn ngữ / Language"))


def edit_settings(dialog: Dialog) -> None:
    """Lists the settings with their values, and changes the chosen ones until the learner goes back."""
    place = 1
    while True:
        title, values = t("home.entry.config.name"), dialog.settings.as_text()
        names = {key: capital(setting_name(key).replace("_", " ")) for key in values if key not in rule_words()}
        buttons = [Button(t("ui.menu.back"), "", ("back",))]
        buttons += [Button(f"{name}: {value_name(values[key], key)}", key, (key, name)) for key, name in names.items()]
        if not (key := dialog.choose(Prompt(title), Choose(tuple(buttons), place, listed=True))):
            return
        place = [button.value for button in buttons].index(key)
        with suppress(Leave):
            prompt = Prompt(title, Page((Para(f"{names[key]}: {setting_meaning(key)}"),)))
            if key == "name":
                ask_name(dialog, title)
            else:
                _ask_value(dialog, key, prompt)


def _ask_value(dialog: Dialog, key: str, prompt: Prompt) -> None:
    values = values_of(key) or list(map(str, PLAYER_COUNTS))  # The one setting that is a number.
    buttons = tuple(Button(value_name(each), each, LANGUAGE_NAMES.get(each, (each,))) for each in values)
    value = dialog.choose(prompt, Choose(buttons, values.index(dialog.settings.as_text()[key]), listed=True))
    if key == "language":
        set_language(language_named(value) or "en")
    with dialog.surviving():
        dialog.change_settings(lambda settings: settings.changed(key, value))
