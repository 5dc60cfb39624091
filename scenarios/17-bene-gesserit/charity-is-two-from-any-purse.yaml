title: Bene Gesserit charity is two spice from any purse, once a turn, with or without forces
cites:
  - bene-gesserit.charity: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  # The second storm kills their one force.
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, phase: charity}
branches:
  with none:
    - bene-gesserit bribe: {to: emperor, spice: 5}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
  with one:
    - bene-gesserit bribe: {to: emperor, spice: 4}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 3}
  with two:
    - bene-gesserit bribe: {to: emperor, spice: 3}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 4}
  with fifteen:
    - emperor bribe: {to: bene-gesserit, spice: 10}
    - until: {turn: 3, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 17}
  once:
    - bene-gesserit claim-charity
    - bene-gesserit claim-charity:
      refused: [charity.once, charity-order.no-reopening]
    - expect:
        bene-gesserit: {spice: 7}
        emperor: {spice: 10}
  unclaimed:
    - until: bidding
    - expect:
        bene-gesserit: {spice: 5}
