title: The Fremen raise the free revival of every kind of ally to three, not by a fixed number (Basic)
cites:
  - fremen.ally.revival: rulebook p16
start:
  game: basic
  factions: {bene-gesserit: 8, guild: 11, fremen: 14, atreides: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: cielago-north@2}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: meridian@2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 5, to: cielago-south@2}
  - until: {turn: 2, prompt: nexus}
branches:
  Bene Gesserit:
    - fremen ally: bene-gesserit
    - bene-gesserit ally: fremen
    - until: {phase: revival, faction: bene-gesserit}
    - bene-gesserit revive: {forces: 3}
    - expect:
        bene-gesserit: {spice: 1, tanks: 0}
  Guild:
    - fremen ally: guild
    - guild ally: fremen
    - until: {phase: revival, faction: guild}
    - guild revive: {forces: 1}
    - guild revive: {forces: 2}
    - guild revive: {forces: 1}
      refused: [revival.force-limit, fremen.ally.revival]
    # 5 + 4 - 5 + 10.
    - expect:
        guild: {spice: 14, tanks: 2}
  Atreides:
    - fremen ally: atreides
    - atreides ally: fremen
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 4}
      refused: [revival.force-limit, fremen.ally.revival]
    - atreides revive: {forces: 3}
    - expect:
        atreides: {tanks: 2, spice: 0}
