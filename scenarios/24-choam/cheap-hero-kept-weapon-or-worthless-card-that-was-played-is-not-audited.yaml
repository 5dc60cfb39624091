title: A Cheap Hero, a kept weapon or a worthless card that was played is not audited
cites:
  - choam.auditor.used-cards-excluded: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, chaumas], choam: [snooper]}
    treachery: [cheap-hero, any, any, shield]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor, defense: snooper}
branches:
  a weapon and a worthless card:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: kulon}
    - choam audit
    - expect:
        choam: {battle.audit: [cheap-hero, shield]}
        harkonnen: {hand: [kulon, chaumas, cheap-hero, shield]}
  a cheap hero too:
    - harkonnen plan: {leader: cheap-hero, dial: 3, spice: 3, weapon: chaumas, defense: kulon}
    - choam audit
    - expect:
        choam: {battle.audit: [shield]}
  a loser's cards:
    - harkonnen plan: {leader: umman-kudu, weapon: kulon, defense: shield}
    - choam audit
    - expect:
        choam: {battle.audit: [chaumas, cheap-hero], battle.winner: choam}
