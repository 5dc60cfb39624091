"""An engine for tests: it wraps `dune-rules serve`, and takes on the habits and faults named before `--`.

    python3 stand_in.py no-phase-starts no-secrets fault=rich-guild -- dune-rules serve

Each habit is played as well as declared, so a runner that ignored the declaration would fail cases.
"""

import json
import subprocess
import sys

SPLIT = sys.argv.index("--")
OPTIONS = [option.partition("=") for option in sys.argv[1:SPLIT]]
HABITS = {name for name, _, _ in OPTIONS}
FAULTS = {value for name, _, value in OPTIONS if name == "fault"}
OWN_RULINGS = [value for name, _, value in OPTIONS if name == "ruling"]

DECISIONS = """predict keep-traitor place dial nexus charity cache-auction offer bid unsold revival shipment fight disclose plan
stone-burner captive answer take-card return-cards keep-card place-stronghold put-back""".split()
# With `few-prompts`, these are the only windows.
WINDOWS = "storm-cards send-worm ride guild-timing intrusion accompany voice prescience call-traitor capture discard".split()
PROMISE_RULES = {"card.truthtrance.binding", "battle.unfixed-elements"}

serve = subprocess.Popen(sys.argv[SPLIT + 1 :], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
seated = []
# Each Karama that was played ahead, with its player and phase, by the window in which `serve` wants it.
karamas = {}
# The rules that `serve` has applied since the last action.
applied = set()


def ask(request):
    print(json.dumps(request), file=serve.stdin, flush=True)
    answer = json.loads(serve.stdout.readline())
    applied.update(answer.get("applied", []))
    return answer


def act(faction, action):
    return ask({"op": "act", "faction": faction, "action": action})


def hello(answer):
    if "counts-hellos" in HABITS:
        with open("hellos.txt", "a") as log:
            print("hello", file=log)
    answer["name"] = " ".join(["stand-in", *sys.argv[1:SPLIT]])
    if "no-phase-starts" in HABITS:
        answer["phase-starts"] = False
    if "few-prompts" in HABITS:
        answer["prompts"] = DECISIONS + WINDOWS
    if "no-secrets" in HABITS:
        answer["secrets"] = False
    if "no-promises" in HABITS:
        answer["promises"] = False
    if "karama-ahead" in HABITS:
        answer.update({"karama-ahead": True, "saves": False, "names-rules": False})
    if "named-chance" in HABITS:
        answer.update({"named-chance": True, "seeds": False})
    if "no-rules" in HABITS:
        answer["names-rules"] = False
    if "slip" in HABITS:
        answer["unclaimed"] = ["bidding.all-passes"]
    if "stacks-the-row" in HABITS:
        answer["unclaimed"] = ["bidding.all-pass"]
    if "basic-only" in HABITS:
        answer.update({"games": ["basic"], "factions": ["atreides", "emperor", "guild"], "modules": []})
        answer["verbs"].remove("bribe")
    if "own-rulings" in HABITS:
        del answer["rulings"]
    return answer


def has(prompt):
    if prompt == "ride" and "no-ride" in FAULTS:
        return False
    if prompt == "phase-start":
        return "no-phase-starts" not in HABITS
    if prompt.startswith(("cancel-", "stop-")) and "karama-ahead" in HABITS:
        return False
    return "few-prompts" not in HABITS or prompt in DECISIONS + WINDOWS


def only_answer(prompt):
    """With `few-prompts`, Charity is not asked where everyone can only say `done`."""
    may = lambda faction: ask({"op": "view", "viewer": faction})["view"]["factions"][faction]["may"]
    if "few-prompts" in HABITS and prompt["name"] == "charity":
        if all("claim-charity" not in may(faction) for faction in prompt["factions"]):
            return prompt["factions"][0], "done"


def run_on(answer):
    """Goes on to the next prompt at which this engine stops."""
    unasked = []
    while "refused" not in answer and answer.get("prompt"):
        prompt = answer["prompt"]
        claims = "unasked-charity" in HABITS and prompt["name"] == "charity" and "bene-gesserit" in prompt["factions"]
        if claims and "refused" not in (claimed := act("bene-gesserit", "claim-charity")):
            unasked.append({"faction": "bene-gesserit", "action": "claim-charity"})
            answer = claimed
        elif prompt["name"] in karamas:
            answer = act(*karamas.pop(prompt["name"])[:2])
            answer.pop("refused", None)
            if answer["prompt"]["name"] == "semuta-drug":
                return {"unsupported": "a Karama that was held back is discarded too late"}
        elif not has(prompt["name"]):
            answer = ask({"op": "let-pass"})
        elif forced := only_answer(prompt):
            answer = act(*forced)
        else:
            break
    if any(phase != answer.get("phase") for _, _, phase in karamas.values()):
        return {"unsupported": "a Karama was never needed"}
    return {**answer, "unasked": unasked}


def start(game):
    karamas.clear()
    seated[:] = [faction for faction, _ in game["factions"]]
    if "no-switches" in HABITS and game.get("rulings"):
        return {"unsupported": "there are no switches"}
    if "own-rulings" in HABITS:
        game["rulings"] = OWN_RULINGS
    if "wavering" in FAULTS and len(seated) % 2:
        game["rulings"] = []
    if "basic-only" in HABITS:
        assert game["game"] == "basic" and set(seated) <= {"atreides", "emperor", "guild"}, game
    if "named-chance" in HABITS:
        assert "seed" not in game and "null" not in json.dumps(game["deal"]), game
        # Whatever the runner left open now comes out otherwise than on its own engine.
        game["seed"] = 7
    return run_on(ask({"op": "start", "start": game}))


def standing():
    view = ask({"op": "view", "viewer": "public"})["view"]
    return {key: view[key] for key in ("turn", "phase", "prompt")}


def play(request):
    action = request["action"]
    verb, arguments = (action, None) if isinstance(action, str) else next(iter(action.items()))
    if "karama-ahead" in HABITS and verb == "karama" and "cancel" in arguments:
        if "deaf-karama" not in FAULTS:
            karamas["cancel-" + arguments["cancel"]] = request["faction"], action, standing()["phase"]
        return standing()
    if "karama-ahead" in HABITS and verb == "special-karama" and "stop" in arguments:
        return {"unsupported": "nothing can be stopped"}
    assert not ("basic-only" in HABITS and verb == "bribe")
    if "no-bribes" in HABITS and verb == "bribe":
        return {"unsupported": "there are no bribes"}
    if "no-big-bids" in HABITS and verb == "bid" and arguments["spice"] > 5:
        return {"unsupported": "no bid is above 5"}
    if "no-charity" in FAULTS and verb == "claim-charity":
        return {**standing(), "refused": {"reason": "there is none", "rules": ["charity.once"]}}
    if "short-storm" in FAULTS and action == {"weather-control": 10}:
        request["action"] = {"weather-control": 9}
    if "cheap-bid" in FAULTS and verb == "bid" and arguments["spice"] == 3:
        request["action"] = {"bid": {**arguments, "spice": 2}}
    waiting = len(karamas)
    applied.clear()
    answer = ask(request)
    rules = set(answer.get("refused", {}).get("rules", []))
    if ("no-promises" in HABITS and (verb == "answer" or rules & PROMISE_RULES)) or FAULTS & rules:
        answer.pop("refused", None)
    answer = run_on(answer)
    if len(karamas) < waiting and "karama.cancel.revise-action" in applied and verb != "ride":
        # `serve` has taken the action back. An engine without windows would judge it as it now stands.
        return play(request)
    return answer


def view(request):
    if karamas or "no-views" in HABITS:
        return {"unsupported": "nothing can be seen now"}
    answer = ask(request)
    if "no-secrets" in HABITS:
        for faction in seated:
            answer["view"]["factions"][faction] = ask({"op": "view", "viewer": faction})["view"]["factions"][faction]
    guild = answer["view"]["factions"].get("guild")
    if "early-guild" in FAULTS and guild and guild["spice"] == 0 and answer["view"]["turn"] == 0:
        guild["spice"] = 5
    if "rich-guild" in FAULTS and guild and guild["spice"] != "hidden":
        guild["spice"] += 1
    if "open-guild" in FAULTS and guild:
        guild["spice"] = ask({"op": "view", "viewer": "guild"})["view"]["factions"]["guild"]["spice"]
    return answer


def answer_to(request):
    if request["op"] == "hello":
        return hello(ask(request))
    if request["op"] == "start":
        return start(request["start"])
    if request["op"] == "act":
        return play(request)
    if request["op"] == "view":
        return view(request)
    return run_on(ask(request)) if request["op"] == "let-pass" else ask(request)


for line in sys.stdin:
    print(json.dumps(answer_to(json.loads(line))), flush=True)
