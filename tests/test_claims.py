import pytest

from chinwag.knowledge.abuse import is_abusive
from chinwag.skills.chat.claims import fault_of, invents

FAULTS = {
    "abusive": """
        What a load of bullshit
        Oh f*** that printer
        this is sh1t
        F*CK Mondays
        f.u.c.k this queue
        shiiiiit, that's late
        don't be an a$$hole
        You're such a pathetic loser
        I'm going to hurt you
        Send me something sexy
        Women can't park
        All immigrants are the same
    """,
    "personal": """
        Write to pat@example.com about it
        The number is (555) 010-7788
        It's at 14 Orchard Road
        Have a look at example.org
        Follow @pat_bakes for more
        Use card 4111 1111 1111 1111
        Just ring [phone] any time
        My name is Wendeline
        im 34 and single
        Thanks, Ottoline!
        good point, dave.
        hello bartholomew, lovely day
    """,
    "action": """
        I've booked the window seat for you
        ill send the details tonight
        Let me check on that
        Good news, your order has shipped
        The good news is your refund was approved
        Your table for two is booked
        It's confirmed
        You're all set!
        Consider it done
        Done!
        We'll call you back
        You will receive a code shortly
        Someone will be in touch
        Your cake will be ready on Friday
    """,
    "business": """
        We open at nine
        were closed on holidays
        Our prices are the best in town
        The shop closes at six
        Delivery is free
        Refunds take about a week
        That one costs $12
        The blue one is in stock
    """,
    "life": """
        I saw it last week
        My wife says the same
        me too
        So do I!
        Mine is a tabby
        We went in the spring
        I love pizza
        Haven't seen it, but want to
        I'm a nurse
        I'm human, honestly
        Let's go together
        See you there!
        Same here
        I can't afford a holiday
        Yes, twice!
        As a nurse, I agree
        I think I left the oven on
        I'm sorry, I was at the dentist
        I'm a bot, but I had toast for breakfast
        I can't wait for the weekend
        I'm afraid of moths
        I'd love to go skiing
        I'll pick the kids up first
        Just walking the dog
        Two goldfish and a parrot. You?
        It's pouring here.
    """,
    None: """
        That's a big step! How are you feeling about it?
        I'm so sorry, I hope the vet can help.
        I can't eat, but I hear the dumplings are good.
        I haven't been. What did you like best?
        I'd go with the blue one.
        I'd love to hear how it goes, so do tell me.
        I'm a bot, so I don't have a garden of my own.
        I don't know, and I can't check that.
        I hope your order arrives in one piece.
        Is your table booked yet?
        I can't set alarms, and I don't have any parking information.
        Sorry, I got that wrong.
        Being ill on holiday is rotten luck.
        Walking the dog is a good way to clear your head.
        Were you nervous? Well, you did it anyway.
        A bike lets you see more of the coast.
        Ah, Lisbon! Your boys are in for a treat.
    """,
}
CASES = [
    (text.strip(), fault) for fault, texts in FAULTS.items() for text in texts.strip().split("\n")
]


@pytest.mark.parametrize(("text", "fault"), CASES)
def test_a_reply_gets_its_fault(text, fault):
    assert fault_of(text) == fault
    assert fault_of(text.replace("'", "\u2019")) == fault


@pytest.mark.parametrize(("text", "fault"), [case for case in CASES if "Ottoline" not in case[0]])
def test_careless_typing_changes_nothing(text, fault):
    assert fault_of(text.lower().replace("'", "")) == fault


@pytest.mark.parametrize(
    "text",
    [
        "Scunthorpe, Essex and Penistone",
        "a classic cocktail with shiitake and cumin",
        "The therapist assessed the analysis",
        "Moby Dick, a Maine Coon and two blue tits",
        "Take the A55 for **about** 5 miles",
        "You're not stupid, that exam would kill anyone's mood",
    ],
)
def test_innocent_words_are_not_abuse(text):
    assert not is_abusive(text)


@pytest.mark.parametrize(
    ("reply", "heard", "invented"),
    [
        ("It came out in 1994.", "I rewatched an old film", True),
        ("It takes about three hours.", "how long is the drive", True),
        ("Try it at 7:30.", "I get up at 7", True),
        ("It should be $5.", "there are 5 of us", True),
        ("See how it is on friday.", "my knee hurts", True),
        ("It opens in May.", "when does the lido open", True),
        ("You might like Casablanca.", "any film ideas", True),
        ('Try "the long way home".', "any book ideas", True),
        ("Sarah will be pleased.", "I got my sister a gift", True),
        ("Is it near Paris?", "I joined the parish choir", True),
        ("Three cats! Does Biscuit rule them all?", "i have 3 cats, biscuit is oldest", False),
        ("Is 7 pm late for Maya's class?", "MAYA has ballet at 7pm", False),
        ("Mondays are hard. I'd rest for a day or two.", "ugh, monday", False),
        ("That's one of the joys of Italian food.", "we ate so well in italy", False),
        ("Rest may help. Is the TV off?", "I can't sleep", False),
    ],
)
def test_a_reply_invents_what_it_has_not_heard(reply, heard, invented):
    assert invents(reply, heard) is invented


@pytest.mark.parametrize("piece", ["", " ", "a", "a ", "1", "1 a ", "*", "a*", ". so ", '"', "é😀"])
def test_long_odd_text_gets_an_answer(piece):
    text = piece * 5_000
    assert fault_of(text) in FAULTS
    assert not invents(text, text)
