// The reply form: saves as it is typed, and shows what its time and place would lead to.

import { Keeper, entries } from "./keeping.js";

const form = document.getElementById("reply");
const fields = form.elements;
const outlook = document.getElementById("outlook");
const saved = document.getElementById("saved");

function afterPause(milliseconds, act) {
  let timer;
  const start = () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
  start.cancel = () => clearTimeout(timer);
  return start;
}

const inRuleForm = (field) => field.closest("#rule-form");

let edits = 0;
let savedEdits = 0;
let saving = Promise.resolve();

// Returns the form's values, without its files and its CSRF token.
export const typed = () => [...new FormData(form)].filter(([name]) => !["upload", "csrfmiddlewaretoken"].includes(name));

class Gone extends Error {}

async function post(pairs, files = []) {
  const body = new FormData();
  for (const [name, value] of [...pairs, ...files.map((file) => ["upload", file])]) body.append(name, value);
  body.set("csrfmiddlewaretoken", fields.csrfmiddlewaretoken.value);
  body.set("do", "autosave");
  const response = await fetch(form.action, { method: "POST", body });
  if (response.status === 404) throw new Gone();
  return response.json();
}

// Keeps the whole form until it is saved. What a page left unsaved is posted as that page would have posted
// it, so Xboat makes it a second draft if the first has changed since.
class DraftKeeper extends Keeper {
  content() {
    return savedEdits === edits ? null : { words: this.words((word) => word.now), pairs: typed() };
  }

  // `edited` stores the form, once it has counted the edit.
  isTyping() {
    return false;
  }

  isSentBy() {
    return false;
  }

  async recover() {
    const own = entries().filter((entry) => this.isOwn(entry));
    for (const entry of own) if (entry.isOpen) this.offer(entry);
    const left = own.filter((entry) => !entry.isOpen);
    if (left.length) await this.putBack(...left);
  }

  // Saves these entries as drafts, and opens the first.
  async putBack(...unsaved) {
    await save();
    const usable = [...fields].filter((field) => !field.disabled);
    for (const field of usable) field.disabled = true;
    let key;
    for (const entry of unsaved) {
      const answer = await post(entry.pairs).catch(() => null);
      if (answer) this.clear(entry.id);
      else this.offer(entry);
      key ??= answer?.key;
    }
    if (key) location.replace(addressOf(key, { recovered: 1 }));
    else for (const field of usable) field.disabled = false;
  }
}
const keeper = new DraftKeeper(form);

function addressOf(key, more = {}) {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), draft: key });
  for (const name of ["preview", "recovered", "warnings"]) query.delete(name);
  for (const [name, value] of Object.entries(more)) query.set(name, value);
  return `?${query}`;
}

// Saved files move from the file chooser to the list above it.
function listFiles(sent, html) {
  const rest = new DataTransfer();
  for (const file of fields.upload.files) if (!sent.includes(file)) rest.items.add(file);
  fields.upload.files = rest.files;
  const list = document.getElementById("files");
  for (const row of document.createRange().createContextualFragment(html).querySelectorAll("label")) {
    list.querySelector(`[value="${row.querySelector("input").value}"]`)?.closest("label").remove();
    list.append(row);
  }
}

// The warning that the words have become a second draft. It stays until the page is left.
let forked = "";

// Points this page at the draft and version that Xboat has just saved.
function adopt({ key, version, warning }) {
  if (key !== fields.key.value) forked = warning;
  [fields.key.value, fields.version.value] = [key, version];
  if (location.hash || location.search !== addressOf(key)) history.replaceState(null, "", addressOf(key));
  document.getElementById("discard").hidden = false;
}

async function saveOnce() {
  if (savedEdits === edits) return;
  const sending = edits;
  const files = [...fields.upload.files].filter((file) => file.size <= fields.upload.dataset.mostBytes);
  try {
    const answer = await post(typed(), files);
    if (answer.key) {
      adopt(answer);
      if (files.length) listFiles(files, answer.files);
    }
    savedEdits = sending;
    keeper.store();
    if (savedEdits === edits) saved.textContent = answer.warning || forked || sayWhatIsSaved();
  } catch (error) {
    const kept = keeper.store() ? `Kept in this browser only${files.length ? ", without the new files" : ""}` : "Not saved";
    const why = error instanceof Gone
      ? "this character has been deleted, or the campaign is no longer yours"
      : "Xboat is not answering, or you must sign in and reload";
    saved.textContent = `${kept}: ${why}.`;
    saveLater();
  }
}

function sayWhatIsSaved() {
  const tooLarge = [...fields.upload.files].map((file) => file.name).join(", ");
  const limit = fields.upload.dataset.mostBytes / 2 ** 20;
  return tooLarge ? `Not attached: ${tooLarge} is past the limit of ${limit} MB. The rest is saved.` : "Saved";
}

// Saves run one at a time, since each raises the version that the next must carry.
const save = () => (saving = saving.then(saveOnce));
const saveSoon = afterPause(1000, save);
const saveLater = afterPause(10000, save);
addEventListener("online", save);

// Runs `act` between two saves. `act` posts the form itself, and returns the page's draft, or null.
export function betweenSaves(act) {
  saving = saving.then(act).catch(reportError).then((draft) => {
    if (!draft) return;
    adopt(draft);
    edited();
    lookSoon();
  });
  return saving;
}

const SHAPES_OUTLOOK = /^(time|place|way|events|all-news|letter|news|npc|due|charge|put-off|(changes|before|travel)-\d+)$/;
let looks = 0;
async function lookAhead() {
  const look = ++looks;
  const wanted = [...new FormData(form)].filter(([name]) => SHAPES_OUTLOOK.test(name));
  const response = await fetch(`${outlook.dataset.url}?${new URLSearchParams(wanted)}`).catch(() => null);
  const html = response?.ok && !response.redirected && (await response.text());
  if (html && look === looks) showOutlook(html);
}
const lookSoon = afterPause(250, lookAhead);

// Replaces the outlook, keeping the focus and whatever is unfolded, since ticking one of its boxes reloads it.
function showOutlook(html) {
  const { name, value } = outlook.contains(document.activeElement) ? document.activeElement : {};
  const titleOf = (details) => `${details.parentNode.querySelector(":scope > label input")?.value} ${details.firstChild.textContent}`;
  const unfolded = [...outlook.querySelectorAll("details[open]")].map(titleOf);
  outlook.innerHTML = html;
  for (const details of outlook.querySelectorAll("details")) details.open ||= unfolded.includes(titleOf(details));
  [...outlook.querySelectorAll("input")].find((box) => box.name === name && box.value === value)?.focus();
}
// Fetch the warnings, which the page comes without. With no draft, only ticked upkeep can cause any.
if (!("rehearsed" in outlook.dataset) && (fields.version.value !== "0" || fields.charge)) lookAhead();

function edited() {
  edits += 1;
  saved.textContent = "";
  saveSoon();
  keeper.store();
  const stale = document.getElementById("preview-stale");
  if (stale) stale.hidden = false;
}

form.addEventListener("input", (event) => {
  if (inRuleForm(event.target)) return;
  edited();
  if (!SHAPES_OUTLOOK.test(event.target.name)) return;
  looks += 1; // an answer that is on its way would untick what has just been ticked
  lookSoon();
});

// Save the draft before any form on the page is submitted. If that fails, the page stays.
document.addEventListener("submit", async (event) => {
  if (savedEdits === edits) return;
  event.preventDefault();
  // A warning that appears after the click has not been read.
  lookSoon.cancel();
  looks += 1;
  const key = fields.key.value;
  await save();
  // If that made a second draft, another version has come meanwhile, and is shown before anything is sent.
  const isSend = ["send", "send-next"].includes(event.submitter?.id);
  if (isSend && fields.key.value !== key) location.replace(addressOf(fields.key.value));
  else if (savedEdits === edits) setTimeout(() => event.target.requestSubmit(event.submitter));
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit(document.getElementById(event.shiftKey ? "send" : "send-next"));
  }
});

// Release 0.1.0 kept unsaved words under another name. They become a draft of their own.
async function saveWordsOfFirstRelease() {
  const name = `xboat:${form.action}`;
  const old = JSON.parse(localStorage.getItem(name));
  if (!old) return;
  const answer = await post([...Object.entries(old.values), ["stamp", old.base.split(" ")[0]]]);
  localStorage.removeItem(name);
  location.replace(addressOf(answer.key, { recovered: 1 }));
}

document.getElementById("recovered").hidden = !new URLSearchParams(location.search).has("recovered");
keeper.start();
saveWordsOfFirstRelease().catch(() => null);

// On a phone the submissions lie above the draft, and a keyboard would cover them.
if (matchMedia("(min-width: 56rem)").matches && !location.hash) {
  fields.prose.focus({ preventScroll: true });
  fields.prose.setSelectionRange(fields.prose.value.length, fields.prose.value.length);
}
