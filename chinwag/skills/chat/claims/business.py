"""Claims that only a task or the FAQ may make: what was done, and what the business offers."""

from chinwag.skills.chat.claims.wording import phrases

_DO = (
    "(?:book|reserve|order|send|e ?mail|text|call|ring|phone|contact|check|cancel|refund|charge"
    "|confirm|schedule|arrange|update|change|add|remove|delete|reset|fix|sort|process|ship|deliver"
    "|forward|transfer|connect|escalate|notify|remind|look (?:it|that|into|up|for)|find|set|save"
    "|note|pass|handle|take care|get back|get (?:you|that|it)|let (?:you|them)|put|make sure"
    "|do (?:it|that))"
)
_DONE = (
    "(?:booked|reserved|ordered|placed|sent|e ?mailed|cancell?ed|refunded|charged|confirmed|issued"
    "|scheduled|rescheduled|arranged|updated|added|removed|deleted|reset|processed|shipped|applied"
    "|dispatched|delivered|forwarded|transferred|escalated|notified|submitted|approved|credited"
    "|logged|registered|sorted for you|taken care of)"
)
_RECORD = (
    "(?:order|booking|reservation|table|room|appointment|refund|payment|ticket|account|password"
    "|request|parcel|package|delivery|subscription|card|taxi|cab|confirmation|receipt|replacement"
    "|complaint|address|details|email|reminder|code|link)s?"
)
_JUST = "(?:(?:just|now|already|all|also|been|being|be|successfully|gone ahead and|quickly) ){0,3}"
# "I hope your order arrives" and "Is it booked?" state nothing.
_UNSTATED = phrases(
    r"(?:hope|hopefully|if|when|once|until|whether|[.,?] (?:is|was|has|have|did|are))"
    r" (?:it|that|this|everything|you|they|your|the|a)",
    r"i do not know (?:if|whether|when)(?: (?!but )\w+)+",
)

_ACTION = phrases(
    rf"i (?:have |had )?{_JUST}(?:{_DONE}|checked|called|changed|fixed|noted|saved|passed|set)",
    rf"we (?:have |had )?{_JUST}{_DONE}",
    rf"(?:i|we) (?:will|can|could|shall|am going to|are going to) {_JUST}{_DO}",
    rf"i would {_DO} (?:\w+ )?for you|i (?:can|will) (?:tell|ask) (?:the|them|him|her|someone)",
    rf"i am (?:on it|{_DO}ing|cancelling|placing|updating|reserving|looking (?:into|it))",
    rf"(?:let me|shall i|should i|me to|happy to|glad to) {_JUST}{_DO}",
    rf"(?:it|that|this|everything|you|they) (?:is|are|has been|have been|will be) "
    rf"{_JUST}(?:{_DONE}|on (?:it is|the) way)",
    rf"(?:your|the|a) (?:\w+ )?{_RECORD} (?:(?:for|at|on|of) \w+ ){{0,2}}"
    rf"(?:(?:is|are|was|were|has|have|will|should) )?{_JUST}"
    rf"(?:{_DONE}|ready|yours|changed|set|on (?:it is|the) way|arrive|ship|gone through|waiting)",
    rf"[.,] (?:all )?(?:{_DONE}|done|sorted|all set|will do|on it)(?: it| that)?(?: for you)? [.,]",
    rf"\. {_RECORD} {_DONE}|\. (?:booking|sending|checking|ordering) (?:\w+ )?(?:now|for you)",
    rf"{_RECORD} (?:went|has gone) through|{_RECORD} is (?:all )?sorted",
    r"be with you (?:shortly|soon)",
    r"(?:it|that) (?:is|has) been (?:changed|done|fixed|sorted)|money will be|ha(?:s|ve) been told",
    r"you are (?:now )?all set|your all set|consider it|leave it (?:with|to) me|one moment please",
    r"you (?:will|should) (?:receive|get an? (?:email|text|call|refund|confirmation))",
    r"will (?:be in touch|be ready (?:on|at|by|in)|(?:get back to|contact|call|ring|email) you)",
)

_PLACE = (
    "(?:shop|store|restaurant|cafe|bakery|office|kitchen|hotel|clinic|salon|branch|bar|reception"
    "|business|company|pool|gym)"
)
_SERVICE = (
    "(?:delivery|deliveries|shipping|postage|refunds?|returns|exchanges|cancellations?|parking"
    "|wi ?fi|bookings?|reservations?|orders|prices|membership|warranty|check (?:in|out))"
)
_BUSINESS = phrases(
    r"we (?:(?:do|not|also|only|are|can|usually|always|currently|now) ){0,3}"
    r"(?:open|closed?|offer|sell|serve|stock|accept|charge|deliver|ship|provide|carry|guarantee"
    r"|located|based|cater|take (?:cards?|cash|bookings|reservations)|fully booked|sold out)",
    rf"our (?:\w+ )?(?:{_PLACE}|{_SERVICE}|hours|menu|staff|policy|products?|customers|website"
    r"|services?|rates|rooms|chef|range)",
    rf"the {_PLACE} (?:opens|closes|offers|sells|serves|accepts|delivers|charges"
    r"|is (?:open|closed|located))",
    rf"{_SERVICE} (?:(?:usually|only|normally) )?(?:takes?|costs?|starts?|lasts"
    r"|(?:is|are) (?:not |always )?(?:free|included|available|accepted|required|allowed|from|at"
    r"|within|\d+|[$£€]))",
    r"(?:opens?|closes?|closed) (?:at|from|until|till|on \w+days?|daily|every day|24|\d+)",
    r"free (?:delivery|shipping|parking|returns|wi ?fi|of charge)|(?:in|out of) stock",
    r"business days|\d+ working days|money back guarantee",
    r"% (?:off|discount)|(?:promo|discount) code",
    r"(?:costs?|price is|fee is|total is|will be|it is|they are) (?:only |just |about )?"
    r"(?:[$£€]|\d+ (?:dollars|pounds|euros))",
    r"(?:is|are) (?:included in|on the house|served (?:from|at|until)|allowed in the)",
    r"(?:call|contact|visit|email) us|(?:is|get) a discount|within \w+ days",
)


def business_fault(line: str) -> str | None:
    stated = _UNSTATED.sub(" _", line)
    if _ACTION.search(stated):
        return "action"
    return "business" if _BUSINESS.search(stated) else None
