name: Spin Cycle
explanations: false
chat: {generator: false}
tasks:
  wash:
    description: book a wash
    examples: [can you do my washing, I have 2 bags to be washed, book a wash for tomorrow]
    slots:
      bags: {type: number, min: 1, max: 8, ask: "How many bags?"}
      day: {type: date, ask: "Which day shall we start?"}
      window: {type: choice, values: [morning, afternoon], ask: "Morning or afternoon?"}
      back: {type: date, after: day, ask: "Which day do you want it back?"}
      handover: {type: choice, values: {deliver: [], collect: [pick up]}, ask: "Shall we deliver, or will you collect?"}
      address: {type: text, when: {handover: deliver}, ask: "To what address?"}
      customer: {type: name, ask: "What name is it under?"}
    confirm: "{bags} bags on {day} {window}, for {customer}.[ To {address}.] Shall I book it?"
    action: record
    change: record
