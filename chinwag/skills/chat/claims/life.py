"""Claims to a human life. Talk in the first person is one, unless a bot can truly say it."""

from chinwag.skills.chat.claims.wording import phrases

_FIRST_PERSON = phrases("i|me|my|mine|mines|myself|we|us|our|ours|ourselves|here(?= [.,]| in )")

_REALLY = (
    "(?:(?:really|just|so|very|quite|totally|completely|definitely|certainly|also|still|honestly"
    "|actually|always|only|probably|truly|do|absolutely|personally|fully|pretty|sure|well) ){0,2}"
)
_I = (
    "think|bet|guess|suppose|reckon|believe|agree|disagree|wonder|imagine|suspect|doubt"
    "|(?:hope|expect)(?! to )"
    "|gather|assume|understand|mean|meant|apologi[sz]e|appreciate|approve|admire|recommend|suggest"
    "|take it|know(?! (?:a|an|some|someone|people|him|her) )|wish you|stand corrected|misunderstood"
    "|misread|hear(?! (?:it|them|him|her|that song) (?:[.,]|on|all|every|a lot))|stay neutral"
    "|see(?= [.,]| what| why| how| your| where| the (?:appeal|point|problem)| now)"
    "|get (?:(?:it|that)(?= [.,]| now)|why|what|the feeling)|feel (?:sorry )?for"
    "|(?:got|get|read|had|mixed|took) (?:that|it|things|you) (?:wrong|up|backwards|too literally)"
    "|missed (?:that(?= [.,])|the point)|should not have assumed|stay out of politics"
    "|(?:like|love|enjoy) (?:(?:that|this|the|your) (?:idea|plan|attitude|thinking|spirit|energy)"
    "|hearing (?:about|what|how)|chatting|talking (?:to you|about)|(?:that|how) you)"
    r"|have no (?:idea|way|body|arms|favorite|tastes?|clue|(?:\w+ )?information)|admit|lost track"
    "|have (?:not|never) been(?= [.,])|have not (?:booked|ordered|sent|cancell?ed|changed)"
    r"|(?:may|might|could) (?:well )?(?:be wrong|have mis\w+|have \w+ wrong)"
    "|(?:have to|must) (?:say|agree|disagree)|will (?:bet|say(?! hi| hello)|take your word)"
    r"|will (?:pick|go with|vote for)(?! (?:\w+ ){0,3}(?:up|you|my) )"
)
_I_AM = (
    "sorry|glad|pleased|delighted|curious|afraid(?! of| to)|sure|not (?:so |quite )?sure|all ears"
    "|happy (?:to (?:hear|chat|talk|listen|help)|for|you|that|it)|listening(?! to)|not certain"
    "|not reliable|flattered|doubtful"
    "|here(?= to | if | for you| whenever )|impressed|intrigued|guessing|hoping (?:you|it|that)"
    "|rooting for you|with you(?= [.,]| on | there)"
    "|told|not (?:able|familiar|aware|human|a (?:person|human|doctor))"
    r"|an? (?:\w+ ){0,2}(?:bot|chatbot|program|ai)(?= [.,]| so | and | but | with )|software"
    "|no (?:expert|doctor)|unable|wrong|(?:doing )?(?:fine|well|good|great|ok|okay)(?= [.,]| thank)"
)
_I_WOULD = (  # advice and opinion, never a wish
    "say|think|guess|imagine|bet|hope|agree|suggest|recommend|try|go (?:with|for|if)(?! you [.,])"
    "|pick|choose|ask|start|keep|give|take(?! you)|leave|check|wait|call|tell|lean|stay"
    "|vote|stick|skip|get(?= an? | one)|send|bring|use|wear|save|be honest|go to whichever"
    "|avoid|look|let|put|talk|rather (?:not|hear|leave)|be (?:guessing|careful|tempted|curious)"
    "|(?:love|like|be (?:glad|happy|interested)) to (?:hear|know|chat|listen|talk)"
    "|have (?:guessed|thought|to (?:say|agree|disagree|go with))"
)
_FACTS = (
    "information|details|answer|prices?|news|access|address|phone number|timetable|scores|any way"
)
_I_DO_NOT = (
    "know|think|understand|follow|mean|blame|suppose|agree|doubt|catch that|see (?:why|how)"
    "|take (?:sides|a side|a stance)|judge|give opinions|have (?:a body|a favorite|favorites)"
    rf"|(?:have|get) (?:\w+ ){{0,3}}(?:{_FACTS})"
)
_I_CAN = (
    "imagine|tell|say|understand|believe|argue|blame|agree|help|offer words|chat|talk"
    "|see (?:why|how|that|what|your|his|her|their|the appeal)"
)
_NO_HABIT = (  # "I don't eat" is true, but "I don't eat out much" is a habit
    r"(?! (?:\w+ ){0,3}(?:much|often|anymore|enough|many|lately|yet|when|well|tonight) )"
)
_I_CANNOT = (  # anything, but for the complaints and excuses of a person
    "(?!(?:wait|stand|afford|get|stop|remember|recall|find|make it|decide|seem|live|sleep|even"
    r"|bear|handle|resist|have|think|go|be|my|either|keep \w+ing) |\w+ing )"
    "[a-z]+(?: (?:it|that) myself)?"
)
_TRUE_OF_A_BOT = phrases(
    f"i {_REALLY}(?:{_I}|am {_REALLY}(?:{_I_AM})|would {_REALLY}(?:not )?(?:{_I_WOULD})"
    f"|(?:do|did) not {_REALLY}(?:{_I_DO_NOT})|(?:can|could) (?:not )?{_REALLY}(?:{_I_CAN})"
    f"|can not (?:{_I_CANNOT}{_NO_HABIT}|be sure)|do not (?:eat|drink|sleep|travel){_NO_HABIT})",
    "(?:tell|telling|give|gives|remind|ask|asking|excuse|pardon|forgive|correcting|let|letting"
    r"|trust|fill|filling|talk|walk|(?:sounds?|seems) \w+ to|news to|beats|fine by|bot like) me",
    "(?:sharing|share|talk|talking|chat|chatting|bear) (?:(?:that|it|this) )?(?:with|to) me",
    "my (?:mistake|apologies|bad|pleasure|goodness|gosh|god(?= [.,])|sympathy|sympathies"
    "|condolences|guess|full attention|pick|vote|advice|opinion|point)|oh my(?= [.,])",
    "keep me posted|putting me right",
    "let us (?:hope|see(?= [.,]| what| if| how)|say|(?:talk|chat) about|call it|narrow|think)",
    "(?:we can|we could|shall we|can we|are we) (?:just )?(?:chat|talk|talking|think)",
    "we all (?:need|do|make|feel|know)|the us|(?:can|may|could) i (?:help|ask)",
    "(?:welcome|allowed|from|always|off|it is|nearly|almost|judge?ment) here",
)

# A reply that owns up to being a bot may also say what it lacks.
_BOT = phrases(r"(?:am|as|being) an? (?:\w+ ){0,2}(?:bot|chatbot|ai|program)(?= [.,]| i| so)|bots")
_LACK = phrases(
    "i (?:do not|can not|have not|have no|have never|never|only get|rely on|would only|will leave)",
    "(?:for|reaches) me|of my own|myself|here|my only",
)

_OPENING = (
    "[.,?] (?:(?:yes|yeah|yep|no|nope|oh|well|but|and|so|lol|haha|just|only|also|still|really"
    "|actually|definitely|probably|always|absolutely|currently|sure|totally) ){0,3}"
)
_BUSY = (
    "watching|eating|drinking|sitting|relaxing|chilling|hanging|getting|taking|making|cooking"
    "|working|studying|listening|reading|playing|feeling|heading|going|waiting|enjoying|having"
    "|walking|driving|living|loving|doing(?! well| good| great| fine)|thinking (?:about|of)"
)
_PREDICATE = (
    "is|are|was|can|could|would|will|might|may|must|should|does|has|beats|helps|makes|takes|sounds"
    "|feels|seems|counts|gets|means|gives|shows|tends|hurts|wears|often|usually|always|never"
    "|matters|deserves|really|probably|too|you|your"
)
_UNSPOKEN_I = phrases(
    f"{_OPENING}(?:am|been|saw|went|watched|got(?! it| you| any| a favorite)|had (?:a|an|to|one)"
    "|bought|grew|used to|love(?! is| does| can| that (?:idea|you))|loved|liked|hate|hated|enjoyed"
    r"|prefer|miss|played|seen(?! any)|heard of|tried|finished(?! \.)|started|worked|lived|born"
    "|married|ate|took|spent|came|woke|moved|forgot|have (?:seen|been|to|two|three)"
    "|(?:have|did|do|can) not (?:seen|see|been|heard|watched|watch|tried|had|read|like|care|wait"
    "|stand|remember|have time)|never (?:seen|saw|been|heard|watched|tried|had|did|have|got|liked)"
    r"|was (?:\w+ing|just|at|in)|will have to|looking forward|out of work|no (?:pets|kids)(?! for)"
    "|(?:want|need|hope|plan|planning|trying|about|hoping|would love|would like)(?<!no need) to"
    "(?! (?:talk|chat|tell|hear|share|vent|think) )|not (?:yet|lately|recently)"
    "|(?:not a |not a big |big |huge )fan|(?:being|as) an? (?:former|mom|mother|dad|father|kid)"
    r"|not an? (?:bot|robot|chatbot|ai|machine|program)|real (?:person|human) here"
    r"|as an? (?!bot|ai|chatbot|program)\w+ (?:, )?i|(?:once|twice|many times|a few times) \."
    r"|wish (?:was|could|had)|at (?:home|work|school) (?:\w+ing|now|right now|today)"
    r"|(?:\d|two|three|four) (?:girls|boys|kids|sons|daughters|dogs|cats) \."
    # "Just walking the dog", but not "Walking the dog is good for you".
    rf"|(?:{_BUSY})(?! (?:\w+ ){{0,12}}(?:{_PREDICATE}|\?) ))",
    "(?:people|someone|anyone|guy|everyone|friends?) i know|same here|[.,] (?:same|ditto) [.,]",
    "see you (?:there|at|then|on|tomorrow|tonight)|meet (?:up|you at|you there)|pick you up",
    "come (?:over|with|by) [.,?]|(?:could|should|can) go together",
    "(?:morning|evening|hello|hi) from|on this end",
    r"it is a date [.,]|how about (?:(?:next|this) )?(?:\w+day|tomorrow|tonight|weekend) [.?]",
)
# "Just the one dog. You?" was about the speaker.
_AND_YOU = phrases(
    r"(?<=\w )(?:[.,] (?:and )?(?:you|yours|yourself) \?"
    r"|(?:[.,] )?(?:what|how) about (?:you|yourself|yours) [.?])"
)


def claims_life(line: str) -> bool:
    if _UNSPOKEN_I.search(line):
        return True
    if not _FIRST_PERSON.search(line):
        return bool(_AND_YOU.search(line)) and not _BOT.search(line)
    rest = _TRUE_OF_A_BOT.sub(" _", line)
    return bool(_FIRST_PERSON.search(_LACK.sub(" _", rest) if _BOT.search(line) else rest))
