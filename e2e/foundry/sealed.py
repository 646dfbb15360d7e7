"""What a player could read of sealed text, with every key that their browser holds."""

import json
import re
import subprocess

from e2e.browser import ROOT

SEALED = re.compile(r'"sealed": ?"([^"]+)"')
EVERYTHING = """() => JSON.stringify([
  document.documentElement.outerHTML, { ...localStorage }, { ...sessionStorage }, standIn.notices,
])"""
KEYS = "Object.values(game.settings.get('foreboding', 'keys'))"


def _in_node(script, argument):
    """Run statements that see the module's `seal` and `argument`, and give what they return."""
    source = f"""import * as seal from "./web/foundry/sealing/seal.js";
      import {{ json }} from "node:stream/consumers";
      const argument = await json(process.stdin);
      console.log(JSON.stringify(await (async () => {{ {script} }})()));"""
    command = ["node", "--input-type=module", "--eval", source]
    return json.loads(
        subprocess.check_output(command, cwd=ROOT, input=json.dumps(argument), encoding="utf-8")
    )


def all_readable(foundry, player, text=None):
    """The text, or else all that the browser was sent and holds, and whatever its keys open of that."""
    text = text or foundry.received(player.name) + player.page.evaluate(EVERYTHING)
    script = """const { keys, sealed } = argument;
      const tries = (key, one) => [seal.unsealValue(key, one), seal.unsealAsOne(key, one)];
      return Promise.all(keys.flatMap((key) => sealed.flatMap((one) => tries(key, one))));"""
    opened = _in_node(script, {"keys": player.page.evaluate(KEYS), "sealed": list(set(SEALED.findall(text)))})
    return text + json.dumps(opened, ensure_ascii=False)


def sealed_lengths(foundry, player):
    """Of all that the player was sent but the campaign's own store, and without the readers' keys."""
    store = {blob["flags"]["foreboding"]["sealed"] for blob in foundry.blobs()}
    return {len(one.split(".")[0]) for one in set(SEALED.findall(foundry.received(player.name))) - store}


def sealed_by(player, requests):
    """As the player's browser would send them."""
    player.wait(f"{KEYS}.length")
    script = "return Promise.all(argument.requests.map((one) => seal.sealValue(argument.key, one)));"
    return _in_node(script, {"key": player.page.evaluate(KEYS)[0], "requests": requests})
