title: With all five dead, each Atreides leader may be revived for its strength
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
start:
  game: basic
  factions: {atreides: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [crysknife]}
steps:
  - until: {turn: 1, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: gurney-halleck}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: atreides}
  - atreides revive: {leader: thufir-hawat}
    refused: revival.leader-eligibility
  - until: {turn: 5, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - until: {turn: 6, phase: revival, faction: atreides}  # with their 10 spice
branches:
  Thufir Hawat:
    - atreides revive: {leader: thufir-hawat}
    - expect:
        atreides: {leaders: [thufir-hawat], spice: 5}
  Lady Jessica:
    - atreides revive: {leader: lady-jessica}
    - expect:
        atreides: {leaders: [lady-jessica], spice: 5}
  Gurney Halleck:
    - atreides revive: {leader: gurney-halleck}
    - expect:
        atreides: {leaders: [gurney-halleck], spice: 6}
  Duncan Idaho:
    - atreides revive: {leader: duncan-idaho}
    - expect:
        atreides: {leaders: [duncan-idaho], spice: 8}
  Dr. Wellington Yueh:
    - atreides revive: {leader: dr-wellington-yueh}
    - expect:
        atreides: {leaders: [dr-wellington-yueh], spice: 9}
    - atreides revive: {leader: duncan-idaho}
      refused: revival.leader-one-per-turn
