"""The bot that stands for a Rasa project: one skill that runs it, with small talk behind."""

from pathlib import Path

from pydantic import ValidationError

from chinwag.config.rasa.documents import mistake
from chinwag.config.rasa.project import read_project
from chinwag.config.schema import Bot

SKILL = "chinwag.skills.rasa.skill"
ACTION_SECONDS = 300  # as Rasa waits
# The project's own intents speak for it on these, or else nothing does.
NOT_FOR_SMALL_TALK = ("capabilities", "about", "hello")


def bot_for(file: Path) -> Bot:
    project = read_project(file.parent)
    greetings = (one.text for one in project.domain.responses.get("utter_greet", []))
    settings = {
        "name": project.folder.resolve().name,
        "greeting": next((text for text in greetings if text and "{" not in text), "Hello!"),
        "language": project.settings.language,
        "timezone": project.settings.timezone,
        "action_timeout": ACTION_SECONDS,
        "skills": [f"{SKILL}:RasaSkill", "small_talk"],
        "router": f"{SKILL}:NoRouter",
        "small_talk": dict.fromkeys(NOT_FOR_SMALL_TALK, ()),
        "chat": {"built_in_replies": False},
        "commonsense": False,
    }
    try:
        return Bot.model_validate(settings, context={"file": file, "rasa": project})
    except ValidationError as error:
        raise mistake(file.with_name("config.yml"), error.errors()[0]["msg"]) from None
