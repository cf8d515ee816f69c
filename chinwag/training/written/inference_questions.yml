# Model-written. The five questions as users might put them.
cause:
  - Why did this happen?
  - What led to this?
  - What is behind it?
  - How did this come about?
  - what happened before?
  - What brought this on?
subsequent_event:
  - What happens next?
  - What will they do now?
  - What is likely to follow?
  - and then what?
  - What comes of this?
prerequisite:
  - What had to be true first?
  - What does this take for granted?
  - What must already be the case?
  - what can we assume?
motivation:
  - What does the speaker want?
  - Why do they say this?
  - What are they after?
  - what do they need?
  - What is the point of saying it?
reaction:
  - How does the listener feel?
  - How will the other person take it?
  - What does the listener make of it?
  - how would you feel on hearing this?
