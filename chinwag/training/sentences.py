"""Makes the sentence encoder's adapter, which leaves the base's weights as they are."""

from chinwag.models.adapter import Adapter
from chinwag.models.inputs import encoder_input
from chinwag.models.sentences import LAYERS
from chinwag.training.corpora import written
from chinwag.training.encoder import BASE, TunedEncoder
from chinwag.training.loop import Run


def build_sentences(run: Run) -> None:
    model = TunedEncoder()
    requests = [text for domain in written("requests") for text in domain["requests"]]
    inputs = [encoder_input(model.tokenizer, [text]) for text in requests[::3]]
    model.calibrate(lambda: model(inputs))
    tensors = {name: tensor for name, tensor in model.tensors().items() if name.endswith(".smooth")}
    Adapter(BASE, tensors, {"layers": list(LAYERS)}).write(run.out)
