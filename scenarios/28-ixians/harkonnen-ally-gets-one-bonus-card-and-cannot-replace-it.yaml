title: A Harkonnen ally gets one bonus card for a purchase, replaced or not, and cannot replace the bonus
cites:
  - ixians.ally.harkonnen
from: ../openings/ixians-ally-with-the-harkonnen.yaml
deal:
  treachery: [chaumas]
steps:
  - guild pass
branches:
  replaced:
    - harkonnen replace-card
    - expect:
        harkonnen: {hand: [baliset, kulon, hajr, chaumas], discards.treachery: lasgun, discards.size: 1}
  kept:
    - expect: {harkonnen: {hand: [baliset, kulon, lasgun, hajr]}}
  no second replacement for the bonus:
    - harkonnen replace-card
    - harkonnen replace-card:
      refused: [ixians.ally.harkonnen, ixians.ally.replace-card]
  a Karama on the replacement leaves the bonus:
    - harkonnen replace-card
    - guild karama: {cancel: ixian-ally-card}
    - expect: {harkonnen: {hand: [baliset, kulon, lasgun, hajr]}}
  by default the replacement comes first:
    - until: {prompt: replace-card}
    - expect: {harkonnen: {hand: [baliset, kulon, lasgun]}}
