"""Prepared experiments, each of which makes one point."""

from app.core.lab import Example
from app.labs.tagger.scene import Tagging

SENTENCES = {"korean": Tagging().sentence, "english": "I can open the can."}


def _english(sentence: str) -> Tagging:
    return Tagging(corpus="english", sentence=sentence)


EXAMPLES = {
    "korean": Example("나는: I, or flying?", Tagging),
    "english": Example("I can open the can", lambda: _english(SENTENCES["english"])),
    "unknown": Example("Unknown words", lambda: _english("The zebra jumped gracefully.")),
    "sparse": Example("Without smoothing", lambda: _english("She gave Tom a book.").but(smoothing=False)),
    "flies": Example("A sentence that fools it", lambda: _english("Fruit flies like a banana.")),
    "accuracy": Example("Accuracy on new sentences", lambda: _english(SENTENCES["english"]).but(question="accuracy")),
}
