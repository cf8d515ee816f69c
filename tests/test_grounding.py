import pytest

from chinwag.config.loading import load_bot
from chinwag.skills.task import moves
from chinwag.skills.task.agenda import Frame
from chinwag.skills.task.catalogue import catalogues
from chinwag.skills.task.grounding import is_backed

RESTAURANT = catalogues(load_bot())["restaurant"]
FRAME = Frame(task="restaurant", slots={"food": "Italian", "area": "centre"})
ROW = RESTAURANT.row("Forno Piccolo")
MOVES = {
    "offer": moves.offer(RESTAURANT, FRAME, ROW),
    "narrow": moves.narrow(RESTAURANT, FRAME, "pricerange", 3),
    "request": moves.request(RESTAURANT, Frame(task="restaurant"), "bookday"),
    "inform": moves.inform(RESTAURANT, FRAME, ROW, ["phone"])[0],
}


@pytest.mark.parametrize(
    ("act", "response", "backed"),
    [
        ("offer", "{name} is {pricerange} and in the {area}.", True),
        ("offer", "It is {pricerange}.", False),
        ("offer", "{name} is cheap.", False),
        ("offer", "{name} has {stars} stars.", False),
        ("offer", "{name} is booked.", False),
        ("offer", "{name} is next to Nandos.", False),
        ("offer", "{name} opens at 9.", False),
        ("narrow", "There are {count} {food} places in the {area}. Any price range?", True),
        ("narrow", "There are {count} {food} places. Any price range?", False),
        ("narrow", "There are {count} {pricerange} places. Any price range?", False),
        ("request", "Which day would you like?", True),
        ("request", "How many people is the table for?", False),
        ("inform", "You can ring {name} on {phone}.", True),
        ("inform", "You'll find {name} at {address}.", False),
    ],
)
def test_only_what_the_act_and_rows_back_is_said(act, response, backed):
    assert is_backed(response, MOVES[act], RESTAURANT) is backed
