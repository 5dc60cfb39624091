title: In Basic, once Sandtrout is drawn a former ally neither replaces a card nor revives at half price
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
  - ixians.ally.replace-card
start:
  game: basic
  factions: {ixians: 8, emperor: 11, tleilaxu: 14, atreides: 17}
  deal:
    spice: [red-chasm, shai-hulud, hagga-basin, sandtrout]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: red-chasm}  # 10 - 6 + 6, and the worm kills them
  - until: {turn: 2, prompt: nexus}
branches:
  the Ixians' ally:
    - ixians ally: emperor
    - emperor ally: ixians
    - until: {turn: 3, prompt: bid, faction: emperor}
    - emperor bid: 1
    - tleilaxu pass
    - atreides pass
    - ixians pass
    - emperor replace-card:
      refused: ixians.ally.replace-card
  the Tleilaxu's ally:
    - tleilaxu ally: emperor
    - emperor ally: tleilaxu
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {ally: none, spice: 6}
