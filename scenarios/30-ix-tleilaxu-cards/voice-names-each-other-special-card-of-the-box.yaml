title: The Voice may demand or forbid Poison Blade, Poison Tooth, Artillery Strike or Shield Snooper by name
cites:
  - ix-tleilaxu.voice.by-name: ix-tleilaxu p11
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [poison-blade, poison-tooth]}
  treachery: [artillery-strike, any, shield-snooper]
branches:
  poison blade is forbidden:
    - bene-gesserit voice: {must-not: poison-blade}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
  poison blade is demanded:
    - bene-gesserit voice: {must: poison-blade}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  poison tooth is forbidden:
    - bene-gesserit voice: {must-not: poison-tooth}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
      refused: [ix-tleilaxu.voice.by-name, choam-richese.voice-by-name]
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  poison tooth is demanded:
    - bene-gesserit voice: {must: poison-tooth}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
      refused: [ix-tleilaxu.voice.by-name, choam-richese.voice-by-name]
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
  artillery strike is forbidden:
    - bene-gesserit voice: {must-not: artillery-strike}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
      refused: [ix-tleilaxu.voice.by-name, choam-richese.voice-by-name]
  artillery strike is demanded:
    - bene-gesserit voice: {must: artillery-strike}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
      refused: [ix-tleilaxu.voice.by-name, choam-richese.voice-by-name]
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
  shield snooper is forbidden:
    - bene-gesserit voice: {must-not: shield-snooper}
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
      refused: ix-tleilaxu.voice.by-name
  shield snooper is demanded:
    - bene-gesserit voice: {must: shield-snooper}
    - harkonnen plan: {leader: feyd-rautha}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
  a card that they do not hold is demanded:
    - bene-gesserit voice: {must: chemistry}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
