"""A bot's questions and answers, from `bot.yml` or from a spreadsheet."""

import re
from pathlib import Path
from string import digits

from chinwag.config.schema import Bot, Question
from chinwag.errors import ConfigError
from chinwag.knowledge.cells import ALIKE, UNSEEN, squashed, tidied
from chinwag.knowledge.sheets import Sheet, read_csv

ASK = ("question", "questions", "ask", "q")
ANSWER = ("answer", "answers", "a")


def questions(bot: Bot) -> list[Question]:
    """One for each different answer, with all the ways to ask. It is urgent if any entry is."""
    entries: dict[str, list[Question]] = {}
    for question in _read(bot.faq) if isinstance(bot.faq, Path) else bot.faq:
        entries.setdefault(question.answer, []).append(question)
    return [
        Question(
            ask=list(dict.fromkeys(ask for question in same for ask in question.ask)),
            answer=answer,
            urgent=any(question.urgent for question in same),
        )
        for answer, same in entries.items()
    ]


def _read(path: Path) -> list[Question]:
    sheet = read_csv(path, ASK, ANSWER)
    found, answered = [], dict[str, str]()
    for row in range(len(sheet.rows)):
        phrasings = re.split(r"[|\n]", "\n".join(_cells(sheet, row, ASK)))
        ask = [phrasing for phrasing in map(tidied, phrasings) if phrasing]
        answer = UNSEEN.sub("", _cells(sheet, row, ANSWER)[0]).strip()
        if ask and not answer:
            raise ConfigError(f"{sheet.place(row)}: “{ask[0]}” has no answer. Add one.")
        if answer and not ask:
            raise ConfigError(f"{sheet.place(row)}: this answer has no question. Add one.")
        for phrasing in ask:
            if answered.setdefault(phrasing.casefold(), answer) != answer:
                raise ConfigError(
                    f"{sheet.place(row)}: “{phrasing}” has another answer above. Keep one."
                )
        if ask:
            found.append(Question(ask=ask, answer=answer, urgent=_is_urgent(sheet, row)))
    if not found:
        raise ConfigError(f"{path}: there are no questions under the header.")
    return found


def _is_urgent(sheet: Sheet, row: int) -> bool:
    cell = tidied("".join(_cells(sheet, row, ("urgent",))))
    if cell and cell.lower() not in (*ALIKE["yes"], *ALIKE["no"]):
        raise ConfigError(f"{sheet.place(row)}: `urgent` should be yes, no or empty, not “{cell}”.")
    return cell.lower() in ALIKE["yes"]


def _cells(sheet: Sheet, row: int, names: tuple[str, ...]) -> list[str]:
    cells = zip(sheet.header, sheet.rows[row], strict=True)
    return [cell for name, cell in cells if squashed(name).rstrip(digits) in names]
