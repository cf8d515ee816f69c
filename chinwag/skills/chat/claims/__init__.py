"""What a bot may not say in chat, told by patterns alone. They would rather drop too much."""

from chinwag.knowledge.abuse import is_abusive
from chinwag.skills.chat.claims.business import business_fault
from chinwag.skills.chat.claims.invention import invents
from chinwag.skills.chat.claims.life import claims_life
from chinwag.skills.chat.claims.personal import is_personal
from chinwag.skills.chat.claims.wording import spelled_out

__all__ = ["fault_of", "invents"]


def fault_of(text: str) -> str | None:
    """Why a bot may not say this: abusive, personal, action, business or life. None if it may."""
    if is_abusive(text):
        return "abusive"
    line = spelled_out(text)
    if is_personal(text, line):
        return "personal"
    return business_fault(line) or ("life" if claims_life(line) else None)
