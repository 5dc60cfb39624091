title: All three free revivals granted by a Fremen ally may be Cyborgs
cites:
  - ixians.revival.no-cyborg-limit: ix-tleilaxu p9
  - fremen.ally.revival: rulebook p16
start:
  game: [basic, advanced]
  factions: {ixians: 8, fremen: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@2}  # in the path of the next storm
  - until: {turn: 2, prompt: nexus}
  - ixians ally: fremen
  - fremen ally: ixians
  - until: {phase: revival, faction: ixians}
branches:
  three Cyborgs:
    - ixians revive: {forces: {elite: 3}}
    - expect: {ixians: {spice: 10, tanks: 3}}
  a Suboid, and then two Cyborgs:
    - ixians revive: {forces: 1}
    - ixians revive: {forces: {elite: 2}}
    - expect: {ixians: {spice: 10, tanks: {regular: 2, elite: 1}}}
  if the Fremen withhold the favour, two are paid for:
    - fremen permit: {free-revival: false}
    - ixians revive: {forces: {elite: 3}}
    - expect: {ixians: {spice: 4, tanks: 3}}
