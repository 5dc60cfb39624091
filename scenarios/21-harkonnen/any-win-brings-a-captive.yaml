title: The Harkonnen capture after a win that cost their leader or all their forces, after a tie or a killing, and under a Cheap Hero
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {harkonnen: [cheap-hero, chaumas], atreides: [crysknife]}
    blind: [gurney-halleck]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  their leader is killed:
    - harkonnen plan: {leader: umman-kudu, dial: 1.5}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [gurney-halleck]}
  no force is left:
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [gurney-halleck]}
  a tie:
    - harkonnen plan: {leader: umman-kudu}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [gurney-halleck]}
  a Cheap Hero leads them:
    - harkonnen plan: {leader: cheap-hero, dial: 1.5}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [gurney-halleck]}
  the opposing leader is killed:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [gurney-halleck]}
