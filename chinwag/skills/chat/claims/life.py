"""Claims to a human life. Talk in the first person is one, unless a bot can truly say it."""

from chinwag.skills.chat.claims.wording import phrases

_REALLY = (
    "(?:(?:really|just|so|very|quite|totally|completely|definitely|certainly|also|still|honestly"
    "|actually|always|only|probably|truly|do|absolutely|personally|fully|pretty|sure|well) ){0,2}"
)
_THINK = (
    "think|hope|bet|guess|suppose|reckon|believe|agree|disagree|wonder|imagine|expect|suspect|doubt"
    "|gather|assume|understand|mean|meant|apologi[sz]e|appreciate|approve|admire|recommend|suggest"
    "|take it|know(?! (?:a|an|some|someone|people|him|her) )|wish you|stand corrected|misunderstood"
    "|misread|hear(?! (?:it|them|him|her|that song) (?:[.,]|on|all|every|a lot))"
    r"|see(?= (?:[.,]|what|why|how|your|where|the (?:appeal|point|problem)|now))"
    r"|get (?:it|that|why|what|the feeling)|got (?:that|it) wrong|feel for you"
    r"|(?:like|love|enjoy) (?:(?:that|this|the|your) (?:idea|plan|attitude|thinking|spirit|sound of)"
    r"|hearing (?:about|what|how)|chatting|talking (?:to|with|about)|(?:that|how) you)"
)
_FEELING = (
    "sorry|glad|pleased|delighted|curious|afraid(?! of| to)|sure|not (?:so |quite )?(?:sure|certain)"
    "|happy (?:to (?:hear|chat|talk|listen|help)|for|you|that|it)|listening(?! to)|following"
    "|here (?:to|if|for|whenever|and)|all ears|impressed|intrigued|guessing|hoping (?:you|it|that)"
    "|rooting for you|with you|told|not (?:able|familiar|aware|human|a (?:person|human|doctor))"
    r"|an? (?:\w+ )?(?:bot|chatbot|program|ai)|software|no (?:expert|doctor)|unable|wrong"
    r"|(?:doing )?(?:fine|well|good|great|ok|okay)(?= [.,]| thank)"
)
_BODILY = (
    "eat|drink|taste|smell|sleep|watch|travel|listen|hear|see|play|read|cook|drive|go|get|own|have"
    "|wear|feel|dream|visit|walk|swim|run|dance|sing|ride"
)
_ADVISE = (
    "say|think|guess|imagine|bet|hope|agree|suggest|recommend|try|go (?:with|for)|pick|choose|ask"
    "|start|keep|give|take|leave|check|wait|call|tell|lean|vote|stick|skip|avoid|look|let|put|talk"
    "|(?:love|like|be (?:glad|happy|curious|interested)) to (?:hear|know|chat|listen|talk)"
    "|rather (?:not|hear)|have to (?:say|agree|disagree|go with)|be (?:guessing|careful|tempted)"
)
_TRUE_OF_A_BOT = phrases(
    rf"i {_REALLY}(?:{_THINK}|am {_REALLY}(?:{_FEELING})|would {_REALLY}(?:not )?(?:{_ADVISE})"
    rf"|(?:do|did) not {_REALLY}(?:know|think|understand|follow|mean|blame|suppose|agree|doubt"
    r"|catch that|see (?:why|how))"
    rf"|(?:can not|do not|never) {_REALLY}(?:{_BODILY})(?! (?:\w+ ){{0,3}}(?:much|often|anymore"
    r"|enough|many|lately|yet|without|time|that|a lot) )"
    rf"|can (?:not )?{_REALLY}(?:imagine|tell|say|understand|believe|argue|blame|check|help|know"
    r"|look|be sure|chat|talk|promise|see (?:why|how|that|what|the appeal))"
    r"|have no (?:idea|way|body|favorite|tastes?|clue)|have (?:not|never) been(?= [.,])"
    r"|(?:may|might|could) (?:well )?(?:be wrong|have mis\w+)|will (?:bet|take your word)"
    r"|(?:have|must) (?:to )?(?:say|agree|disagree))",
    r"(?:tell|telling|told|give|remind|ask|asking|excuse|pardon|forgive|correcting|let|letting"
    r"|trust|fill|filling|talk|walk|keep|sounds? \w+ to|news to|beats|bot like) me",
    r"(?:sharing|share|talk|talking|chat|chatting|bear) (?:(?:that|it|this) )?(?:with|to) me",
    r"my (?:mistake|apologies|bad|pleasure|goodness|gosh|god|sympathy|sympathies|condolences|guess"
    r"|pick|vote|advice|opinion|fault|point)|oh my(?= [.,])",
    r"let us (?:hope|see(?= [.,]| what| if| how)|say|talk|chat|call it|start|change the|try again)",
    r"we (?:can|could) (?:just )?(?:chat|talk)|(?:shall|can) we (?:chat|talk)|we all|the us",
    r"(?:can|may|could) i (?:help|ask)",
)
_FIRST_PERSON = phrases("i|me|my|mine|mines|myself|we|us|our|ours|ourselves")

_OPENING = (
    "[.,?] (?:(?:yes|yeah|yep|no|nope|oh|well|but|and|so|lol|haha|just|only|also|still|really"
    "|actually|definitely|probably|always|absolutely|currently|sure|totally) ){0,3}"
)
_UNSPOKEN_I = phrases(
    rf"{_OPENING}(?:am|been|saw|went|watched|got(?! it| you| any| a favorite)|had(?! you)|bought"
    r"|grew|used to|love|loved|liked|hate|hated|enjoyed|prefer|miss|played|seen(?! any)|heard of"
    r"|tried|finished|started|worked|lived|born|married|ate|took|spent|came|woke|moved|forgot"
    r"|(?:have|did|do|was|can) not (?:seen|see|been|heard|watched|watch|tried|had|read|like|care"
    r"|wait|stand|remember)|have(?= seen| been| to)|never (?:seen|saw|been|heard|watched|tried|had"
    r"|did|have|got|liked|really)|was (?:\w+ing|just|at|in)|(?:want|need|hope|plan|planning|trying"
    r"|about|hoping|would love|would like) to(?! (?:talk|chat|tell|hear|share) )|will have to"
    r"|not (?:yet|a (?:big |huge )?fan|lately|recently)|(?:big|huge) fan|looking forward)",
    r"same here|[.,] (?:same|ditto|likewise) [.,]|see you (?:there|at|then|on|tomorrow|tonight)",
    r"meet (?:up|you (?:at|there))|come (?:over|with|along) [.,?]|go together|pick you up",
    r"(?:over|out|up|down|around|\w+ing|cold|hot|sunny|warm|weather) here",
)


def claims_life(line: str) -> bool:
    if _FIRST_PERSON.search(line) and _FIRST_PERSON.search(_TRUE_OF_A_BOT.sub(" ", line)):
        return True
    return bool(_UNSPOKEN_I.search(line))
