# With 1 spice the Atreides can reach Old Gap only at the Karama's half price. Kull Wahad is another faction's act, so
# the promise lapses and they may end their turn.
title: Under the ruling added-with-choam a promise that needs a Karama lapses when Kull Wahad stops it
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides bribe: {to: emperor, spice: 9}
  - emperor truthtrance: {ask: atreides, whether: {will-ship-to: old-gap}}
  - atreides answer: yes
  - atreides done:
    refused: card.truthtrance.binding
  - atreides karama: {ship: atreides}
branches:
  stopped:
    - choam kull-wahad
    - atreides done
    - expect:
        atreides: {hand: [karama], queue.current: choam}
  not stopped:
    - atreides ship: {forces: 1, to: old-gap@10}
    - expect:
        atreides: {spice: 0, hand: []}
