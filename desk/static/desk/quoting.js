// Quotes a player's words in the draft. In a scene, that shares them with everyone or with one character.

import { typeParagraph } from "./editing.js";

const form = document.getElementById("reply");
const conversation = document.getElementById("conversation");
const readers = [...form.querySelectorAll("textarea[data-reader]")];
const isScene = readers.length > 1;
for (const field of readers) field.setSelectionRange(field.value.length, field.value.length);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Escapes whatever Markdown or the dice would act on, and no more, so that the draft stays easy to read.
const asText = (line) =>
  line
    .trim()
    .replace(/[\\*`>|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\[(?=\[)|(?<=\[)\[|(?<=\])\(/gu, "\\$&")
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replace(/^[-+#]/, "\\$&")
    .replace(/^(\d+)\.(?= |$)/, "$1\\.");

function quotation({ text, speaker }, isNamed) {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map(asText);
  if (isNamed) lines[0] = `**${asText(speaker)}:** ${lines[0]}`;
  return lines.map((line) => `> ${line}`.trimEnd()).join("\n");
}

// Returns the players' words within the selection, as one piece for each submission. Nothing else counts.
function selected() {
  const selection = getSelection();
  if (selection.isCollapsed) return [];
  const range = selection.getRangeAt(0);
  const pieces = [...conversation.querySelectorAll(".words")].filter((words) => range.intersectsNode(words) && words.checkVisibility()).map((words) => {
    const part = new Range();
    part.selectNodeContents(words);
    if (words.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
    if (words.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
    return { words, part, text: part.toString().trim(), ...words.closest("[data-speaker]").dataset };
  });
  return pieces.filter((piece) => piece.text);
}

let pieces = [];

// A speaker is named to anyone but themselves.
function quoteIn(field) {
  const reader = isScene ? field.name.replace("aside-", "") : form.dataset.character;
  const words = pieces.map((piece) => quotation(piece, piece.speakerId !== reader)).join("\n\n");
  menu.hidden = true;
  getSelection().removeAllRanges();
  field.closest("details")?.setAttribute("open", "");
  typeParagraph(field, words);
}

const choice = (label, field) => element("button", { type: "button", onclick: () => quoteIn(field) }, label);
const menu = element(
  "div",
  { id: "quote", hidden: true, role: "group", ariaLabel: "Quote the selected words" },
  choice(isScene ? "Share with everyone" : "Quote", form.elements.prose),
  ...(isScene ? readers.map((field) => choice(`Only to ${field.dataset.reader}`, field)) : []),
);
// A press must not clear the selection.
menu.addEventListener("mousedown", (event) => event.preventDefault());
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.parentElement.querySelector(".quote-all")?.focus();
  getSelection().removeAllRanges();
  menu.hidden = true;
});

// Puts the menu below the selection, since a phone has its own above it.
function place() {
  if (menu.hidden) return;
  const end = [...pieces.at(-1).part.getClientRects()].at(-1);
  const within = (at, room) => `${Math.max(8, Math.min(at, room - 8))}px`;
  menu.style.left = within(end.right - menu.offsetWidth / 2, document.documentElement.clientWidth - menu.offsetWidth);
  menu.style.top = within(end.bottom + (matchMedia("(hover: none)").matches ? 28 : 6), innerHeight - menu.offsetHeight);
}
addEventListener("scroll", place, { capture: true, passive: true });

let hiding;
function offer() {
  clearTimeout(hiding);
  const found = selected();
  // A tap clears the selection just before its click arrives.
  if (!found.length) return void (hiding = setTimeout(() => (menu.hidden = !menu.contains(document.activeElement)), 250));
  pieces = found;
  // It follows the words in the page too, so that Tab reaches it.
  if (menu.previousSibling !== pieces.at(-1).words) pieces.at(-1).words.after(menu);
  menu.hidden = false;
  place();
}
document.addEventListener("selectionchange", offer);
// While the mouse is still selecting, the menu must not come between it and the words.
conversation.addEventListener("mousedown", (event) => (menu.inert = !menu.contains(event.target)));
addEventListener("mouseup", () => (menu.inert = false));

// Selects the next or the previous sentence, or adds it to the selection.
function step(words, by, isAdding) {
  const text = words.firstChild;
  const sentences = [...new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(text.data)].filter((one) => one.segment.trim());
  const range = selected().find((piece) => piece.words === words && piece.part.startContainer === text)?.part;
  const [start, end] = range ? [range.startOffset, range.endOffset] : [text.length, 0];
  const next = by > 0 ? sentences.find((one) => one.index >= end) : sentences.findLast((one) => one.index < start);
  if (!next) return;
  const [from, to] = [next.index, next.index + next.segment.trimEnd().length];
  getSelection().setBaseAndExtent(text, isAdding ? Math.min(start, from) : from, text, isAdding ? Math.max(end, to) : to);
}

for (const words of conversation.querySelectorAll("#present > .submission .words")) {
  const button = element("button", { type: "button", className: "small quote-all" }, isScene ? "Quote…" : "Quote");
  button.title = "Quotes all of it. To quote a part, select it.";
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    button.focus(); // an editor that still had the focus would lose its caret
    if (!selected().some((piece) => piece.words === words)) getSelection().selectAllChildren(words);
    offer();
    if (isScene) menu.firstChild.focus({ preventScroll: true });
    else quoteIn(form.elements.prose);
  });
  button.addEventListener("keydown", (event) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(words, by, event.shiftKey);
  });
  words.parentElement.querySelector(".byline").append(button);
  words.parentElement.append(element("p", { className: "faint quote-keys" }, "← and → choose a sentence, Shift adds one, and Enter quotes."));
}
