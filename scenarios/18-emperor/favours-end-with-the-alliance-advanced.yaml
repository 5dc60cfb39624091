title: The Emperor's alliance abilities end with the alliance (Advanced)
cites:
  - emperor.ally.gift: faq-2020 p5
  - emperor.ally.revival: rulebook p19
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [red-chasm, hagga-basin, shai-hulud, sihaya-ridge, funeral-plain, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - emperor give: 1
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - emperor give: 1
    refused: emperor.ally.gift
  - until: {phase: revival, faction: atreides}
  - emperor revive-ally: 1
    refused: emperor.ally.revival
  - expect:
      emperor: {spice: 9}
