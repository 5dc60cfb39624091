title: Advisors in Arrakeen, Carthag or Tuek's Sietch earn nothing, and the garrison earns in full
cites:
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14, bene-gesserit: 17}
steps:
  - until: forces
branches:
  arrakeen:
    - bene-gesserit place: {arrakeen: 1}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5}
        atreides: {spice: 12}
  carthag:
    - bene-gesserit place: {carthag: 1}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5}
        harkonnen: {spice: 12}
  tueks-sietch:
    - bene-gesserit place: {tueks-sietch: 1}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5}
        guild: {spice: 6}
