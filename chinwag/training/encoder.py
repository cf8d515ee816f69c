"""The trainable twin of `models.encoder`, which the router and the ranker both start from."""

from collections.abc import Sequence

from tokenizers import Tokenizer
from torch import Tensor

from chinwag.models.inputs import Tokens
from chinwag.training.loop import padded
from chinwag.training.tuning import Tuned

BASE = "sentence-transformers/all-MiniLM-L6-v2"


class TunedEncoder(Tuned):
    def __init__(self, depth: int = 6) -> None:
        super().__init__(
            BASE,
            layers=r"encoder.*\.(query|key|value|dense)",
            rank=16,
            num_hidden_layers=depth,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.tokenizer = Tokenizer.from_pretrained(BASE)
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()

    def forward(self, inputs: Sequence[Tokens]) -> Tensor:
        return self.pooled(*self.states(inputs))

    def states(self, inputs: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        """Each token's vector (B, T, C), and whether it belongs to the message (B, T)."""
        ids = padded([ids for ids, _ in inputs])
        segments = padded([segments for _, segments in inputs], filler=1)
        states = self.base(ids, attention_mask=ids != 0, token_type_ids=segments).last_hidden_state
        return states, segments == 0

    @staticmethod
    def pooled(states: Tensor, chosen: Tensor) -> Tensor:
        return (states * chosen.unsqueeze(-1)).sum(1) / chosen.sum(1, keepdim=True)  # (B, C)
