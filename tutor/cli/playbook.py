"""``phom playbook``"""

from tutor.cli.arguments import Html, Json
from tutor.cli.usage import refuse_clash
from tutor.coach.playbook.principles import PLAYBOOK
from tutor.session.train.playbook import playbook_document, whole_playbook
from tutor.text.playbook import name_of, text_of
from tutor.ui.terminal import Terminal


def playbook(terminal: Terminal, json: Json = False, html: Html = None) -> None:
    refuse_clash("phom playbook", {"--json": json, "--html": html})
    if html:
        return terminal.save_page(playbook_document(terminal.settings.rules), html)
    if not json:
        return terminal.show(whole_playbook())
    for each in PLAYBOOK:
        terminal.emit({"id": each.id, "name": name_of(each), "text": text_of(each), "chips": each.chips})
    return None
