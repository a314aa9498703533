// `/` at the start of a line: asks Xboat what the line could mean, and carries out the entry that is chosen.

import { markCaret, reveal, splice } from "./editing.js";
import { typed } from "./reply.js";
import { openRule, openWaiting, runLine } from "./rules.js";
import * as list from "./slash_list.js";

const form = document.getElementById("reply");
const button = document.getElementById("slash-button");
const said = document.getElementById("slash-said");

// Not a path, a web address or /italics/.
const COMMAND = /^ *\/(?:$|\p{L}[\p{L}\p{N}'’-]*(?![\p{L}\p{N}'’/-]))/u;
const SHAPES_ANSWER = /^(time|place|way|changes-\d+)$/;
const NO_ANSWER = { entries: [], refusal: "Xboat is not answering, or you must sign in and reload." };

const isEditor = (field) => /^(prose|aside-\d+)$/.test(field.name);
let editor = form.elements.prose;
form.addEventListener("focusin", ({ target }) => isEditor(target) && (editor = target));

function caretLine() {
  const { value, selectionEnd: at } = editor;
  const [start, end] = [at && value.lastIndexOf("\n", at - 1) + 1, `${value}\n`.indexOf("\n", at)];
  return { start, end, text: value.slice(start, end) };
}

// Where the line starts whose list was closed by Escape. It is then prose, until the caret leaves it.
let dismissed = null;

// Returns the caret's line if it is a command, and the caret is past its slash.
function command() {
  const line = caretLine();
  if (dismissed !== line.start || line.text.trim().length < 2) dismissed = null;
  const isIn = editor.selectionStart === editor.selectionEnd && editor.selectionEnd > line.start;
  return isIn && dismissed === null && COMMAND.test(line.text) ? line : null;
}

async function ask(field, values) {
  const body = new URLSearchParams([...typed().filter(([name]) => SHAPES_ANSWER.test(name)), ...Object.entries(values)]);
  body.set("for", field.name.replace("aside-", ""));
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  const options = { method: "POST", body, signal: AbortSignal.timeout(15000) };
  return fetch(button.dataset.url, options).then((response) => response.json()).catch(() => NO_ANSWER);
}

// The line that the list is for, and the newest search.
let listed = null;
let timer;

function close() {
  clearTimeout(timer);
  timer = listed = null;
  list.hide();
}

function search() {
  const line = document.activeElement === editor && command();
  if (!line) return close();
  clearTimeout(timer);
  const mine = (timer = setTimeout(async () => {
    const answer = await ask(editor, { line: line.text });
    if (timer !== mine) return;
    listed = line.text;
    list.show(editor, answer);
  }, list.isOpen() ? 60 : 0));
}

function setField(name, text) {
  const field = form.elements[name];
  reveal(field);
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Ticks an NPC as appearing. The page has a box for only the nearest few.
function tick({ id, name }) {
  let box = form.querySelector(`input[name=npc][value="${id}"]`);
  if (!box) {
    const label = document.getElementById("slash-npc").content.firstElementChild.cloneNode(true);
    box = Object.assign(label.querySelector("input"), { value: id });
    label.querySelector("strong").append(name);
    (document.getElementById("other-npc")?.parentElement ?? button.parentElement).before(label);
  }
  box.checked = true;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Puts a new note's card first among the notes beside the editor, and counts it.
function listNote(card) {
  const notes = document.getElementById("notes-at-hand");
  notes.querySelector(".drawer > details").insertAdjacentHTML("afterend", card);
  const count = Object.assign(document.createElement("span"), { className: "tag" });
  count.append(notes.querySelectorAll(".drawer > .card").length);
  notes.firstElementChild.replaceChildren("Notes ", count);
}

// What Enter does, by an action's `do`. `write` puts words where the line was. Each may return words to show.
const ACTIONS = {
  run: ({ line, character }) => void runLine(line, { character }),
  form: ({ rule, given, character, secret }) => void openRule(rule, given, { character, secret }),
  waiting: ({ query }) => void openWaiting(query),
  insert: ({ text }, write) => write(text),
  fill({ field, text, done }) {
    setField(field, text);
    return done;
  },
  add({ field, text, done, to = "the changes" }) {
    setField(field, `${form.elements[field].value.trim()}\n${text}`.trim());
    return `Added to ${to}: ${done}`;
  },
  npc(npc, write) {
    tick(npc);
    write(npc.text);
    return `${npc.name} is recorded as appearing.`;
  },
  tell({ id, done }) {
    // The page lists only the latest news. It is drawn again with a box for whatever is ticked.
    const spare = Object.assign(document.createElement("input"), { type: "checkbox", name: "news", value: id, hidden: true });
    const box = form.querySelector(`input[name=news][value="${id}"]`) ?? document.getElementById("outlook").appendChild(spare);
    Object.assign(box, { checked: true, disabled: false }).dispatchEvent(new Event("input", { bubbles: true }));
    return done;
  },
  async note({ text }) {
    const { refusal, card } = await ask(editor, { note: text });
    if (refusal) throw new Error(refusal);
    listNote(card);
    return `Your private note is kept: ${text}`;
  },
};

// Lines are carried out in turn. Each leaves the editor at once, so that typing can go on.
let queue = Promise.resolve();
let pending = 0;

// Carries out an entry, or else the first that the line finds. With `completes` it only writes it out.
function take(line, picked, { completes = false } = {}) {
  const field = editor;
  splice(field, line.start, line.end, "");
  close();
  const place = markCaret(field);
  const write = (text) => splice(field, place(), place(), text);
  pending += 1;
  queue = queue.then(async () => {
    try {
      const { entries: [entry], refusal } = picked ? { entries: [picked] } : await ask(field, { line: line.text });
      if (!entry) throw new Error(refusal);
      if (completes || !entry.action) return write(entry.line), search();
      said.textContent = (await ACTIONS[entry.action.do](entry.action, write)) ?? "";
    } catch ({ message }) {
      // Words that were typed meanwhile stay on a line of their own.
      write(/^[^\n]/.test(field.value.slice(place())) ? `${line.text}\n` : line.text);
      close();
      list.show(field, { entries: [], refusal: message }, { isRefused: true });
    } finally {
      pending -= 1;
    }
  });
}

const chosenFor = (line) => (listed === line.text ? list.chosen() : undefined);

// Nothing is sent while a line is neither in the editor nor carried out.
addEventListener("submit", (event) => pending && (event.preventDefault(), event.stopPropagation()), true);

// The start and end of what the button has typed, which goes again if nothing is chosen.
let pressed = null;

function leave() {
  const line = caretLine();
  if (pressed && line.text === "/" && line.end === pressed.end) splice(editor, pressed.start, pressed.end, "");
  pressed = null;
  close();
}

function dismiss() {
  leave();
  dismissed = caretLine().start;
}

button.addEventListener("mousedown", (event) => event.preventDefault());
button.addEventListener("click", () => {
  if (list.isOpen()) return dismiss();
  editor.focus();
  const line = caretLine();
  editor.setSelectionRange(line.end, line.end);
  dismissed = null;
  if (!command()) {
    splice(editor, line.end, line.end, line.text.trim() ? "\n/" : "/");
    pressed = { start: line.end, end: editor.selectionEnd };
  }
  search();
});

list.whenPicked((entry) => take(caretLine(), entry));

let isShiftDown = false;
form.addEventListener("keydown", (event) => {
  isShiftDown = event.shiftKey;
  if (event.target !== editor || event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const line = command();
  if (!line || !(list.isOpen() || timer)) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") dismiss();
  else if (step && list.chosen()) list.move(step);
  else if (event.key === "Tab" && (list.chosen() || listed !== line.text) && chosenFor(line)?.line !== line.text) {
    take(line, chosenFor(line), { completes: true });
  } else return;
  event.preventDefault();
});

// A phone's keyboard may not say which key was pressed, so Enter is known by the line break that it asks for.
form.addEventListener("beforeinput", (event) => {
  const isEnter = event.inputType === "insertLineBreak" && !isShiftDown && event.target === editor;
  const line = isEnter && command();
  if (!line) return;
  event.preventDefault();
  take(line, chosenFor(line));
});

for (const name of ["input", "click"]) form.addEventListener(name, ({ target }) => target === editor && search());
form.addEventListener("keyup", ({ target }) => target === editor && !command() && close());
form.addEventListener("focusout", ({ target }) => target === editor && setTimeout(() => {
  if (document.activeElement !== target && editor === target) leave();
  else if (editor !== target) close();
}));
