title: A cancelled payment sends the ally's share to the bank too (Advanced)
cites:
  - karama.cancel.card-payment: faq-2020 p7
  - karama.cancel.shipment-payment: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11, emperor: 14, guild: 17}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  for a card:
    - bene-gesserit ally: fremen
    - fremen ally: bene-gesserit
    - fremen permit: {spice: 2}
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit bid: {spice: 5, ally: 2}
    - fremen pass
    - emperor pass
    - guild pass
    - fremen karama: {cancel: card-payment}
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 1}
        emperor: {spice: 10}
  for the card of the Emperor's ally:
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit bid: 5
    - fremen pass
    - emperor pass
    - guild pass
    - fremen karama: {cancel: card-payment}
    - expect:
        bene-gesserit: {spice: 0}
        emperor: {spice: 10}
  for a shipment:
    - bene-gesserit ally: fremen
    - fremen ally: bene-gesserit
    - fremen permit: {spice: 2}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 5, to: habbanya-sietch, ally: 2}
    - fremen karama: {cancel: shipment-payment}
    - expect:
        bene-gesserit: {spice: 2, board.habbanya-sietch.bene-gesserit: 5}
        fremen: {spice: 1}
        guild: {spice: 6}
  for the shipment of the Guild's ally:
    - bene-gesserit ally: guild
    - guild ally: bene-gesserit
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 6, to: habbanya-sietch}
    - fremen karama: {cancel: shipment-payment}
    - expect:
        bene-gesserit: {spice: 2, board.habbanya-sietch.bene-gesserit: 6}
        guild: {spice: 6}
