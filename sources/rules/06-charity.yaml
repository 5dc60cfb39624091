# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: CHOAM Charity

rules:
  - id: charity.claim
    says: >-
      A faction holding 0 or 1 spice may claim from the bank whatever raises it to exactly 2. A
      faction that does not claim gets nothing.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "CHOAM Charity", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: charity.shows-spice
    says: >-
      A faction that claims ordinary charity lets everyone see whether it held 0 spice or 1.
    applies: advanced
    sources:
      - {doc: revised-2.3, section: "CHOAM Charity", via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: charity.once
    says: >-
      A faction can claim once per turn.
    applies: both
    sources:
      - {doc: community, section: "1.03.02", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}
      - {doc: community, section: "Fraud Safeguards", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/main_rules2.yml"}

  - id: charity.unordered
    also: [charity-order.basic-concurrent]
    says: >-
      Claims are made in no set order.
    applies: basic
    sources:
      - {doc: rulebook, page: 8, section: "CHOAM Charity", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
    open: [charity-order]

  - id: charity.ordered
    also: [charity-order.sequence]
    says: >-
      Factions claim or decline one at a time in storm order, and only the faction whose turn it is
      may do either. The order and the turns already finished are public.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 6, section: "CHOAM Charity", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
    open: [charity-order]

  - id: charity.ignores-bribes
    says: >-
      Bribe spice still waiting in front of a shield is not counted when testing for charity.
    applies: both
    sources:
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: charity-order.optional
    says: >-
      Every player gets a Charity turn whatever their wealth, so the turn tells others nothing about spice or
      eligibility. Claiming is optional, and a player who ends the turn without claiming has given it up.
    applies: advanced
    sources:
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}

  - id: charity-order.claim-does-not-advance
    says: >-
      Neither a claim nor a response to it (such as a Karama against a wealthy Bene Gesserit claim) passes the turn
      on. The turn passes only when its player ends it, which they cannot do while a response is unresolved.
    applies: advanced
    sources:
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
    open: [charity-order]

  - id: charity-order.no-reopening
    says: >-
      A player claims at most once, and a claim cancelled by Karama counts as that once. A finished Charity turn is
      never reopened, whether by another claim, by ending it again, by a Truthtrance answer or by end-of-phase
      decisions.
    applies: advanced
    sources:
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
      - {doc: community, section: "Cancelled claim is spent", via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: charity-order.others-unchanged
    says: >-
      The order changes no amount and no payer, and a card or response may be played whenever it otherwise could, even
      outside their owner's Charity turn. Eligibility looks at spendable spice when the claim is made, so bribes paid
      count against it and bribes not yet collected do not count.
    applies: advanced
    sources:
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}
      - {doc: community, section: "Deferred bribes", via: "Quintine/Dune:docs/CHOAM_CHARITY_FUNDING.md"}

  - id: charity-order.truthtrance
    says: >-
      A Truthtrance promise may count on its maker's Charity turn only if that turn is still to come, and does not let
      them claim early. A player, even the last in order, may not end their Charity turn unclaimed if that would make
      such a promise impossible to keep.
    applies: advanced
    sources:
      - {doc: community, section: "Connected behavior", via: "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"}

questions:
  - id: charity-order
    question: >-
      Is Charity taken in player order? The revised rulebook (p. 6) says so; the GF9 rulebook gives no order.
    options:
      - name: ordered-in-advanced
        says: >-
          In the Advanced game each player has a turn, which they end explicitly; in the Basic game claims are in any
          order.
        used_by: ["Quintine/Dune", "revised (Advanced)"]
        shown_by: 06-charity/only-the-current-faction-claims-or-ends.yaml
      - name: unordered
        says: >-
          No; claims are in any order in both games, so Juice of Sapho has no order to change.
        used_by: ["treachery.online", "Quintine/Dune (earlier)", "landsraad"]
        shown_by: 06-charity/ruling-unordered-asks-all-at-once-in-advanced.yaml
    default: {basic: ordered-in-advanced, advanced: ordered-in-advanced}
    why: >-
      Each game follows its own authority.
    clauses: [charity.ordered, charity.unordered, charity-order.claim-does-not-advance]
    via:
      - "Quintine/Dune:docs/ADVANCED_CHARITY_ORDER.md"
      - "accipiter117/My-Arrakis:docs/EXPANSION_PLAN.md"
      - "ralf-boltshauser/dune-bench:dune-rules/landsraad-rules.md"
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
      - "LironCareto/DuneDynamicRulebook:index.html"
