title: A promised shipment whose half price is cancelled is still owed if the full price can be paid
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {guild: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {emperor: [truthtrance], harkonnen: [karama]}
branches:
  it can pay in full:
    - until: {phase: shipment, faction: guild}
    - emperor truthtrance: {ask: guild, whether: {will-ship-to: polar-sink}}
    - guild answer: yes
    - guild ship: {forces: 5, to: polar-sink}
    - harkonnen karama: {cancel: half-price}
    - guild done:
      refused: card.truthtrance.binding
    - guild ship: {forces: 2, to: polar-sink}
    - expect:
        guild: {spice: 1}
  it cannot:
    - until: {prompt: bid, faction: guild}
    - guild bid: 4  # 1 spice is left
    - until: {phase: shipment, faction: guild}
    - emperor truthtrance: {ask: guild, whether: {will-ship-to: polar-sink}}
    - guild answer: yes
    - guild ship: {forces: 1, to: polar-sink}
    - harkonnen karama: {cancel: half-price}
    - guild done
    - expect:
        guild: {spice: 1, board.polar-sink.guild: 0}
