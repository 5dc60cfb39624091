title: In an alliance of three the allies' offers add up and are drawn in storm order, and a gift names its receiver
cites:
  - alliance.variants: rulebook p24
  - alliance.fund-bid: rulebook p12
  - emperor.ally.gift: faq-2020 p5
  - bidding.bid-limit: rulebook p8
  - bribes.who: revised-2.3 p14
  - alliance.no-ending-together: faq-2020 p2
start:
  game: basic
  factions: {atreides: 5, harkonnen: 8, guild: 11, emperor: 14, fremen: 17}
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [broken-land, shai-hulud]
    hands: {atreides: [kulon]}
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - emperor ally: atreides
  - atreides ally: emperor
  - harkonnen ally: emperor
  - until: {phase: bidding, faction: atreides}
branches:
  the offers add up:
    - harkonnen permit: {spice: 2}
    - atreides permit: {spice: 3}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 16
      refused: bidding.bid-limit
    - emperor bid: 15
    - until: revival
    - expect:
        emperor: {spice: 0}  # 10 + 2 + 3 - 15, paid to the bank
        harkonnen: {spice: 8}
        atreides: {spice: 7}
  the earlier ally pays first:
    - harkonnen permit: {spice: 2}
    - emperor permit: {spice: 3}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: arrakeen, ally: 3}
    - expect:
        atreides: {spice: 9}
        harkonnen: {spice: 8}
        emperor: {spice: 9}
        guild: {spice: 9}
  a gift:
    - emperor give: {spice: 3, to: guild}
      refused: emperor.ally.gift
    - emperor give: {spice: 3, to: harkonnen}
    - skip: cancel-emperor-gift
    - expect:
        emperor: {spice: 7}
        harkonnen: {spice: 13}
        atreides: {spice: 10}
  no bribe to either ally:
    - atreides bribe: {to: harkonnen, spice: 1}
      refused: bribes.who
    - atreides bribe: {to: emperor, spice: 1}
      refused: bribes.who
  no move ends with either ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: imperial-basin@10}
    - emperor move: {forces: 1, from: imperial-basin@10, to: arrakeen}
      refused: alliance.no-ending-together
    - emperor move: {forces: 1, from: imperial-basin@10, to: carthag}
      refused: alliance.no-ending-together
