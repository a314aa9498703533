// Rules at the editor: opens a rule's form, and runs a form or a typed line without loading the page.
// Other scripts use `openRule`, `openWaiting`, `runLine` and `closeRule`.

import { follow, markCaret, reveal } from "./editing.js";
import { Keeper } from "./keeping.js";
import { betweenSaves, typed } from "./reply.js";

const form = document.getElementById("reply");
const panel = document.getElementById("rules");
const box = document.getElementById("rule-form");
const fields = document.getElementById("rule-fields");
const trouble = document.getElementById("rule-trouble");

const NO_ANSWER = "Xboat is not answering, or you must sign in and reload. What you typed is kept, and trying again rolls nothing twice.";

// The story or aside that was last written in.
let editor = form.elements.prose;
if (document.activeElement !== editor) editor.setSelectionRange(editor.value.length, editor.value.length);
form.addEventListener("focusin", ({ target }) => /^(prose|aside-\d+)$/.test(target.name) && (editor = target));

// In a scene, a rule that is called from an aside is for its character, and any other is told to all.
function audience(character) {
  const aside = editor.name.match(/^aside-(\d+)$/)?.[1];
  return aside ? { for: character ?? aside } : { for: character ?? "", "to-all": "on" };
}

function say(words) {
  trouble.textContent = words;
  trouble.hidden = !words;
  if (words) panel.scrollIntoView({ block: "nearest" });
}

// Has htmx put the server's answer in the page, and returns whether there was one. Only the newest is used.
let asked = 0;
let answered = 0;
async function ask(method, values) {
  const mine = ++asked;
  say("");
  fields.ariaBusy = "true";
  htmx.trigger(document.body, "htmx:abort");
  await htmx.ajax(method, panel.dataset.url, { source: document.body, target: fields, values }).catch(() => null);
  if (mine !== asked) return false;
  fields.ariaBusy = null;
  if (answered !== mine) say(NO_ANSWER);
  return answered === mine;
}
fields.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // Any other address is the sign-in page.
  detail.shouldSwap &&= new URL(detail.xhr.responseURL).pathname === panel.dataset.url;
  if (!detail.shouldSwap) return;
  answered = asked;
  // htmx would send an event from each element that it removes, and none of these has anything to clean up.
  fields.replaceChildren();
});
document.getElementById("results").addEventListener("htmx:oobBeforeSwap", ({ target }) => target.replaceChildren());

function formData(pairs) {
  const data = new FormData();
  for (const [name, value] of pairs) data.append(name, value);
  return data;
}

// Returns the reply form's values in two lists: the draft's, and the open rule's.
function draftAndRule() {
  const inBox = new Set([...box.querySelectorAll("[name]:not(button)")].map((field) => field.name));
  // The form's key would have a repeat redirected. A rule's own key is what stops it from rolling twice.
  const pairs = typed().filter(([name]) => name !== "form-key");
  return [pairs.filter(([name]) => !inBox.has(name)), pairs.filter(([name, value]) => inBox.has(name) && value)];
}

let oddsAsked = 0;
async function showOdds() {
  const [mine, odds] = [++oddsAsked, document.getElementById("odds")];
  if (!odds) return;
  const body = formData([...draftAndRule().flat(), ["csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value]]);
  const answer = await fetch(panel.dataset.odds, { method: "POST", body }).then((it) => it.json()).catch(() => null);
  if (!answer || mine !== oddsAsked || !odds.isConnected) return;
  odds.textContent = answer.odds;
  if (answer.totals === undefined) return;
  const view = document.getElementById("rule-view");
  const wasOpen = view.querySelector("details")?.open;
  // An open list of suggestions would close if it were replaced.
  if (view.shown !== answer.view) view.innerHTML = view.shown = answer.view;
  if (wasOpen) view.querySelector("details")?.setAttribute("open", "");
  document.getElementById("totals").innerHTML = answer.totals;
}

// The panel may lie over the foot of the editor. This keeps the line that is being written clear of it.
function uncoverCaret() {
  const { top, height } = panel.getBoundingClientRect();
  document.documentElement.style.scrollPaddingBottom = fields.querySelector("#latest") ? `${height}px` : "";
  const covered = editor.getBoundingClientRect().bottom - top;
  const isGrown = editor.offsetHeight > parseFloat(getComputedStyle(editor).minHeight) + 1;
  const isAtTheFoot = editor.name === "prose" && isGrown && !editor.value.slice(editor.selectionEnd).trim();
  if (covered > 0 && isAtTheFoot) scrollBy(0, covered);
}

// Focuses the field that was refused, or else the first. A waiting form is filled in, and needs only Enter.
function focusForm() {
  const isReady = form.elements.answering?.value && !fields.querySelector("#refusal, #totals");
  const first = isReady ? "#run" : "[name=line], .arguments [name]:not(button), #run";
  const field = fields.querySelector("[data-marked] [name]:not(button)") ?? fields.querySelector(first);
  document.documentElement.style.scrollPaddingBottom = ""; // it made room for the last result
  panel.scrollIntoView({ block: "nearest" });
  uncoverCaret();
  field?.focus();
  document.getElementById("refusal")?.scrollIntoView({ block: "nearest" });
}

// What was typed for each rule, so that closing its form by mistake loses nothing.
const filledIn = new Map();
let running = null;

async function open(query) {
  await running;
  if (!(await ask("GET", formData(new URLSearchParams(query))))) return false;
  const outlook = showOdds();
  if (document.getElementById("totals")) await outlook;
  return true;
}

// Opens a rule's form at the editor. `given` has texts by argument name, and `character` is an id in a scene.
export async function openRule(name, given = {}, { character, secret } = {}) {
  const values = Object.entries(given).map(([argument, text]) => [`arg-${argument}`, text]);
  const choices = Object.entries({ rule: name, ...audience(character), ...(secret && { secret: "on" }) });
  const isPlain = !values.length && !character && !secret;
  if (await open((isPlain && filledIn.get(name)) || [...choices, ...values])) focusForm();
}

// Opens a form that a player or an earlier rule has filled in.
export async function openWaiting(query) {
  if (await open(query)) focusForm();
}

// Closes the form or the result, and returns to the caret.
export function closeRule() {
  say("");
  fields.replaceChildren();
  keeper.forget();
  uncoverCaret();
  editor.focus({ preventScroll: true });
}

// Brings the page's fields up to the draft. Returns false if it lacks one, as when the scene has changed.
function catchUp(edits, written, caret) {
  if (!edits.every((edit) => form.elements[edit.name])) return false;
  for (const edit of edits) {
    const field = form.elements[edit.name];
    reveal(field);
    const lines = field.closest(".change-lines");
    if (lines && document.activeElement !== field) lines.open = !edit.isFolded;
    if (!follow(field, edit, field === written ? caret() : undefined)) {
      say(`You typed in “${field.labels[0]?.textContent ?? field.ariaLabel}” meanwhile, and that is kept. The rule had made it: ${edit.now.slice(0, 200)}`);
    }
  }
  return true;
}

// Posts the draft with these values, and takes the answer into the page. Returns whether it was accepted.
function run(values) {
  if (running) return Promise.resolve(false);
  const [written, caret] = [editor, markCaret(editor)];
  let isDone = false;
  running = betweenSaves(async () => {
    const token = ["csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value];
    const wasInForm = () => box.contains(document.activeElement) || document.activeElement === document.body;
    if (!(await ask("POST", formData([...draftAndRule()[0], ...values, token])))) return null;
    const carrier = document.getElementById("draft-now");
    const draft = JSON.parse(carrier.dataset.draft ?? "null");
    delete carrier.dataset.draft;
    isDone = Boolean(fields.querySelector("#latest"));
    if (isDone && wasInForm()) editor.focus({ preventScroll: true });
    if (!isDone) focusForm();
    if (!draft || catchUp(draft.edits, written, caret)) return draft;
    say("Who is in this turn has changed. Reload the page to see the result.");
    return null;
  });
  return running.then(() => {
    running = null;
    if (isDone) uncoverCaret();
    fields.querySelector("#latest.view")?.scrollIntoView({ block: "nearest" });
    if (isDone) keeper.forget();
    else keeper.store();
    if (!isDone) showOdds();
    return isDone;
  });
}

// Nothing is sent or previewed while a result is on its way, since the referee has not read it.
addEventListener("submit", (event) => running && (event.preventDefault(), event.stopPropagation()), true);

// A line that got no answer keeps its key, so that it is rolled once however often it is tried.
const unanswered = new Map();
const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((it) => it.toString(16).padStart(2, "0")).join("");

// Runs a line such as "/task pick the lock skill=Mechanical", and puts its result at the caret. Take the line
// out of the editor first. If it is refused, it comes back below the editor with the reason, as its rule's
// form if it can be read. Returns whether it ran.
export async function runLine(line, { character } = {}) {
  while (running) await running;
  return sendLine(line, Object.entries(audience(character)));
}

async function sendLine(line, choices) {
  const key = unanswered.get(line) ?? newKey();
  const isDone = await run([["do", "line"], ["line", line], ["roll-key", key], ...choices]);
  unanswered.delete(line);
  if (answered !== asked) {
    unanswered.set(line, key);
    const again = Object.assign(document.createElement("button"), { type: "button", className: "small" });
    again.append(`Try again: ${line}`);
    again.onclick = () => sendLine(line, choices);
    trouble.append(" ", again);
  }
  return isDone;
}

async function runForm() {
  const values = draftAndRule()[1];
  const { line = "", rule } = Object.fromEntries(values);
  if (!rule) return sendLine(line, values.filter(([name]) => name !== "line"));
  if (await run([["do", "rule"], ...values])) filledIn.delete(rule);
}

// Runs the view that a form's totals come from, and comes back to the form as it was.
async function lookFirst(line) {
  const values = draftAndRule()[1];
  if (!(await sendLine(line, values.filter(([name]) => ["for", "to-all", "secret"].includes(name))))) return;
  if (await open(values)) document.querySelector("#rule-view details")?.setAttribute("open", "");
}

// Opens a filled-in form and runs it. A second click meanwhile does nothing.
let isRunningAtOnce = false;
async function runAtOnce(query) {
  if (isRunningAtOnce) return;
  isRunningAtOnce = true;
  try {
    if (await open(query)) await runForm();
  } finally {
    isRunningAtOnce = false;
  }
}

// Keeps a half-filled form as the query that opens it again.
class RuleKeeper extends Keeper {
  content() {
    if (!document.getElementById("run")) return null;
    const query = new URLSearchParams(draftAndRule()[1]);
    if (!query.get("answering")) filledIn.set(query.get("rule"), query.toString());
    return { words: this.words((word) => word.now), query: query.toString() };
  }

  // Removing a row counts too.
  isTyping() {
    return true;
  }

  isSentBy() {
    return false;
  }

  // Unless the page was opened for another rule, or for another request.
  fits(entry) {
    const query = new URLSearchParams(entry.query);
    return !form.elements.rule || ["rule", "answering"].every((name) => (query.get(name) ?? "") === form.elements[name]?.value);
  }

  fill(entry) {
    return open(entry.query);
  }

  reset() {
    filledIn.delete(form.elements.rule?.value);
    fields.replaceChildren();
  }

  forget() {
    this.clear();
    this.said?.remove();
  }
}
const keeper = new RuleKeeper(box);
keeper.start();

let timer;
box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(showOdds, 200);
});

form.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.isComposing) return;
  if (event.key === "Escape" && fields.firstElementChild && event.target.ariaExpanded !== "true") closeRule();
  if (event.key !== "Enter" || !box.contains(event.target)) return;
  // Enter would otherwise press the draft's first button, and Ctrl+Enter would send the reply.
  if (event.ctrlKey || event.metaKey || event.target.matches("input, select")) {
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("run")?.click();
  }
}, true);

document.addEventListener("click", async (event) => {
  const control = event.target.closest("#run, [data-look], #rules [data-close], [data-result] button, a[data-rule]");
  if (!control) return;
  event.preventDefault();
  if (control.id === "run") runForm();
  else if (control.dataset.look) lookFirst(control.dataset.look);
  else if (control.matches("[data-close]")) closeRule();
  else if (control.matches("[data-at-once]")) runAtOnce(control.search);
  else if (control.matches("a")) openWaiting(control.search);
  else run([["do", "result"], ["result", control.closest("[data-result]").dataset.result], ["how", control.name]]);
});
