"""What the schemas of a bot and of a replay script are made from."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo

Scalar = bool | int | float | str


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    found: Path = (info.context or {}).get("file", Path("bot.yml")).parent / path.expanduser()
    if not found.exists():
        raise ValueError(f"{found} does not exist")
    return found


def _as_list(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


BotPath = Annotated[Path, AfterValidator(_beside_the_file)]
Texts = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
Scalars = Annotated[
    list[Scalar], BeforeValidator(_as_list, json_schema_input_type=Scalar | list[Scalar])
]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )
