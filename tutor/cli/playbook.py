"""``phom playbook``"""

from tutor.cli.arguments import Json
from tutor.coach.playbook.principles import PLAYBOOK
from tutor.session.train.playbook import whole_playbook
from tutor.text.playbook import name_of, text_of
from tutor.ui.terminal import Terminal


def playbook(terminal: Terminal, json: Json = False) -> None:
    if not json:
        return terminal.show(whole_playbook())
    for each in PLAYBOOK:
        terminal.emit({"id": each.id, "name": name_of(each), "text": text_of(each), "chips": each.chips})
    return None
