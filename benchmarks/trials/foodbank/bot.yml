name: Wendlebrook Food Bank
timezone: Europe/London
contact: Ring us on 01632 960735, weekdays 9 to 4, or write to help@example.org.
tasks:
  request_parcel:
    description: arrange a food parcel
    examples:
      - I need a food parcel
      - can I get some help with food
      - we have nothing to eat this week
      - book a parcel for my family
    slots:
      adults: {type: number, min: 1, max: 8, ask: "How many adults are in your household?"}
      children: {type: number, min: 0, max: 10, ask: "And how many children?"}
      diet:
        type: choice
        optional: true
        values: {vegetarian: [veggie], vegan: [], halal: [], gluten free: [coeliac]}
        ask: Any dietary needs?
      day: {type: date, ask: "Which day can you collect?"}
      client: {type: name, ask: "What name shall we put on it?", why: Only so that we hand the parcel to the right person.}
    confirm: "A parcel for {adults} adults and {children} children[, {diet}], collected on {day} by {client}. Is that right?"
    action: book_parcel
    reply: It will be ready from 10. Your reference is {reference}.
  donate_food:
    description: arrange a food donation
    examples: [I'd like to donate food, I have some tins to drop off, can I bring in a donation of groceries]
    slots:
      bags: {type: number, min: 1, max: 50, ask: "Roughly how many bags?"}
      day: {type: date, ask: "Which day will you bring them?"}
      time: {type: time, min: "09:00", max: "16:00", ask: "At about what time?"}
    confirm: "{bags} bags on {day} at {time}. Shall I tell the warehouse?"
    action: book_dropoff
    reply: Thank you! Come to the green side door.
  volunteer:
    description: sign you up as a volunteer
    examples: [I want to volunteer, do you need helpers, can I sign up for a shift]
    slots:
      role:
        type: choice
        values: {sorting: [warehouse, packing], driving: [driver, van], front desk: [reception]}
        ask: Would you like sorting, driving or front desk?
      first_aid: {type: bool, ask: "Do you have a first aid certificate?"}
      volunteer_name: {type: name, label: name, ask: "What's your name?"}
      email: {type: email, ask: "And your email address?"}
    confirm: "{volunteer_name}, for {role}, at {email}. Shall I sign you up?"
    action: add_volunteer
    reply: Welcome aboard. Our coordinator will email you.
  give_money:
    description: take a gift of money
    examples: [I want to donate money, can I give £10, make a cash donation]
    slots:
      amount: {type: money, min: 1, ask: "How much would you like to give?"}
      gift_aid: {type: bool, ask: "Can we claim Gift Aid on it?"}
      email: {type: email, ask: "Where shall we email the payment link?"}
    confirm: "A gift of {amount}, with the link sent to {email}. Go ahead?"
    action: send_link
    reply: The link is on its way. Thank you.
faq:
  - ask: [when are you open, opening times]
    answer: We're open Monday to Friday, 9 to 4.
  - ask: [where are you, how do I get there]
    answer: We're in the old chapel on Teasel Street. The 14 bus stops outside.
  - ask: [do I need a referral, do I need a voucher, who can use the food bank]
    answer: Anyone can come. You need no referral, voucher or ID.
  - ask: [what items do you need, what are you short of]
    answer: We're short of long-life milk, tinned fish and nappies.
  - ask: [what is in a parcel]
    answer: About three days of tins, pasta, cereal and tea, plus toiletries.
  - ask: [does it cost anything, is it free]
    answer: Parcels are completely free.
