# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Alliances

rules:
  - id: alliance.only-at-nexus
    says: >-
      Alliances are made and broken during a Nexus and at no other time; otherwise they last from turn
      to turn.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}

  - id: alliance.form
    says: >-
      Two unallied factions become allies when both agree. Nobody is obliged to ally, and one Nexus
      may create several alliances.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}

  - id: alliance.time-limit
    says: >-
      Negotiation in a Nexus ends after five minutes.
    applies: advanced
    enforced: false
    why: >-
      A scenario has no clock.
    sources:
      - {doc: revised-2.3, section: "Forming an Alliance", via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/faq-review-200-401.json"}

  - id: alliance.size
    says: >-
      An alliance has exactly two members and a faction belongs to one alliance at most.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: reported, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}

  - id: alliance.public
    says: >-
      Every alliance is known to all players.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: reported, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}

  - id: alliance.break
    says: >-
      In a Nexus either member may end an alliance without the other's consent; both are then free to ally afresh
      in that same Nexus. By our reading, whatever a faction had offered or withheld from its ally lapses once it
      has none left, so a new ally starts with no spice or No-Field token on offer and with both of the Fremen's
      favours.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}
    open: [break-in-same-nexus]

  - id: alliance.no-battle
    says: >-
      Allies never fight each other.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}

  - id: alliance.abilities
    says: >-
      An ally benefits only from those advantages of its partner that are marked as alliance
      abilities.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: reported, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}

  - id: alliance.fund-bid
    says: >-
      An ally may pay any part of the price of a card its partner buys, up to the full price. Spice it
      has offered counts toward how high the partner may bid.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 13, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: alliance.fund-shipment
    says: >-
      An ally may pay any part of its partner's shipment, up to the full cost.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/GUILD_SHIPMENT_PAYMENTS.md"}

  - id: alliance.fund-shipment-payee
    says: >-
      An ally's share of a shipment goes straight to the Guild, or to the bank if there is no Guild; a
      share paid by the Guild itself goes to the bank.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/GUILD_SHIPMENT_PAYMENTS.md"}
    open: [guild-own-shipment-ally-share]

  - id: alliance.no-other-funding
    says: >-
      Allies cannot otherwise hand each other spice or pay for each other's revivals or battle
      support, except through an alliance ability such as the Emperor's.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: inferred, via: "Quintine/Dune:docs/NEXUS_EMPEROR_RULES.md"}
      - {doc: community, section: "1.10.02.04", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: alliance.no-pooling
    says: >-
      Allies keep separate hands, leaders, forces and spice. An ally's forces add nothing to a battle
      and an ally's city gives neither ornithopters nor the better collection rate.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_ALLIANCE_RULES.md"}
      - {doc: community, via: "Quintine/Dune:docs/ECAZ_COLLECTION_RULES.md"}

  - id: alliance.pass-through
    says: >-
      A moving group may cross a territory held by its ally, subject to the storm and the stronghold
      limit.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}

  - id: alliance.no-ending-together
    says: >-
      A move may not finish in a territory where the ally has forces, other than the Polar Sink.
    applies: basic
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}

  - id: alliance.ship-through
    says: >-
      A faction may ship into its ally's territory on condition that it moves those forces out, to a
      territory without the ally, in the same turn.
    applies: both
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
    open: [allied-entry-without-exit]

  - id: alliance.separation-basic
    says: >-
      Allies who share a territory other than the Polar Sink at the start of the turn after they
      allied must part in that turn's Shipment and Movement. If the earlier of them stays, the later
      must leave or lose its own forces there to the tanks.
    applies: basic
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
    open: [ally-separation]

  - id: alliance.separation-advanced
    says: >-
      Whenever a faction finishes its shipment and movement, its own forces in any territory shared
      with its ally, other than the Polar Sink, go to the tanks. This holds even on the turn the
      alliance was made and even if leaving was impossible.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 13, section: "Constraint", evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
    open: [ally-separation]

  - id: alliance.advisors-exempt
    says: >-
      Advisors may share a territory with their ally indefinitely; neither side loses forces for it.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 13, section: "Constraint", evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
      - {doc: revised-2.3, page: 38, section: "Questions and Answers", evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
    open: [advisors-with-ally]

  - id: alliance.variants
    says: >-
      Before play the group may replace the standard limit (two members, four strongholds) with one
      of: two members and three strongholds, three and four, three and three, or any number and three.
    applies: both
    sources:
      - {doc: rulebook, page: 24, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

questions:
  - id: break-in-same-nexus
    question: >-
      May an alliance be broken in the same Nexus that made it?
    options:
      - name: allowed
        says: >-
          A faction may leave an alliance in the Nexus that made it, and may then ally again.
        used_by: []
        shown_by: 05-alliances/alliance-may-be-broken-in-the-nexus-that-made-it.yaml
      - name: stands-for-the-turn
        says: >-
          No; a faction that has gained an ally in a Nexus cannot leave the alliance in that Nexus, nor in a second
          Nexus of the same turn. In a larger alliance this binds every member once one joins.
        used_by: ["treachery.online"]
        shown_by: 05-alliances/ruling-stands-for-the-turn-binds-new-allies.yaml
    default: {basic: allowed, advanced: allowed}
    why: >-
      The rulebook (p. 12) lets any player break an alliance during a Nexus, and is not known to except a new one.
    clauses: [alliance.break]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/AllianceOffered.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game_Events.cs"
      - "ronaldossendrijver/treachery.online:Shared/Game_Blow.cs"

  - id: ally-separation
    question: >-
      When do allies who share a territory lose forces for it?
    options:
      - name: later-mover
        says: >-
          Only when the later of the two finishes moving, and not on the turn the alliance was made
          (rulebook p. 12).
        used_by: ["rulebook", "faq", "Quintine/Dune (Basic)"]
        shown_by: 05-alliances/ruling-later-mover-spares-the-first-turn-basic.yaml
      - name: later-mover-at-once
        says: >-
          When the later of the two finishes moving, starting on the turn the alliance was made.
        used_by: ["treachery.online"]
        shown_by: 05-alliances/ruling-later-mover-at-once-spares-no-turn-basic.yaml
      - name: each-mover
        says: >-
          Whenever either finishes moving; that faction's forces are lost.
        used_by: ["revised", "landsraad", "Quintine/Dune (Advanced)"]
        shown_by: 05-alliances/ruling-each-mover-takes-the-first-to-finish-basic.yaml
    default: {basic: later-mover, advanced: each-mover}
    why: >-
      The revised rulebook declares its departure (pp. 13, 38).
    clauses: [alliance.separation-basic, alliance.separation-advanced]

  - id: allied-entry-without-exit
    question: >-
      What happens when a faction ships into its ally's territory and then does not, or cannot, move
      out?
    options:
      - name: lose-newcomers
        says: >-
          The forces that it shipped there this turn go to the tanks. Those already there are lost only if the rule
          for allies who share a territory takes them.
        used_by: ["Quintine/Dune (Basic)"]
        shown_by: 05-alliances/only-newcomers-are-lost-in-basic.yaml
      - name: lose-all-shared
        says: >-
          All its forces in that territory go to the tanks.
        used_by: ["revised", "treachery.online", "landsraad", "Quintine/Dune (Advanced)"]
        shown_by: 05-alliances/ruling-lose-all-shared-takes-those-already-there.yaml
    default: {basic: lose-newcomers, advanced: lose-all-shared}
    why: >-
      The FAQ (p. 2) requires the exit but gives no penalty.
    clauses: [alliance.ship-through]

  - id: advisors-with-ally
    question: >-
      Must Bene Gesserit advisors separate from their ally?
    options:
      - name: must-separate
        says: >-
          Advisors must separate from their ally like any forces (FAQ p. 4).
        used_by: ["faq", "treachery.online", "dunezone"]
        shown_by: 05-alliances/ruling-must-separate-takes-the-advisors.yaml
      - name: exempt
        says: >-
          Advisors may stay with their ally, and the ally with them; neither loses forces for it.
        used_by: ["revised", "landsraad", "Quintine/Dune"]
        shown_by: 05-alliances/advisors-stay-with-their-ally.yaml
    default: {basic: null, advanced: exempt}
    why: >-
      The revised rulebook declares its departure (pp. 13, 38).
    clauses: [alliance.advisors-exempt]

  - id: guild-own-shipment-ally-share
    question: >-
      When the Guild ships and its ally pays part, who receives the ally's share?
    options:
      - name: to-guild
        says: >-
          The Guild receives the ally's share.
        used_by: ["Quintine/Dune"]
        shown_by: 05-alliances/ally-share-of-a-guild-shipment-goes-to-the-guild-basic.yaml
      - name: to-bank
        says: >-
          The bank receives the ally's share, like the rest of a Guild shipment.
        used_by: ["treachery.online"]
        shown_by: 05-alliances/ruling-to-bank-takes-the-allys-share-of-a-guild-shipment.yaml
    default: {basic: to-guild, advanced: to-guild}
    why: >-
      The FAQ (p. 2) routes an ally's share to the Guild without excepting this case.
    clauses: [alliance.fund-shipment-payee]
