title: Every worthless card serves as a Karama, several in one phase, with no forces on the map
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
  deal:
    hands: {bene-gesserit: [jubba-cloak]}
    treachery: [la-la-la, trip-to-gamont, karama]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  # The second storm kills their one force.
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: jubba-cloak}
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: la-la-la}
  - until: {phase: bidding, faction: bene-gesserit}
branches:
  a third purchase:
    - bene-gesserit karama: {buy: true, with: trip-to-gamont}
    - expect:
        bene-gesserit: {hand: [karama], spice: 5}
        emperor: {spice: 10}
  another faction's shipment:
    - until: {phase: shipment, faction: emperor}
    - bene-gesserit karama: {ship: emperor, with: trip-to-gamont}
    - emperor ship: {forces: 4, to: habbanya-sietch}
    - expect:
        emperor: {spice: 8}
        bene-gesserit: {hand: []}
  a cancel in battle:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - until: battle
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - atreides prescience: leader
    - bene-gesserit karama: {cancel: prescience, with: trip-to-gamont}
    - expect:
        bene-gesserit: {hand: [], prompt.name: plan}
  a real Karama is spent when none is named:
    - bene-gesserit bid: 1
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit karama: {ship: bene-gesserit}
    - expect:
        bene-gesserit: {hand: [trip-to-gamont]}
