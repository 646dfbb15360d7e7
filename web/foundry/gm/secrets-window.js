/** The window for first run, unlocking, recovery and the save file. */

import { download } from "../../shared/dialogs.js";
import { makeHost, show } from "../host.js";
import { escaped, html, ID, refusal, say } from "../i18n.js";
import { ask } from "../referee/incoming.js";
import { removePages } from "../referee/publish.js";
import { hasBackup } from "../storage/store.js";
import * as vaults from "../storage/vault.js";
import { plain, Window } from "../window.js";

/** @import { Fields } from "../../shared/host.js" */
/** @typedef {(args: Fields) => Promise<import("../../shared/protocol.js").SendReply | void> | void} Action */

const SHORTEST = 10;

/** @param {string} key */
const paragraph = (key) => `<p>${html(`Secrets.${key}`, { shortest: SHORTEST })}</p>`;

/** @param {string} key @param {string} attributes */
const field = (key, attributes) =>
  `<label class="fb-field"><span class="fb-caption">${html(`Secrets.${key}`)}</span><input ${attributes} required></label>`;

/** @param {string} action @param {string} key @param {string} [fields] @param {Fields} [args] */
const form = (action, key, fields = "", args = {}) =>
  `<form class="fb-stack" data-host="${action}" data-args="${escaped(JSON.stringify(args))}">${fields}
  <button type="submit" class="fb-button">${html(`Secrets.${key}`)}</button></form>`;

/** @param {string} key @param {string} body */
const folded = (key, body) => `<details><summary>${html(`Secrets.${key}`)}</summary>${body}</details>`;

const newPassphrase = () =>
  field("Passphrase", 'type="password" name="passphrase" autocomplete="new-password"') +
  field("Repeat", 'type="password" name="repeated" autocomplete="new-password"');

const beginning = () =>
  form("begin", "Begin", newPassphrase() + paragraph("BeginHint")) +
  folded("Trust", paragraph("TrustHint") + form("begin", "BeginTrusting", "", { trust: true }));

const unlocking = () =>
  paragraph("Locked") +
  form(
    "unlock",
    "Unlock",
    field("Passphrase", 'type="password" name="passphrase" autocomplete="current-password"'),
  ) +
  form("recover", "Recover", field("RecoveryFile", 'type="file" name="file" data-max-mb="1"'));

/** @param {Vault} vault */
const unlocked = (vault) =>
  paragraph(vault.key ? "Trusting" : "Unlocked") +
  form("export", "Export") +
  (hasBackup(vault) ? form("export", "Backup", paragraph("BackupHint"), { backup: true }) : "") +
  form(
    "restore",
    "Import",
    field("SaveFile", `type="file" name="file" data-max-mb="${LARGEST_SAVE_MB}"`) + paragraph("ImportHint"),
  ) +
  (vault.key
    ? ""
    : form("recovery-file", "Download") + folded("Change", form("change", "Change", newPassphrase())));

/** @param {Vault} current */
function earlier(current) {
  const others = vaults.allVaults().filter(({ pack }) => pack !== current.pack && game.packs.has(pack));
  const forms = others.map(({ pack, made }) => {
    const label = `${game.packs.get(pack)?.title}, ${new Date(made).toLocaleString(game.i18n.lang)}`;
    return form("go-back", "GoBack", `<p>${escaped(label)}</p>`, { pack });
  });
  return forms.length ? folded("Earlier", forms.join("")) : "";
}

function compose() {
  const vault = vaults.currentVault();
  if (!vault) return paragraph("Welcome") + beginning();
  const again = folded("Again", paragraph("AgainHint") + beginning());
  return (vaults.currentKey() ? unlocked(vault) : unlocking()) + earlier(vault) + again;
}

/** @param {Fields} fields */
function faultIn({ passphrase, repeated }) {
  if (String(passphrase).length < SHORTEST) return refusal("Secrets.TooShort", { shortest: SHORTEST });
  return passphrase === repeated ? null : refusal("Secrets.Differ");
}

function downloadRecoveryFile() {
  const text = JSON.stringify(
    { about: say("Secrets.RecoveryAbout"), world: game.world.title, key: vaults.currentKey() },
    null,
    2,
  );
  download({ name: `${ID}-recovery-${game.world.id}.json`, type: "application/json", text });
}

/** @param {unknown} file */
const keyIn = async (file) => (await new Response(/** @type {File} */ (file)).json().catch(() => null))?.key;

/** @param {boolean} fits @param {string} otherwise */
async function unlockedIf(fits, otherwise) {
  if (!fits) return refusal(otherwise);
  await secrets.close();
  return { notice: say("Secrets.Unlocked") };
}

/** The campaign that is put aside keeps its compendium, but its guides come down. @param {Vault} vault */
async function replaceWith(vault) {
  const old = vaults.currentVault();
  await vaults.switchTo(vault);
  if (old && vaults.currentKey()) await removePages(old.pack);
}

/** @param {Fields} fields */
async function begin(fields) {
  const lock = await vaults.newLock(fields.trust ? null : String(fields.passphrase));
  await vaults.switchTo(await vaults.newVault(lock));
  if (!fields.trust) downloadRecoveryFile();
  await secrets.close();
  await show({ screen: "play" });
}

/** A second press, of either button that begins a campaign, joins the first. @type {Promise<void> | undefined} */
let underWay;

/** @type {Record<string, Action>} */
export const ACTIONS = {
  async begin(fields) {
    const fault = !fields.trust && faultIn(fields);
    if (fault) return fault;
    underWay ??= begin(fields).finally(() => {
      underWay = undefined;
    });
    return underWay;
  },
  unlock: async ({ passphrase }) =>
    unlockedIf(await vaults.unlockWithPassphrase(String(passphrase)), "Secrets.Wrong"),
  recover: async ({ file }) => unlockedIf(await vaults.unlockWithKey(await keyIn(file)), "Secrets.WrongFile"),
  "recovery-file": downloadRecoveryFile,
  async change(fields) {
    const fault = faultIn(fields);
    if (!fault) await vaults.changePassphrase(vaults.currentKey() ?? "", String(fields.passphrase));
    return fault ?? { notice: say("Secrets.Changed") };
  },
  async "go-back"({ pack }) {
    const vault = vaults.allVaults().find((each) => each.pack === pack);
    if (vault) await replaceWith(vault);
  },
  async export({ backup }) {
    const { file, ...reply } = await ask({ op: "export", backup: Boolean(backup) });
    if (file) await download(file);
    return reply;
  },
  async restore({ file }) {
    if (!file) return openSecrets();
    const { vault, ...reply } = await ask({ op: "restore", file: /** @type {File} */ (file) });
    if (vault) await replaceWith(vault);
    return reply;
  },
};

const secrets = new Window(
  "Secrets",
  { width: 480 },
  { ...makeHost(), host: (name, args) => ACTIONS[name]?.(args) },
);

export const openSecrets = () => secrets.open(plain(compose()));

Hooks.on(
  "foreboding.setting",
  (key) => void (["vaults", "keys"].includes(key) && secrets.update(plain(compose()))),
);
