title: The Ixians hold three strongholds and all the Tech Tokens, and the Atreides the other three strongholds
notes: Ends as the first Mentat Pause begins.
cites:
  - tech-tokens.take
from: ixians-are-about-to-win-all-three-tech-tokens.yaml
steps:
  - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: habbanya-sietch, against: ixians}
  - emperor plan: {leader: bashar}
  - ixians plan: {leader: ctair-pilru}
  - fremen fight: {in: sietch-tabr, against: ixians}
  - fremen plan: {leader: jamis}
  - ixians plan: {leader: tessia-vernius}
  - until: mentat
  - expect:
      ixians: {tech-tokens: [axlotl-tanks, heighliners, spice-production]}
