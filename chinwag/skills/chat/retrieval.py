"""Chat by retrieval. When nothing fits well enough, it says so and invites more."""

from chinwag.config.schema import Bot
from chinwag.models.encoder import shipped_encoder
from chinwag.records import Message, Mode, Proposal, Reply
from chinwag.skills.chat.repository import Repository, read_entries
from chinwag.skills.chat.variety import freshest, was_just_said

GOOD_ENOUGH = 0.6  # docs/evaluation.md says how this was calibrated
SURE_OF_TONE = 0.8
SEARCHED = 16
PROPOSED = 5
INVITATIONS = {
    "bad": [
        "I'm sorry to hear that. Do you want to tell me more?",
        "That doesn't sound easy. How are you doing?",
        "Oh no, I'm sorry. What happened?",
    ],
    "good": ["That's good to hear! Tell me more?", "Oh, nice. What do you like most about it?"],
    "question": [
        "I don't know, I'm afraid. What do you think?",
        "That's beyond what this bot knows. What makes you ask?",
        "I haven't a good answer to that one. What's your take?",
    ],
    "neutral": [
        "I don't know much about that, but I'm curious. Tell me more?",
        "That's new to me. What's the story?",
        "I'm not sure what to say to that, but I'm listening. Go on?",
    ],
}


class Retrieval:
    mode: Mode = "chat"

    def __init__(self, bot: Bot) -> None:
        self._tones = shipped_encoder("router")
        replies = bot.chat.replies
        self._repository = (
            Repository(read_entries(replies), shipped_encoder("ranker")) if replies else None
        )

    def propose(self, message: Message) -> list[Proposal]:
        tone, certainty = self._tones.classify(message.turns, "tone")
        tone = tone if certainty >= SURE_OF_TONE else "neutral"
        found = self._repository.search(message.turns[-2:], SEARCHED) if self._repository else []
        proposals = [
            Proposal(Reply(text=entry.text), score, acts=("chat",))
            for entry, score in found
            if {tone, entry.tone} != {"bad", "good"} and not was_just_said(entry.text, message)
        ]
        kind = "question" if message.text.rstrip().endswith("?") else tone
        invitation = Reply(text=freshest(INVITATIONS[kind], message))
        return [*proposals[:PROPOSED], Proposal(invitation, GOOD_ENOUGH, acts=("invite",))]
