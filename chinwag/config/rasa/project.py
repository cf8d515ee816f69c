"""A Rasa project, read from its files as they are."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chinwag.config.loading import RASA_DOMAINS
from chinwag.config.rasa import domain as domains
from chinwag.config.rasa.documents import Findings, items, mistake, read_document
from chinwag.config.rasa.domain import Domain, Intent, Variation, responses_in
from chinwag.config.rasa.examples import KINDS, Examples
from chinwag.config.rasa.settings import NOT_SERVED, Settings
from chinwag.config.rasa.stories import ANYTHING, Stories, Story
from chinwag.errors import ConfigError

DATA_KEYS = ("nlu", "stories", "rules", "responses")
DEFAULT_ACTIONS = (
    "action_listen", "action_restart", "action_session_start", "action_default_fallback",
    "action_deactivate_loop", "action_default_ask_affirmation", "action_default_ask_rephrase",
    "action_two_stage_fallback", "action_unlikely_intent", "action_back", "action_extract_slots",
)  # fmt: skip
YAML = (".yml", ".yaml")


@dataclass
class Project:
    folder: Path
    findings: Findings = field(default_factory=Findings)
    settings: Settings = field(default_factory=Settings)
    domain: Domain = field(default_factory=Domain)
    nlu: Examples = field(default_factory=Examples)
    stories: list[Story] = field(default_factory=list)
    rules: list[Story] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)

    @property
    def retrieval_intents(self) -> list[str]:
        return [name for name, intent in self.domain.intents.items() if intent.is_retrieval_intent]

    def is_response(self, name: str) -> bool:
        return name.startswith("utter_") or name in self.domain.responses

    def is_custom(self, name: str) -> bool:
        """Whether the project's own code does it, even in place of a form or a default action."""
        return name in self.domain.actions and not self.is_response(name)

    def knows(self, action: str) -> bool:
        domain = self.domain
        is_retrieval = action.removeprefix("utter_") in self.retrieval_intents
        known = (domain.actions, domain.forms, domain.responses, DEFAULT_ACTIONS)
        return is_retrieval or any(action in names for names in known)


def _domains_of(folder: Path) -> Iterator[Path]:
    return (place for name in RASA_DOMAINS if (place := folder / name).exists())


def stories_in(project: Project, files: list[Path]) -> Iterator[tuple[Path, Story]]:
    findings = Findings()
    for file in files:
        stories = Stories(project.domain, findings)
        stories.add({"stories": read_document(file).get("stories")})
        yield from ((file, story) for story in stories.stories())
    if findings.mistakes:
        raise ConfigError("\n".join(findings.mistakes))


def read_project(folder: Path) -> Project:
    """Raises one `ConfigError`, with a line for each mistake."""
    project = Project(folder)
    findings, settings, domain = project.findings, project.settings, project.domain
    config, endpoints, credentials = (
        _optional(project, folder, name) for name in ("config", "endpoints", "credentials")
    )
    with findings.catching():
        settings.add_config(config, findings)
        settings.add_endpoints(endpoints, findings)
        settings.add_credentials(credentials, findings)
    homes = [folder]
    with findings.catching():
        homes = _homes(project, folder, config, [])
    for document in (
        one for home in homes for at in _domains_of(home) for one in _documents(project, at)
    ):
        with findings.catching():
            domain.add(document, findings)
    places = [folder / "data", *(one for home in homes[1:] for one in _rest_of(home))]
    data = [one for place in places for one in _documents(project, place)]
    data = [one for one in data if not _is_part_of_domain(one, project)]
    for document in data:
        with findings.catching():
            for key in (key for key in document if key in KINDS):
                findings.note(key, f"`{key}` is ignored here. It belongs in the list under `nlu`.")
            findings.note_unknown(document, [*DATA_KEYS, *KINDS, "version"])
            project.nlu.add(document, findings)
            domain.responses |= responses_in(document, findings)
    _add_intents(project)
    domain.complete()
    stories = Stories(domain, findings)
    for document in data:
        with findings.catching():
            stories.add(document)
    project.stories, project.rules = stories.stories(), stories.rules
    _add_words_of(stories, project)
    if not findings.mistakes:  # else a name may be missing only because its file has one
        _check_names(project, stories.named)
    if findings.mistakes:
        raise ConfigError("\n".join(findings.mistakes))
    return project


def _optional(project: Project, folder: Path, name: str) -> dict[str, Any]:
    """A variable that is only set where the bot is served must not stop it elsewhere."""
    for file in filter(Path.is_file, (folder / f"{name}{suffix}" for suffix in YAML)):
        project.files.append(file)
        with project.findings.catching():
            return read_document(file, unset=project.findings, unused=NOT_SERVED)
    return {}


def _homes(project: Project, folder: Path, config: dict[str, Any], seen: list[Path]) -> list[Path]:
    """The project's folder, and those that it imports."""
    seen.append(folder.resolve())
    homes = [folder]
    for name in items(config, "imports"):
        if not (other := folder / str(name)).is_dir():
            raise mistake(name, f"there is no folder {other}.")
        if other.resolve() not in seen:
            homes += _homes(project, other, _optional(project, other, "config"), seen)
    return homes


def _rest_of(home: Path) -> list[Path]:
    """An imported project's data may be anywhere in it."""
    known = (
        "config",
        "endpoints",
        "credentials",
        "domain",
        "domains",
        "tests",
        "actions",
        "models",
    )
    return [one for one in sorted(home.iterdir()) if one.stem not in known and one.name[0] != "."]


def _files_in(place: Path) -> Iterator[Path]:
    yield from [place] * place.is_file()
    found = (
        Path(top, name) for top, _, names in os.walk(place, followlinks=True) for name in names
    )
    yield from sorted(file for file in found if not file.name.startswith("."))


def _documents(project: Project, place: Path) -> Iterator[dict[str, Any]]:
    for file in _files_in(place):
        if file.suffix.lower() in (".md", ".json") and not file.stem.lower().startswith("readme"):
            project.findings.note(
                file, "this is ignored. Only YAML is read: see `rasa data convert`."
            )
        elif file.suffix.lower() in YAML:
            project.files.append(file)
            with project.findings.catching():
                yield read_document(file)


def _is_part_of_domain(document: dict[str, Any], project: Project) -> bool:
    """Some keep the domain's files beside the data, and train with `-d data`."""
    if is_part := any(key in document for key in {*domains.KEYS} - {"responses"}):
        with project.findings.catching():
            own = {key: value for key, value in document.items() if key not in DATA_KEYS[:3]}
            project.domain.add(own, project.findings)
    return is_part and not any(key in document for key in DATA_KEYS[:3])


def _add_intents(project: Project) -> None:
    intents = project.domain.intents
    for full in dict.fromkeys(example.intent for example in project.nlu.examples):
        name, _, answer = full.partition("/")
        intent = intents.setdefault(name, Intent())
        if answer:
            intents[name] = intent.model_copy(update={"is_retrieval_intent": True})
            if f"utter_{full}" not in project.domain.responses:
                project.findings.note(full, f"there is no response utter_{full} to answer this.")


def _add_words_of(stories: Stories, project: Project) -> None:
    """A story's own words become an intent with one example, or a response."""
    for line, intent in dict.fromkeys(stories.said):
        project.nlu.add_example(line, intent)
    project.domain.responses |= {text: [Variation(text=text)] for text in stories.named["bot"]}


def _check_names(project: Project, named: dict[str, list[str]]) -> None:
    domain, findings = project.domain, project.findings
    for name in named["action"]:
        if not project.knows(name) and name != ANYTHING:
            with findings.catching():
                raise mistake(name, f"`{name}` is not among the domain's actions or responses.")
    for name in named["intent"]:
        if name.strip().removeprefix("/").partition("/")[0] not in domain.intents:
            findings.note(name, f"the intent `{name}` is in neither the domain nor the examples.")
    for name in (name for name in named["slot"] if name not in domain.slots):
        findings.note(name, f"`{name}` is not among the domain's slots, so this has no effect.")
    for name in (name for name in domain.actions if project.is_response(name)):
        if name not in domain.responses and name[len("utter_") :] not in project.retrieval_intents:
            findings.note(name, f"there is no response `{name}`, so it says nothing.")
    for name, slot in domain.slots.items():
        for one in slot.mappings or ():
            if one.type == "from_entity" and one.entity not in domain.entities:
                findings.note(name, f"`{one.entity}` is not among the entities, so fills nothing.")
    for name, form in domain.forms.items():
        for unknown in (one for one in form.required_slots if one not in domain.slots):
            with findings.catching():
                raise mistake(name, f"`{name}` needs `{unknown}`, which is not among the slots.")
