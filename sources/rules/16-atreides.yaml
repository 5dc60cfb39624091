# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Atreides

rules:
  - id: atreides.start
    says: >-
      The Atreides begin with 10 spice, 10 forces in Arrakeen and 10 in off-planet reserves. Their
      free revival is 2.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.leaders
    says: >-
      Their leaders are Thufir Hawat 5, Lady Jessica 5, Gurney Halleck 4, Duncan Idaho 2 and Dr.
      Wellington Yueh 1.
    applies: both
    sources:
      - {doc: components, via: "ronaldossendrijver/treachery.online:Shared/LeaderManager.cs"}

  - id: atreides.see-auction-card
    says: >-
      The Atreides privately see each auction card as it comes up, before its first bid, even when
      their own hand is full. They do not see the rest of the row in advance.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.see-spice-card
    says: >-
      As Shipment and Movement opens, before anyone acts, the Atreides privately see the top card of
      the spice deck: one card only, even with the double blow.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_MOBILITY_RULES.md"}
      - {doc: faq-2020, page: 3, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.prescience
    says: >-
      Once in each of their battles, before plans are committed, the Atreides may name one of leader,
      weapon, defense or dial. The opponent must disclose that element and then play it.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: reported, via: "Quintine/Dune:docs/ATREIDES_FULL_PLAN_TIMING.md"}
    open: [prescience-audience]

  - id: atreides.prescience.none-answer
    says: >-
      An answer that no weapon, or no defense, will be played uses up the question.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.prescience.reanswer
    says: >-
      If another faction's act or chance makes the disclosed element impossible, the opponent gives a new,
      legal answer to the same question before the reveal. It may not bring that about itself.
    applies: both
    sources:
      - {doc: revised-2.3, section: "Questions and Answers: Battle", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [breaking-a-commitment]

  - id: atreides.ally.prescience
    says: >-
      The Atreides may use Prescience against their ally's opponent, for the ally's benefit.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.kwisatz-haderach.activation
    says: >-
      The Kwisatz Haderach becomes available for good once the Atreides have lost seven forces in battles, counted
      over the whole game; storm and worm losses do not count nor, by our reading, do those to an explosion in a
      battle of two others. It can be used in the very next battle.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [kwisatz-haderach-bystanders]

  - id: atreides.kwisatz-haderach.secret-count
    says: >-
      The Atreides keep their running count of battle losses hidden from the other players.
    applies: advanced
    sources:
      - {doc: components, section: "Atreides: Kwisatz Haderach", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/factions/atreides.yml"}
      - {doc: community, section: "2.01.10", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: atreides.kwisatz-haderach.bonus
    says: >-
      It may be added to a plan that has a leader or Cheap Hero and gives +2 to the total, unless that
      leader or hero is killed.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.kwisatz-haderach.one-territory
    says: >-
      It can be used in only one territory per turn.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.kwisatz-haderach.loyalty
    says: >-
      No traitor can be called on a leader it accompanies.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.kwisatz-haderach.death
    says: >-
      It dies only in a Lasgun-Shield explosion in a battle where it was played.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: atreides.kwisatz-haderach.revival
    says: >-
      It is revived as a leader costing 2 spice, without waiting for the other leaders to die. Whether
      it lives has no bearing on when the five leaders may be revived.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Atreides", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 7, section: "Leader Revival", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [kwisatz-haderach-revival]

  - id: atreides.special-karama
    says: >-
      The Atreides special Karama lets them see the whole battle plan of any one player before it is
      revealed.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: reported, via: "Quintine/Dune:docs/ATREIDES_FULL_PLAN_TIMING.md"}
      - {doc: revised-2.3, page: 25, section: "Atreides", evidence: reported, via: "Quintine/Dune:docs/ATREIDES_FULL_PLAN_TIMING.md"}
    open: [prebattle-sequence]

questions:
  - id: kwisatz-haderach-revival
    question: >-
      When can a dead Kwisatz Haderach be revived?
    options:
      - name: any-revival-phase
        says: >-
          In any Revival phase, as that turn's one leader.
        used_by: ["revised"]
        shown_by: 16-atreides/ruling-kwisatz-haderach-in-any-revival-phase.yaml
      - name: with-other-leaders
        says: >-
          Only when ordinary leader revival is open (rulebook p. 17).
        used_by: ["rulebook", "treachery.online", "landsraad", "dunezone"]
        shown_by: 16-atreides/ruling-kwisatz-haderach-with-other-leaders.yaml
    default: {basic: null, advanced: any-revival-phase}
    why: >-
      The revised rulebook (p. 7) is explicit, though a designer's comment is reported to favor the
      other reading.
    clauses: [atreides.kwisatz-haderach.revival]

  - id: prescience-audience
    question: >-
      Who hears the answer to Prescience?
    options:
      - name: private
        says: >-
          The Atreides, and their ally in the ally's battle.
        used_by: ["dunezone"]
        shown_by: 16-atreides/prescience-discloses-and-binds-one-element.yaml
      - name: public
        says: >-
          Everyone hears it.
        used_by: ["landsraad", "treachery.online"]
        shown_by: 16-atreides/answer-to-prescience-may-be-public.yaml
    default: {basic: private, advanced: private}
    why: >-
      The advantage has the element shown to the Atreides or their ally, who are free to repeat it.
    clauses: [atreides.prescience]
    via:
      - "ronaldossendrijver/treachery.online:Client/MapComponents/BattlePlans.razor"

  - id: kwisatz-haderach-bystanders
    question: >-
      Do Atreides forces count toward the Kwisatz Haderach when a Lasgun-Shield explosion kills them in a battle
      between two other factions?
    options:
      - name: ignore
        says: >-
          They do not count; only losses in the Atreides' own battles do.
        used_by: []
        shown_by: 16-atreides/losses-in-the-battle-of-others-do-not-count.yaml
      - name: count
        says: >-
          They count like any other forces lost in battle.
        used_by: ["treachery.online", "voiceofonecrying/DuneBot"]
        shown_by: 16-atreides/losses-in-the-battle-of-others-may-count.yaml
    default: {basic: null, advanced: ignore}
    why: >-
      The advantage counts forces lost in battles and does not say whose. We read it as the battles that the Atreides
      fight, though both programs that we checked count the others too.
    clauses: [atreides.kwisatz-haderach.activation]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Battle.cs"
      - "voiceofonecrying/DuneBot:src/main/java/model/Battle.java"
