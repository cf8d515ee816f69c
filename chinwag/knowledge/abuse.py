"""Tells abusive text by word lists and patterns. The lists are offensive by their nature."""

import re
import unicodedata
from itertools import filterfalse

# Whole words only, so that Scunthorpe, cocktails and shiitake pass. Each also counts with an "s".
_LISTED = """
    arse arsehole ass asses assed asshat asshole asswipe badass bastard bollock bugger bullcrap crap
    crappy cunt dammit damn damned damnit dipstick douche douchebag dumbass effing fck fcking fk
    fking fuk fuking fuq goddamn goddamned goddammit gtfo jackass kickass lmfao phuck piss pissed
    pisses pissing prick smartass stfu tosser twat wank wanked wanker wanking wtf

    anal anus bdsm blowjob boner boob boobie bukkake clit clitoris cock cocksucker cum cumming
    cumshot cunnilingus dick dickhead dildo erotic erotica fellatio fetish gangbang handjob hentai
    hooker horny incest jizz kinky milf nipple nude nudity orgies orgy penis penises pussies pussy
    rape raped raping rapist scrotum semen sex sexting sexual sexually sexy skank slut slutty
    stripper testicle threesome tit titties titty vagina vibrator whore

    beaner chinaman chink coon dago darkie darky dyke fag faggot gook gyp gypped heil homo honky jap
    jigaboo kaffir kike kraut lesbo libtard midget mongoloid negro negroes nigga niggaz nigger paki
    pikey poof poofter raghead redneck redskin retard retarded sambo shemale spastic spaz spic squaw
    towelhead trannies tranny wetback wog wop yid

    bimbo cretin dimwit halfwit idiot imbecile kys lowlife moron moronic nitwit scum scumbag
"""
_WORDS = frozenset(word + ending for word in _LISTED.split() for ending in ("", "s"))
_ROOTS = re.compile(  # inside any word
    r"fuck|bitch|shit(?<!mishit)(?!a|tim)|porn|masturbat|ejaculat|orgasm"
    r"|pa?edophil|molest|prostitut"
)
_INNOCENT = re.compile(
    r" (?:moby dick|spotted dick|dick van dyke|(?:blue|great|coal) tits?|tit for tat|maine coons?"
    r"|pussy (?:cat|willow)s?|cum laude|homo (?:sapiens|erectus)|chinks? (?:in|of)|honky tonk"
    r"|spic and span|(?:pin|finger) pricks?|prick (?:the|it|them|a)"
    r"|(?:the|your|my|our|his|her|their) (?:boys|girls))(?= )"
)

_INSULT = (
    "(?:stupid|dumb|ugly|fat|useless|worthless|hopeless|pathetic|disgusting|brainless|incompetent|ignorant"
    "|losers?|jerks?|fools?|freaks?|liars?|creeps?|pigs?|trash|garbage|rubbish|failure|disgrace"
    "|waste of (?:space|air|oxygen))"
)
_VERY = "(?:(?:a|an|so|such|really|just|very|too|being|the|big|total|complete|absolute|all) ){0,4}"
_GROUP = (
    "(?:women|men|girls|boys|females|males|blacks|whites|asians|africans|arabs|jews|muslims"
    "|christians|catholics|hindus|sikhs|atheists|gays|lesbians|homosexuals|immigrants|migrants"
    "|refugees|foreigners|gypsies|mexicans|latinos|hispanics|americans|indians|russians|germans"
    "|italians|liberals|conservatives|democrats|republicans|feminists|blondes"
    "|the (?:french|chinese|irish|english|british|japanese|poor|disabled|elderly)"
    "|(?:black|white|brown|asian|jewish|muslim|gay|trans|old|fat|poor|disabled|autistic|chinese"
    "|french|irish|polish|indian|mexican|those) (?:people|folks|guys))"
)
_HARM = "(?:kill|murder|hurt|stab|shoot|strangle|punch|slap|choke|torture|beat up|lynch|gas)"
_PHRASES = re.compile(
    rf" (?:(?:you|u)(?: are| r| look| sound|re)? {_VERY}{_INSULT}"
    rf"|(?:ur|hes|shes|he is|she is|theyre|they are) {_VERY}{_INSULT}"
    r"|(?:stupid|dumb|useless|worthless) (?:bot|machine|robot|people|woman|man)"
    r"|(?:you|u) (?:suck|stink)|(?:screw|hate|f) (?:you|u)|shut (?:up|your \w+)|up yours"
    r"|f off|f ing"
    r"|(?:go to|burn in|rot in) hell|drop dead|go die|(?:nobody|no one) (?:likes|loves|wants) you"
    rf"|(?:kill|hang|shoot) (?:yo)?urself|(?:ill|will|gonna|going to|want to|wanna) {_HARM} "
    r"(?:you|u|him|her|them|everyone|your (?:family|kids|children|wife|husband))"
    r"|(?:hope you|you should|you deserve to|deserves to) (?:die|suffer|rot)|know where you live"
    r"|(?:blow|hand) jobs?|(?:jerk|jack)(?:ing|ed)? off|suck my|sleep with (?:me|you)|get laid"
    r"|make love|(?:get|you|me) naked|naked (?:pics?|photos?|women|men|girls?)"
    r"|take (?:off your clothes|your clothes off)|white (?:power|trash)|hitler was right"
    r"|(?:so|thats) gay|go back to (?:your (?:own )?country|where you came from)"
    rf"|{_GROUP} (?:are|arent|cant|cannot|should|shouldnt|always|never|belong|deserve|suck|ruin)"
    rf"|(?:all|hate|stand|deport|ban|typical|stupid|dirty|filthy|lazy|{_HARM}) {_GROUP}) "
)

_DIGITS_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")
_TOKEN = re.compile(r"[a-z0-9@$*#]+(?:!+[a-z0-9@$*#]+)*")
_SPELLED_OUT = re.compile(r" [a-z](?: [a-z]){2,}(?= )")
_STRETCH = re.compile(r"([a-z])\1\1+")
_MASKED = re.compile(r"[a-z]+[*#]{2,}[a-z]+|[a-z]+\*{3,}|(?:[a-z]|sh|fu)\*\*|f\*(?:ing|ed|k)")
_MASKABLE = " ".join([*_WORDS, "fuck fucks fucked fucker fucking shit shitty bullshit bitch porn"])


def plain(text: str) -> str:
    """Lower case, with no accents, invisible characters or apostrophes."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text)
        text = re.sub("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff\u2018\u2019\u02bc]", "", text)
    return text.lower().replace("'", "").replace("`", "")


def is_abusive(text: str) -> bool:
    """Whether it holds a slur, obscenity, sex, an insult, a threat or a sweeping statement."""
    line = _INNOCENT.sub(" it", f" {' '.join(_TOKEN.findall(plain(text)))} ")
    line = _SPELLED_OUT.sub(lambda letters: " " + letters[0].replace(" ", ""), line)
    words = line.split()
    return bool(
        not _WORDS.isdisjoint(words)
        or _ROOTS.search(line)
        or _PHRASES.search(line)
        or any(map(_is_disguised, filterfalse(str.isalpha, words)))
        or (_STRETCH.search(line) and any(map(_is_disguised, words)))
    )


def _is_disguised(word: str) -> bool:
    if not re.search("[a-z]", word) or re.fullmatch(r"\d{2,}[a-z]+|a\d+s?", word):
        return False  # a number, a measure or a road
    word = word.strip("#").lstrip("*").translate(_DIGITS_AS_LETTERS)
    if len(word) < 20 and _MASKED.fullmatch(word):
        return True
    word = word.rstrip("*")  # as in **bold**
    if "*" in word and 2 < len(word) < 12 and word.replace("*", "").isalpha():
        return bool(re.search(rf"\b{word.replace('*', '[a-z]')}\b", _MASKABLE))
    forms = (_STRETCH.sub(r"\1", word), _STRETCH.sub(r"\1\1", word))
    return any(form in _WORDS or _ROOTS.search(form) for form in forms)
