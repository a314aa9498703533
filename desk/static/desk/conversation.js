// The conversation on the reply page: keeps it in view, and answers questions, wishes and letters in place.

import { Keeper } from "./keeping.js";

const beside = document.getElementById("beside");
const conversation = document.getElementById("conversation");
const present = document.getElementById("present");
const isBeside = matchMedia("(min-width: 56rem)").matches;

// Gives the conversation the room down to the window's lower edge, so that its end is always in sight.
function fit() {
  const top = Math.max(beside.parentElement.getBoundingClientRect().top, 8);
  beside.style.setProperty("--room", `${innerHeight - top - 8}px`);
}
fit();
addEventListener("scroll", fit, { passive: true });
addEventListener("resize", fit);

// A long turn is read from its start.
const hiddenAbove = conversation.getBoundingClientRect().top - present.getBoundingClientRect().top;
if (isBeside && hiddenAbove > 0) conversation.scrollTop -= hiddenAbove + 32;

// On a phone the conversation lies above the editor, so only the last turn shows at first.
if (!isBeside && conversation.querySelector(".earlier + .earlier")) {
  const line = Object.assign(document.createElement("p"), { className: "older" });
  const unfold = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  unfold.textContent = "Older turns";
  unfold.onclick = () => {
    conversation.classList.remove("folded");
    line.remove();
  };
  line.append(unfold);
  conversation.firstElementChild.prepend(line);
  conversation.classList.add("folded");
}

// If older turns do not come, as when the sign-in has run out, their link's own page says why.
conversation.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const link = detail.requestConfig.elt.closest(".older a");
  if (!link || (detail.shouldSwap && detail.xhr.responseURL === link.href)) return;
  detail.shouldSwap = false;
  location.assign(link.href);
});

function notice(words) {
  return Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent: words });
}

// Shows in a matter's card what the server has answered to one of its forms.
function show(card, page) {
  const question = page.getElementById("ask-first");
  const notices = [...page.querySelectorAll("main > .notice[role=status], main > #undo")];
  if (question) {
    question.prepend(Object.assign(document.createElement("h3"), { textContent: page.querySelector("h1").textContent }));
    card.append(question);
  } else if (!page.getElementById("present")) {
    const errors = [...page.querySelectorAll("main .error, main .lead")].filter((one, _, all) => one.matches(".error") || all.length === 1);
    card.append(notice(errors.map((one) => one.textContent).join(" ") || "That was not done. Reload the page, and try again."));
  } else if (notices.some((one) => one.matches(".error")) && page.getElementById(card.id)?.querySelector("form")) {
    card.append(...notices);
  } else {
    const fresh = page.getElementById(card.id);
    present.querySelector(`[href="#${card.id}"]`)?.classList.toggle("good", !fresh?.querySelector("form"));
    card.replaceChildren(...(fresh?.childNodes ?? [card.querySelector(".byline")]), ...notices);
    for (const form of card.querySelectorAll("form:has(textarea)")) new Keeper(form, `${form.getAttribute("action")} do=answer`).start();
  }
}

// It listens on the window, so as to come after the draft has been saved.
addEventListener("submit", async (event) => {
  const [form, card] = [event.target, event.target.closest(".matter")];
  if (!card || event.defaultPrevented) return;
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  card.inert = true; // the answer replaces the card, and would take with it any words typed meanwhile
  const options = { method: "POST", body, signal: AbortSignal.timeout(30000) };
  const response = await fetch(form.getAttribute("action"), options).catch(() => null);
  const html = await response?.text().catch(() => undefined);
  card.inert = false;
  for (const old of card.querySelectorAll(":scope > :is(.notice, #ask-first)")) old.remove();
  if (html === undefined) return card.append(notice("Xboat is not answering. Try again in a moment."));
  const page = new DOMParser().parseFromString(html, "text/html");
  const isSameTurn = page.getElementById("present") && page.querySelector("h1").textContent === document.querySelector("h1").textContent;
  // There is more to decide on another page, or a meeting has made this turn a scene.
  if (response.redirected && !isSameTurn) return location.assign(response.url);
  show(card, page);
  // The referee may have gone back to the story meanwhile.
  if (document.activeElement.matches("textarea, input") && !card.contains(document.activeElement)) return;
  card.focus({ preventScroll: true });
  card.lastElementChild.scrollIntoView({ block: "nearest" });
});

// The suggested time is to the suggested reader. For another, blank means the map's.
present.addEventListener("change", ({ target }) => {
  const transit = target.name === "recipient" && target.form.elements.transit;
  if (transit && transit.value === transit.defaultValue) transit.value = "";
});
