title: With all five dead, each Harkonnen leader may be revived for its strength
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - revival.leader-one-per-turn: rulebook p9
start:
  game: basic
  factions: {harkonnen: 11, atreides: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {turn: 1, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: beast-rabban}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: piter-de-vries}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 5, phase: revival, faction: harkonnen}
  - harkonnen revive: {leader: feyd-rautha}
    refused: revival.leader-eligibility
  - until: {turn: 5, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: umman-kudu}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 6, phase: revival, faction: harkonnen}  # with their 10 spice
branches:
  Feyd-Rautha:
    - harkonnen revive: {leader: feyd-rautha}
    - expect:
        harkonnen: {leaders: [feyd-rautha], spice: 4}
  Beast Rabban:
    - harkonnen revive: {leader: beast-rabban}
    - expect:
        harkonnen: {leaders: [beast-rabban], spice: 6}
  Piter de Vries:
    - harkonnen revive: {leader: piter-de-vries}
    - expect:
        harkonnen: {leaders: [piter-de-vries], spice: 7}
  Captain Iakin Nefud:
    - harkonnen revive: {leader: captain-iakin-nefud}
    - expect:
        harkonnen: {leaders: [captain-iakin-nefud], spice: 8}
  Umman Kudu:
    - harkonnen revive: {leader: umman-kudu}
    - expect:
        harkonnen: {leaders: [umman-kudu], spice: 9}
    - harkonnen revive: {leader: captain-iakin-nefud}
      refused: revival.leader-one-per-turn
