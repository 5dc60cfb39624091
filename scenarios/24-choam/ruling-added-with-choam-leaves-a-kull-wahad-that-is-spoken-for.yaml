title: Under the ruling added-with-choam a Kull Wahad that lies in a plan or is being swapped stops no Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14, richese: 17}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], richese: [karama], emperor: [shield]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
branches:
  a sealed plan:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: lady-jalma, weapon: kull-wahad}
    - richese special-karama: {buy: distrans}
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
  a winner has kept it:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: lady-jalma, weapon: kull-wahad}
    - atreides plan: {leader: duncan-idaho, dial: 2, spice: 2}
    - atreides karama: {cancel: choam-forces}
    - choam kull-wahad
    - expect:
        choam: {spice: 10, hand: []}  # 2 + 8 - 1 + 1
  the swap:
    - until: {turn: 2, prompt: nexus}
    - choam ally: emperor
    - emperor ally: choam
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam trade: kull-wahad
    - emperor trade: shield
    - atreides karama: {cancel: choam-trade}
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
