// The rule form under the draft: loads a rule's fields, and shows the odds as they are filled in.

import { Keeper } from "./keeping.js";

const form = document.getElementById("reply");
const panel = document.getElementById("rules");
const box = document.getElementById("rule-form");
const fields = document.getElementById("rule-fields");

// Only the answer to the newest request is used.
let asked = 0;
async function ask(url, options) {
  const mine = ++asked;
  const response = await fetch(url, options).catch(() => null);
  const text = response?.ok && !response.redirected && (await response.text());
  return mine === asked && text;
}

async function showOdds() {
  const body = new FormData(form);
  body.delete("upload");
  const answer = await ask(panel.dataset.odds, { method: "POST", body });
  if (answer) document.getElementById("odds")?.replaceChildren(JSON.parse(answer).odds);
}

async function open(query) {
  fields.replaceChildren();
  const html = await ask(`${panel.dataset.fields}?${query}`);
  if (!html) return;
  fields.innerHTML = html;
  showOdds();
}

// What was typed for each rule, so that choosing another by mistake loses nothing.
const filledIn = new Map();

// Keeps a half-filled form as the query that opens it again.
class RuleKeeper extends Keeper {
  content() {
    const inBox = new Set([...box.querySelectorAll("[name]")].map((field) => field.name));
    const query = new URLSearchParams([...new FormData(form)].filter(([name]) => inBox.has(name))).toString();
    filledIn.set(form.elements.rule.value, query);
    return { words: this.words((word) => word.now), query };
  }

  // A rule that is only chosen, with nothing typed, is not worth keeping.
  isTyping(field) {
    return field.name !== "rule" && Boolean(document.getElementById("run"));
  }

  isSentBy(submitter) {
    return submitter?.id === "run";
  }

  // Unless the page was opened for another rule, or for another request.
  fits(entry) {
    const query = new URLSearchParams(entry.query);
    return !form.elements.rule.value || ["rule", "answering"].every((name) => query.get(name) === form.elements[name]?.value);
  }

  fill(entry) {
    super.fill(entry);
    return open(entry.query);
  }

  reset() {
    filledIn.delete(form.elements.rule.value);
    form.elements.rule.value = "";
    fields.replaceChildren();
  }
}
new RuleKeeper(box).start();

let timer;
box.addEventListener("input", (event) => {
  clearTimeout(timer);
  if (event.target.name === "rule") open(filledIn.get(event.target.value) ?? new URLSearchParams({ rule: event.target.value }));
  else timer = setTimeout(showOdds, 200);
});

// Enter would otherwise press the draft's first button.
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && event.target.matches("input")) {
    event.preventDefault();
    document.getElementById("run")?.click();
  }
});

for (const link of document.querySelectorAll("a[data-rule]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const query = new URLSearchParams(link.search);
    panel.open = true;
    for (const name of ["rule", "for"]) if (form.elements[name]) form.elements[name].value = query.get(name);
    await open(query);
    document.getElementById("run")?.focus();
  });
}
