title: A Karama stops one replacement, and the ally keeps the card that it bought, unshown
cites:
  - ixians.karama.ally-card: ix-tleilaxu p12
from: ../openings/ixians-ally-with-the-guild.yaml
steps:
  - ixians put-back: {card: hajr, end: top}
  - guild bid: 1
  - ixians pass
  - emperor pass
  - guild replace-card
branches:
  the card is not shown while the Karama may come:
    - until: {prompt: cancel-ixian-ally-card}
    - expect: {public: {discards.size: 0}, guild: {hand: [karama, lasgun]}}
  the ally keeps it:
    - emperor karama: {cancel: ixian-ally-card}
    - expect:
        guild: {hand: [karama, lasgun], spice: 4}
        emperor: {hand: [], factions.guild.hand: hidden}
        public: {discards.treachery: karama, discards.size: 1}
  it cannot try again for that card:
    - emperor karama: {cancel: ixian-ally-card}
    - guild replace-card:
      refused: ixians.karama.ally-card
  its next purchase may be replaced, by the card that was not drawn:
    - emperor karama: {cancel: ixian-ally-card}
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - ixians pass
    - emperor pass
    - guild replace-card
    - expect: {guild: {hand: [karama, lasgun, hajr]}}
