// The reply form: saves as it is typed, and shows what its time and place would lead to.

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

// Until the server has it, the text is also kept in this browser, for a closed tab or an expired sign-in.
const shelf = `xboat:${form.action}`;
const inRuleForm = (field) => field.closest("#rule-form");
const texts = () => [...form.querySelectorAll("textarea, #time, #place")].filter((field) => !inRuleForm(field));
const shelve = () =>
  localStorage.setItem(
    shelf,
    JSON.stringify({
      base: `${fields.stamp.value} ${fields.version.value}`,
      values: Object.fromEntries(texts().map((field) => [field.name, field.value])),
    }),
  );

let edits = 0;
let savedEdits = 0;
let saving = Promise.resolve();

async function saveOnce() {
  if (savedEdits === edits) return;
  const sending = edits;
  const body = new FormData(form);
  body.set("do", "autosave");
  body.delete("upload");
  try {
    const answer = await (await fetch(form.action, { method: "POST", body })).json();
    if (answer.key) [fields.key.value, fields.version.value] = [answer.key, answer.version];
    savedEdits = sending;
    saved.textContent = answer.warning || "Saved";
    if (savedEdits === edits) localStorage.removeItem(shelf);
    else shelve();
  } catch {
    saved.textContent = "Kept in this browser only: Xboat is not answering, or you must sign in and reload.";
  }
}
// One at a time, since each save raises the version that the next must carry.
const save = () => (saving = saving.then(saveOnce));
const saveSoon = afterPause(1000, save);

const SHAPES_OUTLOOK = /^(time|place|way|all-news|changes-\d+)$/;
let looks = 0;
const lookSoon = afterPause(250, async () => {
  const look = ++looks;
  const wanted = [...new FormData(form)].filter(([name]) => SHAPES_OUTLOOK.test(name) || ["letter", "news", "due", "charge"].includes(name));
  const response = await fetch(`${outlook.dataset.url}?${new URLSearchParams(wanted)}`).catch(() => null);
  const html = response?.ok && !response.redirected && (await response.text());
  if (html && look === looks) outlook.innerHTML = html;
});

function edited() {
  edits += 1;
  saved.textContent = "";
  saveSoon();
  shelve();
}

form.addEventListener("input", (event) => {
  if (inRuleForm(event.target)) return;
  edited();
  if (SHAPES_OUTLOOK.test(event.target.name)) lookSoon();
});

// Any form on the page leaves it, so the draft is saved first. If that fails, the page stays.
document.addEventListener("submit", async (event) => {
  if (savedEdits === edits) return;
  event.preventDefault();
  // A warning that appears after the click has not been read.
  lookSoon.cancel();
  looks += 1;
  await save();
  if (savedEdits === edits) setTimeout(() => event.target.requestSubmit(event.submitter));
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit(document.getElementById(event.shiftKey ? "send" : "send-next"));
  }
});

for (const button of form.querySelectorAll("[data-snippet]")) {
  button.addEventListener("click", () => {
    fields.prose.setRangeText(button.dataset.snippet, fields.prose.selectionStart, fields.prose.selectionEnd, "end");
    fields.prose.focus();
    edited();
  });
}

const shelved = JSON.parse(localStorage.getItem(shelf));
if (shelved && texts().some((field) => (shelved.values[field.name] ?? "").trim() !== field.value.trim())) {
  // If the draft or the turn has moved on since, these words become a draft of their own.
  if (shelved.base !== `${fields.stamp.value} ${fields.version.value}`) {
    [fields.key.value, fields.version.value, fields.stamp.value] = ["", 0, shelved.base.split(" ")[0]];
  }
  for (const field of texts()) field.value = shelved.values[field.name] ?? "";
  document.getElementById("recovered").hidden = false;
  edited();
  lookSoon();
} else {
  localStorage.removeItem(shelf);
}

// On a phone the submissions lie above the draft, and a keyboard would cover them.
if (matchMedia("(min-width: 56rem)").matches && !location.hash) {
  fields.prose.focus({ preventScroll: true });
  fields.prose.setSelectionRange(fields.prose.value.length, fields.prose.value.length);
}
