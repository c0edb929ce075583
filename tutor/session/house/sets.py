"""Choosing, making and changing the named sets of house rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tutor.notation.choices import NO, YES
from tutor.progress.rule_sets import RuleSet, RuleSets, export_rule_set, file_name, set_name, usual_set
from tutor.progress.settings import Change
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.house.questionnaire import ask_rules
from tutor.session.interview import Interview
from tutor.session.prompts import Leave, Prompt
from tutor.text.house import rules_summary
from tutor.text.language import error_text, t
from tutor.text.phrases import capital


def put_in_force(
    rule_set: RuleSet, before: HouseRules, sets: RuleSets, change: Callable[[Change], None]
) -> list[Block]:
    """Switches to this set, and returns the message. If the old rules were in no set, they are saved as one."""
    said: list[Block] = [Para(in_force_text(rule_set))]
    if before not in (DEFAULT_RULES, rule_set.rules, *(each.rules for each in sets.all)):
        kept = sets.keep_beside(RuleSet(name=t("house.earlier"), rules=before))
        said.append(Para(t("house.earlier_kept", name=kept.name), "quiet"))
    change(lambda settings: replace(settings, rules=rule_set.rules))
    return said


def in_force_text(rule_set: RuleSet) -> str:
    """Says that this set is in force, and how it differs from the default."""
    if rule_set.rules == DEFAULT_RULES:
        return t("house.usual_in_force")
    return t("house.in_force", name=rule_set.name, rules=rules_summary(rule_set.rules))


def export_set(path: Path, rule_set: RuleSet) -> list[Para]:
    """Writes a set of house rules to a file that can be shared. Returns the messages to show."""
    kept = export_rule_set(path, rule_set)
    return [Para(t("house.exported", path=str(path))), *([Para(t("house.file_kept", path=str(kept)))] if kept else [])]


def set_list(rules: HouseRules, sets: RuleSets) -> list[Block]:
    """Every set with how it differs from the default, for printing."""
    now = sets.in_force(rules)
    listed = {each: rules_summary(each.rules) for each in (usual_set(), *sets.all, now)} | {usual_set(): ""}
    return [Grid(tuple((each.name, t("house.in_use") * (each == now), differs) for each, differs in listed.items()))]


def make_set(dialog: Dialog, start: RuleSet) -> list[Block]:
    """Runs the questionnaire from these rules, keeps the answers under a name, and puts them in force."""
    sets, before = RuleSets(), dialog.settings.rules

    def read_name(text: str) -> str:
        if (taken := sets.exactly(name := set_name(text))) and taken.name != start.name:
            raise Unreadable(because("set_name_taken", name=taken.name))
        return name

    def questions(interview: Interview) -> RuleSet:
        rules, name = ask_rules(interview, start.rules), start.name or sets.free_name(t("house.own_name"))
        page = Page((Para(t("house.summary", rules=rules_summary(rules))),))
        choose = Choose((Button(t("house.keep_as", name=name), name),), how_to_type=t("house.name_how", name=name))
        name = interview.choose(Prompt(t("house.sets"), page, t("house.name")), choose, read_name)
        return RuleSet(name=name, rules=rules)

    made = Interview(dialog).run(questions)
    changed = sets.exactly(made.name)
    if changed:
        sets.keep(made)
    else:
        made = sets.keep_beside(made)
    before = made.rules if changed and changed.rules == before else before
    return put_in_force(made, before, sets, dialog.change_settings)


def manage_sets(dialog: Dialog) -> None:
    """Offers the sets, to use, change, pass on or remove. With none yet, it goes straight to the questionnaire."""
    said: list[Block] = []
    with suppress(Leave):
        if not (RuleSets().all or RuleSets().faults):
            said = make_set(dialog, RuleSet(rules=dialog.settings.rules))
        else:
            while (chosen := _choose_set(dialog, said)) != "done":
                said = []
                with dialog.surviving():
                    said = make_set(dialog, RuleSet()) if isinstance(chosen, str) else _act_on(dialog, chosen)
    now = in_force_text(RuleSets().in_force(dialog.settings.rules))
    dialog.farewell(said or [Para(now)], at_home=now)


def _choose_set(dialog: Dialog, said: list[Block]) -> RuleSet | str:
    """Asks the learner to pick a set. Returns it, or the word ``new`` or ``done`` for those two buttons."""
    now = (sets := RuleSets()).in_force(dialog.settings.rules)
    buttons: list[Button[RuleSet | str]] = [
        Button(f"{each.name} ({t('house.in_use')})" if each == now else each.name, each, (each.name,))
        for each in dict.fromkeys((*sets.all, now, usual_set()))
    ]
    buttons += [Button(t("house.new"), "new", ("new", "mới")), Button(t("review.done"), "done", ("done",))]
    faults = [Para(error_text(error).split("\n")[0], "bad") for error in sets.faults[:2]]
    page = Page((*(said or [Para(in_force_text(now))]), *faults))
    return dialog.choose(Prompt(t("house.sets"), page), Choose(tuple(buttons), listed=True))


def _act_on(dialog: Dialog, chosen: RuleSet) -> list[Block]:
    own, title = chosen in (sets := RuleSets()).all, t("house.sets")
    deeds = ["use", "change", "export", *(["remove"] if own else []), "back"]
    page = Page((Para(chosen.name, "strong"), Para(capital(rules_summary(chosen.rules)) + ".")))
    buttons = tuple(Button(t(f"house.{each}"), each, (each,)) for each in deeds)
    deed = dialog.choose(Prompt(title, page), Choose(buttons))
    if deed == "use":
        return put_in_force(chosen, dialog.settings.rules, sets, dialog.change_settings)
    if deed == "change":
        return make_set(dialog, chosen if own else RuleSet(rules=chosen.rules))
    if deed == "export":
        return [*export_set(Path(file_name(chosen.name)).absolute(), chosen)]
    sure = Choose((Button(t("house.keep_it"), False, NO), Button(t("house.remove"), True, YES)))
    if deed == "remove" and dialog.choose(Prompt(title, page, t("house.sure")), sure):
        sets.remove(chosen)
        return [Para(t("house.removed", name=chosen.name))]
    return []
