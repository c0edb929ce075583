"""``phom pay``"""

from tutor.cli.rules import rules_for
from tutor.cli.sessions import run_session
from tutor.coach.engine.loader import Engine
from tutor.progress.learner import unsaved_learner
from tutor.session.real.settling import settle_hands
from tutor.ui.terminal import Terminal


def run(terminal: Terminal, rules_name: str | None = None) -> None:
    """Settles real hands."""
    rules = rules_for(terminal, rules_name)
    run_session(terminal, Engine(), lambda dialog: settle_hands(dialog, rules), unsaved_learner())
