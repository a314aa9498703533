// The list that `/` opens at the caret. It makes the editor a combobox while it is open.

const popup = document.getElementById("slash");
const list = document.getElementById("slash-list");
const why = document.getElementById("slash-why");
const COMBOBOX = { role: "combobox", "aria-expanded": "true", "aria-controls": list.id, "aria-autocomplete": "list" };
const GAP = 6;
const ROOM_WANTED = 260;

// The editor that has the list, or null.
let owner = null;
let entries = [];
let active = 0;

export const isOpen = () => owner !== null;
export const chosen = () => entries[active];

// Returns the top and bottom of the caret's row on the page. A textarea cannot tell, so a copy is measured.
function caretRow(field) {
  const [copy, mark, style] = [document.createElement("div"), document.createElement("span"), getComputedStyle(field)];
  for (const name of ["fontFamily", "fontSize", "lineHeight", "letterSpacing", "padding"]) copy.style[name] = style[name];
  copy.className = "slash-copy";
  copy.style.width = `${field.clientWidth}px`;
  mark.append(".");
  copy.append(field.value.slice(0, field.selectionEnd), mark);
  document.body.append(copy);
  const top = field.getBoundingClientRect().top + scrollY + mark.offsetTop - field.scrollTop;
  const bottom = top + mark.offsetHeight;
  copy.remove();
  return { top, bottom };
}

// Puts the list below the caret, and scrolls to make room for it above any on-screen keyboard.
function place() {
  if (!owner) return;
  const [row, box, view] = [caretRow(owner), owner.getBoundingClientRect(), visualViewport];
  const room = () => view.pageTop + view.height - row.bottom - 2 * GAP;
  Object.assign(popup.style, { top: `${row.bottom + GAP}px`, left: `${box.left + scrollX}px`, width: `${box.width}px` });
  popup.style.maxHeight = `${ROOM_WANTED}px`;
  const lacking = Math.min(popup.offsetHeight - room(), row.top - view.pageTop - 2 * GAP);
  if (lacking > 0) scrollBy({ top: lacking, behavior: "instant" });
  popup.style.maxHeight = `${Math.min(Math.max(room(), 90), 1.5 * ROOM_WANTED)}px`;
}
visualViewport.addEventListener("resize", place);

function activate(index) {
  list.children[active]?.setAttribute("aria-selected", "false");
  active = index;
  const option = list.children[index];
  if (!option) return owner.removeAttribute("aria-activedescendant");
  option.setAttribute("aria-selected", "true");
  owner.setAttribute("aria-activedescendant", option.id);
}

export function move(by) {
  if (!entries.length) return;
  activate((active + by + entries.length) % entries.length);
  list.children[active].scrollIntoView({ block: "nearest" });
}

function optionFor(entry, index) {
  const option = document.getElementById("slash-option").content.firstElementChild.cloneNode(true);
  option.id = `slash-${index}`;
  const texts = { ...entry, line: entry.line.trim().split(" ")[0] };
  for (const part of option.querySelectorAll("[data-part]")) part.textContent = texts[part.dataset.part];
  return option;
}

// Shows the server's answer. Its refusal is a hint while the line is being typed, and an error after Enter.
export function show(field, answer, { isRefused = false } = {}) {
  if (owner !== field) hide();
  [owner, entries] = [field, answer.entries];
  for (const [name, value] of Object.entries(COMBOBOX)) field.setAttribute(name, value);
  list.replaceChildren(...entries.map(optionFor));
  popup.hidden = false;
  list.hidden = !entries.length;
  list.scrollTop = 0;
  why.className = isRefused ? "notice error" : "faint";
  why.textContent = isRefused ? `Not done. ${answer.refusal}` : answer.refusal;
  activate(0);
  place();
}

export function hide() {
  for (const name of [...Object.keys(COMBOBOX), "aria-activedescendant"]) owner?.removeAttribute(name);
  [owner, entries, popup.hidden, why.textContent] = [null, [], true, ""];
}

export function whenPicked(act) {
  const indexOf = ({ target }) => [...list.children].indexOf(target.closest("[role=option]"));
  list.addEventListener("click", (event) => indexOf(event) >= 0 && act(entries[indexOf(event)]));
  list.addEventListener("mousemove", (event) => event.movementY && indexOf(event) >= 0 && activate(indexOf(event)));
}

// The editor keeps the focus, and a phone its keyboard.
popup.addEventListener("mousedown", (event) => event.preventDefault());
document.body.append(popup);
