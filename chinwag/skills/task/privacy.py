"""Which tasks cannot go on where other people read the chat."""

from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.catalogue import Catalogue


def needs_privacy(frame: Frame, catalogue: Catalogue) -> bool:
    """Whether it asks for a secret or has been given one, or is a form that is bound to ask."""
    for name in catalogue.secrets if frame.stage != "done" else ():
        slot = catalogue.slots[name]
        is_given = name in frame.slots and name not in frame.assumed
        may_go_without = slot.optional or slot.when or slot.unless or slot.default is not None
        if frame.asking == name or is_given or not (may_go_without or catalogue.table):
            return True
    return False
