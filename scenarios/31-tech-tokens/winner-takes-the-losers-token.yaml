title: The winner of a battle takes the loser's token, asked for or not, whichever side it was
cites:
  - tech-tokens.take
from: ../openings/three-token-holders-meet-in-pasty-mesa.yaml
steps:
  - emperor fight: {in: pasty-mesa, against: atreides}
branches:
  the aggressor names it:
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - until: {prompt: take-token}
    - expect:
        public: {prompt.factions: [emperor], factions.atreides.tech-tokens: [heighliners]}
    - emperor take-token: heighliners
    - expect:
        public:
          factions.emperor.tech-tokens: [heighliners, spice-production]
          factions.atreides.tech-tokens: []
          factions.harkonnen.tech-tokens: [axlotl-tanks]
  the defender says nothing, and has it all the same:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {factions: {emperor.tech-tokens: [], atreides.tech-tokens: [heighliners, spice-production]}}
  not a token that the loser lacks:
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - emperor take-token: axlotl-tanks
      refused: tech-tokens.take
    - emperor take-token: spice-production
      refused: tech-tokens.take
  nobody but the winner:
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - until: {prompt: take-token}
    - atreides take-token: spice-production
      refused: tech-tokens.take
    - harkonnen take-token: heighliners
      refused: tech-tokens.take
  not before the battle is won:
    - emperor take-token: heighliners
      refused: tech-tokens.take
  not once the next battle is due:
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - until: {prompt: fight}
    - emperor take-token: heighliners
      refused: tech-tokens.take
