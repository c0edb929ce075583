"""The commands for a real table: ``enter``, ``pay``, ``hands`` and ``rules``."""

from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import ExportTo, Html, Json, Listing, Resume, Rules, Save
from tutor.cli.hand_files import rules_for
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.files.hands.record_files import begin_record, hand_in_the_way
from tutor.files.yaml import shapes
from tutor.files.yaml.reader import Node
from tutor.progress.evenings import Evenings
from tutor.progress.hands import Hands
from tutor.progress.rule_sets import RuleSet, RuleSets, set_name, usual_set
from tutor.progress.settings import change_settings
from tutor.rules.errors import PhomError, because
from tutor.session.blocks import Para
from tutor.session.evening.pages import evening_data, evening_document
from tutor.session.evening.settling import settle_hands
from tutor.session.house.sets import export_set, make_set, manage_sets, put_in_force, set_list
from tutor.session.real.entering import enter_hand
from tutor.session.real.past import browse_past, past_data, past_list
from tutor.session.real.snapshot import ask_snapshot
from tutor.session.review.whole_hand import review_hand
from tutor.text.language import error_text, t
from tutor.ui.terminal import Terminal

MOST_LISTED = 100


def enter(
    terminal: Terminal,
    snapshot: Annotated[bool, Option("--snapshot")] = False,
    resume: Resume = False,
    rules: Rules = None,
    save: Save = None,
) -> None:
    refuse_clash("phom enter", {"--resume": resume, "--snapshot" if snapshot else "--rules": snapshot or rules})
    house = rules_for(terminal, rules)
    if save:  # A file that cannot be written is better known before the first question.
        hand_in_the_way(save)
    if snapshot:
        run_session(terminal, lambda dialog: ask_snapshot(dialog, house, save))
    else:
        run_session(terminal, lambda dialog: enter_hand(dialog, house, str(save.absolute()) if save else None, resume))


def pay(terminal: Terminal, rules: Rules = None, json: Json = False, html: Html = None) -> None:
    refuse_clash("phom pay", {"--json": json, "--html": html})
    house = rules_for(terminal, rules)
    if not (json or html):
        return run_session(terminal, lambda dialog: settle_hands(dialog, house))
    evenings = Evenings(terminal.store)
    evenings.take_in_score_file()
    latest = evenings.latest()
    terminal.store.require_readable()
    if not html:
        return terminal.emit(evening_data(latest))
    if not latest:
        raise PhomError(because("no_evening"))
    return terminal.save_page(evening_document(latest), html)


def _read_number(text: str) -> int:
    return int(shapes.number(1).read(Node(str(text)), t("cli.metavar.n")))


def hands(
    terminal: Terminal,
    number: Annotated[int | None, Argument(metavar="[N]", parser=_read_number)] = None,
    listing: Listing = False,
    json: Json = False,
    save: Save = None,
) -> None:
    if save and number is None:
        raise wrong_call(because("save_needs_number"), "phom hands")
    kept = Hands(terminal.store)
    past = kept.latest(MOST_LISTED if listing or json else 1, None if number is None else number + 1)
    terminal.store.require_readable()
    if json:
        for hand in past:
            terminal.emit(past_data(hand, kept))
    elif not past or not (listing or number in (None, past[0].number)):
        raise PhomError(because("nothing_to_review") if number is None else because("no_such_hand", number=number))
    elif listing:
        terminal.show([*past_list(past, kept), Para(t("real.past_usage"), "quiet")])
    elif save:
        if earlier := begin_record(save, past[0].record):
            terminal.complain(t("play.record_kept", path=str(earlier)))
        terminal.say(t("real.written", path=str(save)))
    elif number is None:
        run_session(terminal, browse_past)
    else:
        record = past[0].record
        run_session(terminal, lambda dialog: review_hand(dialog, record, record.learner or 0, True))


def rules(
    terminal: Terminal,
    name: Annotated[list[str] | None, Argument(metavar="[NAME]")] = None,
    ask: Annotated[bool, Option("--ask")] = False,
    listing: Listing = False,
    export_to: ExportTo = None,
) -> None:
    sets, before, named = RuleSets(), terminal.settings.rules, " ".join(name or ())
    if listing:
        terminal.show(set_list(before, sets))
        for error in sets.faults:
            terminal.complain(error_text(error))
    elif export_to:
        for said in export_set(export_to, sets.find(named, terminal.warn) if named else sets.in_force(before)):
            terminal.say(said.text)
    elif ask:
        start = (sets.named(named) or RuleSet(name=set_name(named))) if named else RuleSet()
        run_session(terminal, lambda dialog: dialog.farewell(make_set(dialog, start)), saving=False)
    elif named:
        found = sets.find(named, terminal.warn)
        found = found if found in (usual_set(), *sets.all) else sets.keep_beside(found)
        terminal.show(put_in_force(found, before, sets, change_settings))
    else:
        run_session(terminal, manage_sets, saving=False)
