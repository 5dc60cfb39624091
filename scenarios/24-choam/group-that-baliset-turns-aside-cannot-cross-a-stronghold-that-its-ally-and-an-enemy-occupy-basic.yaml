title: A group that Baliset turns aside cannot cross a stronghold that its ally and an enemy occupy (Basic)
cites:
  - movement.stronghold-limit: faq-2020 p2
  - choam.worthless.baliset-passing-through
notes: The storm in sector 12 and Baliset in the Imperial Basin leave one way from Tsimpo to Arsunt, through Carthag.
start:
  game: basic
  factions: {harkonnen: 2, choam: 14, atreides: 17}
  deal:
    hands: {choam: [baliset]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: storm
  - atreides dial: 9
  - harkonnen dial: 0  # 1 + 9 = 10, and 12 on turn 2
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}
  - choam move: {forces: 1, from: carthag, to: imperial-basin@11}
  - choam done
  - atreides ship: {forces: 2, to: tsimpo@11}
  - choam baliset: {against: atreides, in: imperial-basin}
  - atreides move: {forces: 2, from: tsimpo@11, to: arsunt@11}
    refused: [movement.stronghold-limit, choam.worthless.baliset-passing-through]
