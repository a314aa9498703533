// Gives every form that posts a Keeper. A form or part marked data-keep is left to the page's own script.

import { Keeper, entries, offer, textsOf } from "./keeping.js";

// Returns a name that tells a form from the others on its page, and is the same each time the page loads.
function nameOf(form) {
  const control = form.querySelector("input[name=do]") ?? form.querySelector("button[name]");
  return `${form.getAttribute("action") ?? ""} ${control?.name ?? ""}=${control?.value ?? ""}`;
}

const names = [...document.querySelectorAll("[data-keep]")].map((root) => root.dataset.keep);
for (const form of document.querySelectorAll("form[method=post]")) {
  if (form.closest("[data-keep]")) continue;
  let name = nameOf(form);
  while (names.includes(name)) name += " again";
  const keeper = new Keeper(form, name);
  if (!keeper.fields().length) continue;
  names.push(name);
  keeper.start();
}

// Show kept words whose form has gone, as when another referee has answered the question. Not on a page
// that asks "are you sure?", which carries the words on, nor on an error page that already shows them.
const handedBack = [...document.querySelectorAll(".handed-back")].map((card) => card.textContent);
const carried = [...document.querySelectorAll("input[name=kept]")].map((field) => field.value);
for (const entry of entries()) {
  const isLeftOver = entry.page === location.pathname && !names.includes(entry.name) && !carried.includes(entry.id);
  if (isLeftOver && textsOf(entry).some((text) => !handedBack.includes(text))) {
    document.querySelector("main").prepend(offer(entry, "You typed this in a form that is no longer on this page."));
  }
}
