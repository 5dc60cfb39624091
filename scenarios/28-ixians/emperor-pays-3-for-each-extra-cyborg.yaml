title: An Emperor who pays for extra Ixian revivals pays 3 for each Cyborg and 2 for each Suboid
cites:
  - ixians.revival.emperor
  - ixians.revival.no-cyborg-limit: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 1}, to: cielago-north@2}  # in the path of the next storm
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - ixians ally: emperor
  - emperor ally: ixians
  - until: {phase: revival, faction: ixians}
  - ixians revive: {forces: {elite: 1}}
  - ixians revive: {forces: 2}  # 10 - 4 - 4 = 2 spice left
branches:
  one Cyborg:
    - emperor revive-ally: {forces: {elite: 1}}
    - expect: {emperor: {spice: 7}, ixians: {spice: 2, tanks: {regular: 2, elite: 2}}}
  three Cyborgs:
    - emperor revive-ally: {forces: {elite: 3}}
    - expect: {emperor: {spice: 1}, ixians: {spice: 2, tanks: 2}}
  two Suboids and a Cyborg:
    - emperor revive-ally: {forces: {regular: 2, elite: 1}}
    - expect: {emperor: {spice: 3}, ixians: {spice: 2, tanks: {elite: 2}}}
  8 spice do not pay for three Cyborgs:
    - emperor give: 2
    - emperor revive-ally: {forces: {elite: 3}}
      refused: ixians.revival.emperor
