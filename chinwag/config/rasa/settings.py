"""What chinwag takes from config.yml, endpoints.yml and credentials.yml. The rest is noted."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from chinwag.config.rasa.documents import Findings, Part, items, mapping

# Their work is done by chinwag's own models, so their settings have no effect.
REPLACED = (
    "Tokenizer", "Featurizer", "DIETClassifier", "IntentClassifier", "RegressionClassifier",
    "CRFEntityExtractor", "MitieEntityExtractor", "ResponseSelector", "SpacyNLP", "MitieNLP",
    "HFTransformersNLP", "EntitySynonymMapper",
)  # fmt: skip
DUCKLING = (
    "amount-of-money", "time", "duration", "email", "url", "phone-number", "distance", "ordinal",
    "number",
)  # fmt: skip
NAMES = ("PERSON", "GPE", "LOC", "ORG")
STANDARD_PIPELINE = [{"name": "FallbackClassifier"}]
STANDARD_POLICIES = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}, {"name": "TEDPolicy"}]
NOT_SERVED = {
    "tracker_store": "Conversations are kept in SQLite, or wherever --store says.",
    "lock_store": "Workers agree through the store.",
    "event_broker": "No events are published. `chinwag conversations export` writes them out.",
    "nlg": "The domain's own responses are used.",
    "nlu": "The project's own examples are used.",
    "models": "The project is learnt from its files.",
}
# A channel's keys, and the variables that do the same.
CREDENTIALS = {
    "rest": {},
    "slack": {"slack_token": "SLACK_BOT_TOKEN", "slack_signing_secret": "SLACK_SIGNING_SECRET"},
    "telegram": {"access_token": "TELEGRAM_BOT_TOKEN", "webhook_url": "TELEGRAM_WEBHOOK_URL"},
}


class Fallback(Part):
    name: str = ""
    threshold: float = 0.3
    ambiguity_threshold: float = 0.1


class Patterns(Part):
    name: str = ""
    case_sensitive: bool = False
    use_lookup_tables: bool = True
    use_regexes: bool = True
    use_word_boundaries: bool = True


class Extractor(Part):
    name: str = ""
    dimensions: list[str] | None = None
    timezone: str | None = None
    url: str | None = None
    locale: str | None = None
    timeout: float | None = None


class Rules(Part):
    name: str = ""
    core_fallback_action_name: str = "action_default_fallback"
    core_fallback_threshold: float = 0.3
    enable_fallback_prediction: bool = True
    restrict_rules: bool = True
    check_for_contradictions: bool = True


class Memory(Part):
    name: str = ""
    max_history: int | None = Field(default=None, ge=1)


class Endpoint(Part):
    url: str | None = None
    actions_module: str | None = None
    headers: dict[str, str] = Field(default_factory=dict)
    params: dict[str, str] = Field(default_factory=dict)
    basic_auth: dict[str, str] = Field(default_factory=dict)
    token: str | None = None
    token_name: str = "token"
    enable_selective_domain: bool = False


@dataclass
class Settings:
    language: str = "en"
    timezone: str | None = None
    fallback: Fallback | None = None
    patterns: Patterns | None = None
    dimensions: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)
    memories: list[Memory] = field(default_factory=list)
    guesses: bool = False
    endpoint: Endpoint = field(default_factory=Endpoint)
    variables: dict[str, str] = field(default_factory=dict)

    def add_config(self, document: dict[str, Any], findings: Findings) -> None:
        known = ["language", "pipeline", "policies", "recipe", "assistant_id", "version"]
        findings.note_unknown(document, [*known, "importers", "imports"])
        self.language = str(document.get("language") or "en")
        if (recipe := document.get("recipe")) not in (None, "default.v1"):
            findings.note(recipe, "a graph of your own is not run. The standard pipeline is used.")
        for importer in items(document, "importers"):
            if not str(importer).count("RasaFileImporter") + str(importer).count("MultiProject"):
                findings.note(importer, "an importer of your own is not run.")
        for key, standard, add in (
            ("pipeline", STANDARD_PIPELINE, self._add_component),
            ("policies", STANDARD_POLICIES, self._add_policy),
        ):
            for raw in items(document, key) if isinstance(document.get(key), list) else standard:
                with findings.catching():
                    name = str(raw.get("name") if isinstance(raw, dict) else raw)
                    if not add(
                        name.rpartition(".")[2] if name.startswith("rasa.") else name, raw, findings
                    ):
                        findings.note(raw, f"`{name}` is not one of Rasa 3's own, and is not run.")

    def add_endpoints(self, document: dict[str, Any], findings: Findings) -> None:
        for key, raw in document.items():
            if key == "action_endpoint":
                self.endpoint = findings.parsed(Endpoint, raw, key)
            elif raw:
                findings.note(key, f"`{key}` is ignored. {NOT_SERVED.get(key, '')}".strip())

    def add_credentials(self, document: dict[str, Any], findings: Findings) -> None:
        for channel in document:
            if channel == "rasa":  # `rasa init` writes it into every project
                findings.note(channel, "this is for Rasa X or Enterprise, and is not needed.")
                continue
            if channel not in CREDENTIALS:
                findings.note(channel, f"`{channel}` is not served. REST, Slack and Telegram are.")
                continue
            raw, variables = mapping(document, channel), CREDENTIALS[channel]
            findings.note_unknown(raw, [*variables])
            self.variables |= {variables[key]: str(raw[key]) for key in variables if raw.get(key)}

    def _add_component(self, name: str, raw: Any, findings: Findings) -> bool:
        if name == "FallbackClassifier":
            self.fallback = findings.parsed(Fallback, raw, raw)
        elif name == "RegexEntityExtractor":
            self.patterns = findings.parsed(Patterns, raw, raw)
            if not self.patterns.use_word_boundaries:
                findings.note(raw, "lookups match whole words, or any Chinese, Japanese or Thai.")
        elif name in ("DucklingEntityExtractor", "DucklingHTTPExtractor", "SpacyEntityExtractor"):
            extractor = findings.parsed(Extractor, raw, raw)
            known, found = (NAMES, self.names) if "Spacy" in name else (DUCKLING, self.dimensions)
            found += [one for one in extractor.dimensions or known if one in known]
            self.timezone = extractor.timezone or self.timezone
            for unknown in (one for one in raw.get("dimensions") or () if one not in known):
                findings.note(unknown, f"`{unknown}` is not found. These are: {', '.join(known)}.")
            if not self.language.lower().startswith("en"):
                findings.note(raw, "this finds figures in any language, but words in English only.")
        else:
            return "." not in name and name.endswith(REPLACED)
        return True

    def _add_policy(self, name: str, raw: Any, findings: Findings) -> bool:
        if name == "RulePolicy":
            self.rules = findings.parsed(Rules, raw, raw)
        elif name in ("MemoizationPolicy", "AugmentedMemoizationPolicy"):
            self.memories.append(
                findings.parsed(Memory, raw, raw).model_copy(update={"name": name})
            )
        elif name == "TEDPolicy":
            self.guesses = True
        elif name == "UnexpecTEDIntentPolicy":
            findings.note(raw, "this is not run, so action_unlikely_intent never follows.")
        else:
            return False
        return True
