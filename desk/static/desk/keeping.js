// Keeps what is typed in a form in this browser, until Xboat has accepted it.
//
// Each open page has its own entry for each form, so two tabs never overwrite each other. An entry names its
// writer, and is shown to nobody else. A form posts its entry's id as `kept`, and desk/kept_words.py answers
// with a cookie once the form is accepted.

const PREFIX = "xboat:kept:";
const TAKEN = "xboat_taken_";
const KEPT_DAYS = 90;

const writer = document.body.dataset.writer ?? "";

// A visitor who is not signed in cannot be told from the next, so their words go with the tab.
function openStorage() {
  try {
    return writer ? localStorage : sessionStorage;
  } catch {
    return null; // the browser forbids storage
  }
}
const storage = openStorage();

function read(id) {
  try {
    return JSON.parse(storage.getItem(PREFIX + id));
  } catch {
    return null;
  }
}

// Returns whether it is stored. Storage may be forbidden or full.
function write(entry) {
  try {
    storage.setItem(PREFIX + entry.id, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

const remove = (id) => storage?.removeItem(PREFIX + id);

const allEntries = () =>
  Object.keys(storage ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => read(key.slice(PREFIX.length)))
    .filter(Boolean);

function clearTakenAndOld() {
  for (const [name] of document.cookie.split("; ").map((cookie) => cookie.split("="))) {
    if (!name.startsWith(TAKEN)) continue;
    // Both, since the page that a form leads to may be an error page, which knows no writer.
    if (storage) for (const one of [localStorage, sessionStorage]) one.removeItem(PREFIX + name.slice(TAKEN.length));
    document.cookie = `${name}=; max-age=0; path=/`;
  }
  for (const entry of allEntries()) if (Date.now() - entry.at > KEPT_DAYS * 24 * 3600 * 1000) remove(entry.id);
}
clearTakenAndOld();

// Returns this writer's entries, the latest first.
export const entries = () =>
  allEntries()
    .filter((entry) => entry.writer === writer)
    .sort((one, other) => other.at - one.at);

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");

const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const isText = (field) => !isTick(field) && !field.options;
const keyOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const valueOf = (field) => (isTick(field) ? field.checked : field.value);
const setValue = (field, value) => (field[isTick(field) ? "checked" : "value"] = value);

function defaultOf(field) {
  if (isTick(field)) return field.defaultChecked;
  if (isText(field)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value ?? "";
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = (label, onclick) => element("button", { type: "button", className: "small", onclick }, label);

function unfold(inner) {
  for (let fold = inner.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export const textsOf = (entry) =>
  Object.values(entry.words)
    .filter((word) => word.isText && word.now.trim())
    .map((word) => word.now);

// Makes a notice that shows an entry's words, and lets the writer decide what to do with them.
export function offer(entry, why, putBack) {
  const notice = element("div", { className: "notice kept" }, element("p", {}, why));
  const forget = button("Forget these words", () => {
    if (!confirm("Forget these words for good?")) return;
    remove(entry.id);
    notice.remove();
  });
  const restore = button("Put them back", () => {
    notice.remove();
    putBack();
  });
  notice.append(
    ...textsOf(entry).map((text) => element("div", { className: "card typed" }, text)),
    element("div", { className: "buttons" }, ...(putBack ? [restore] : []), forget),
  );
  return notice;
}

// Keeps the fields within `root`: a form, or a part of one that is marked data-keep.
export class Keeper {
  constructor(root, name = root.dataset.keep) {
    this.root = root;
    this.form = root.closest("form");
    this.id = newId();
    this.action = new URL(this.form.getAttribute("action") ?? "", location.href).pathname;
    this.home = { page: location.pathname, name };
    // What the fields held before the typing, where that is not what this page came with.
    this.before = {};
  }

  start() {
    this.root.addEventListener("input", (event) => this.isTyping(event.target) && this.store());
    this.form.addEventListener("submit", (event) => this.sendsWith(event.submitter));
    addEventListener("pagehide", () => this.mark({ isOpen: false, at: Date.now() }));
    addEventListener("pageshow", () => this.mark({ isOpen: true }));
    return this.recover();
  }

  isTyping(field) {
    return this.fields().includes(field);
  }

  // The fields to keep. Passwords are left out, and files cannot be stored.
  fields() {
    return [...this.root.querySelectorAll("input[name], textarea[name], select[name]")].filter(
      (field) => !["hidden", "password", "file"].includes(field.type) && field.closest("[data-keep], form") === this.root,
    );
  }

  field(key) {
    return this.fields().find((field) => keyOf(field) === key);
  }

  // The fields that have been changed, or those that `isWanted` chooses.
  words(isWanted = (word) => word.now !== word.was) {
    const words = this.fields().map((field) => [
      keyOf(field),
      { now: valueOf(field), was: this.before[keyOf(field)] ?? defaultOf(field), isText: isText(field) },
    ]);
    return Object.fromEntries(words.filter(([, word]) => isWanted(word)));
  }

  // Returns what to store, or null if there is nothing.
  content() {
    const words = this.words();
    return Object.keys(words).length ? { words } : null;
  }

  // Returns false if there is something to keep, and the browser would not keep it.
  store() {
    const content = this.content();
    if (!content) this.clear();
    const { id, action, home } = this;
    return !content || write({ id, writer, action, ...home, isOpen: true, at: Date.now(), ...content });
  }

  clear(id = this.id) {
    remove(id);
  }

  mark(changes) {
    const entry = read(this.id);
    if (entry) write({ ...entry, ...changes });
  }

  // Whether pressing this button hands the words to Xboat.
  isSentBy() {
    return true;
  }

  sendsWith(submitter) {
    this.receipt?.remove();
    if (!this.isSentBy(submitter) || !read(this.id)) return;
    this.receipt = element("input", { type: "hidden", name: "kept", value: this.id });
    this.form.append(this.receipt);
  }

  isOwn(entry) {
    return entry.page === this.home.page && entry.name === this.home.name;
  }

  // Whether the page came with the entry's words in this form, as it does after a refusal.
  shows(entry) {
    const words = Object.entries(entry.words);
    return words.every(([key, word]) => this.field(key) && defaultOf(this.field(key)) === word.now);
  }

  // Whether the words can go back without covering anything that has been saved since.
  fits(entry) {
    return Object.entries(entry.words).every(([key, word]) => {
      const field = this.field(key);
      const isChoice = !field?.options || [...field.options].some((option) => option.value === word.now);
      return field && !field.disabled && isChoice && [word.was, word.now].includes(defaultOf(field));
    });
  }

  // Puts one entry from a page that was left back into the form, and shows any others in notices.
  async recover() {
    const own = entries().filter((entry) => this.isOwn(entry));
    const left = entries().filter((entry) => !entry.isOpen && entry.action === this.action);
    const refused = left.find((entry) => (this.isOwn(entry) || textsOf(entry).length) && this.shows(entry));
    const chosen = refused ?? own.find((entry) => !entry.isOpen && this.fits(entry));
    for (const entry of own) if (entry.id !== chosen?.id) this.offer(entry);
    if (refused) this.adopt(refused);
    else if (chosen) await this.putBack(chosen);
  }

  // Makes the entry this page's. A refusal may be shown on another page than the one that it was typed on.
  adopt(entry) {
    this.home = { page: entry.page, name: entry.name };
    this.before = Object.fromEntries(Object.entries(entry.words).map(([key, word]) => [key, word.was]));
    if (this.store()) remove(entry.id);
  }

  fill(entry) {
    for (const [key, word] of Object.entries(entry.words)) {
      const field = this.field(key);
      if (!field) continue;
      setValue(field, word.now);
      unfold(field);
    }
  }

  async putBack(entry) {
    // Any typing that this would overwrite gets a notice of its own.
    const covered = read(this.id);
    if (covered) {
      this.mark({ isOpen: false });
      this.id = newId();
      this.offer({ ...covered, isOpen: false });
    }
    await this.fill(entry);
    this.before = {};
    const isWhole = Object.entries(entry.words).every(([key, word]) => !word.isText || this.field(key));
    if (this.store() && isWhole) remove(entry.id);
    if (!isWhole) this.show(offer(entry, "Not all of these words have a field here."));
    this.sayRestored();
  }

  reset() {
    for (const field of this.fields()) setValue(field, defaultOf(field));
  }

  sayRestored() {
    this.said?.remove();
    const clear = button("Clear it", () => {
      if (!confirm("Forget what you typed here for good?")) return;
      this.reset();
      this.clear();
      this.said.remove();
    });
    this.said = element("p", { className: "notice kept" }, "This browser kept what you typed here. Xboat does not have it yet. ", clear);
    this.show(this.said);
  }

  offer(entry) {
    if (!textsOf(entry).length) return; // ticks alone would make an empty notice
    const why = entry.isOpen
      ? "You typed this in another tab, and Xboat does not have it yet."
      : "You typed this here earlier, and Xboat does not have it yet.";
    this.show(offer(entry, why, () => this.putBack(read(entry.id) ?? entry)));
  }

  show(notice) {
    this.root.prepend(notice);
    unfold(notice);
  }
}
