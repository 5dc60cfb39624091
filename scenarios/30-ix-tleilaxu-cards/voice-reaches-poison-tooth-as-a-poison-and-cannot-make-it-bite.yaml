title: To the Voice, Poison Tooth is a poison weapon and no projectile, and one that it demands may be left unused
cites:
  - ix-tleilaxu.voice.kinds
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [poison-tooth, artillery-strike]}
  treachery: [karama, any, hajr]
branches:
  it is forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: [ix-tleilaxu.voice.kinds, choam-richese.voice-by-name]
  it is demanded and not used:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
      refused: [ix-tleilaxu.voice.kinds, choam-richese.voice-by-name]
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - bene-gesserit plan: {leader: alia}
    - expect:
        harkonnen: {dead-leaders: [], hand: [poison-tooth, artillery-strike, karama, hajr]}
        bene-gesserit: {dead-leaders: []}
  neither card is a projectile:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: none}
