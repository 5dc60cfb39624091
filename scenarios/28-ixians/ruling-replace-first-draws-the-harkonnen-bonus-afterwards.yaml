title: Under the ruling replace-first the Harkonnen decide on the replacement before they see their bonus card
cites:
  - ixians.ally.harkonnen
from: ../openings/ixians-ally-with-the-harkonnen.yaml
rulings: {ixian-ally-harkonnen-bonus: replace-first}
steps:
  - guild pass
branches:
  they decide with the bought card alone:
    - until: {prompt: replace-card}
    - expect: {harkonnen: {hand: [baliset, kulon, lasgun]}}
  a Karama on the bonus leaves them the replacement:
    - harkonnen replace-card
    - guild karama: {cancel: bonus-card}
    - expect: {harkonnen: {hand: [baliset, kulon, hajr]}}
  once the bonus is due it is too late:
    - until: {prompt: cancel-bonus-card}
    - harkonnen replace-card:
      refused: [ixians.ally.harkonnen, ixians.ally.replace-card]
