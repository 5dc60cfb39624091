title: Only the Ixians' ally replaces a card, once, and straight after buying it
cites:
  - ixians.ally.replace-card
from: ../openings/ixians-ally-with-the-guild.yaml
steps:
  - ixians put-back: {card: hajr, end: top}
branches:
  not before the sale:
    - guild bid: 1
    - guild replace-card:
      refused: ixians.ally.replace-card
  not the new card in turn:
    - guild bid: 1
    - ixians pass
    - emperor pass
    - guild replace-card
    - guild replace-card:
      refused: ixians.ally.replace-card
  not once the next card is up:
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild replace-card:
      refused: ixians.ally.replace-card
  not by the Ixians, for their ally:
    - guild bid: 1
    - ixians pass
    - emperor pass
    - ixians replace-card:
      refused: ixians.ally.replace-card
  not a card that the Ixians bought:
    - guild pass
    - ixians bid: 1
    - emperor pass
    - guild pass
    - ixians replace-card:
      refused: ixians.ally.replace-card
    - guild replace-card:
      refused: ixians.ally.replace-card
  not by a faction that is not their ally:
    - guild pass
    - ixians pass
    - emperor bid: 1
    - guild pass
    - ixians pass
    - emperor replace-card:
      refused: ixians.ally.replace-card
