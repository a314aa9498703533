// Conveniences for every page. Each page also works without them.

// Make each mail's iframe as tall as its content.
for (const frame of document.querySelectorAll("iframe.mail")) {
  const fit = () => {
    const body = frame.contentDocument?.body;
    if (body?.scrollHeight) frame.style.height = `${body.scrollHeight + 20}px`;
  };
  frame.addEventListener("load", fit);
  window.addEventListener("resize", fit);
  fit();
}

// A double click sends one form. The server would act only once anyway, but the browser would drop the first
// answer, and with it a sign-in's cookie. It listens on the window, so as to come after a page's own script.
let pressed = {};
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (event.submitter === pressed.button && event.timeStamp - pressed.at < 1000) event.preventDefault();
  else pressed = { button: event.submitter, at: event.timeStamp };
});

// Returns a name by which to find a link, button or summary after a refresh. A summary's count may change.
const nameOf = (control) =>
  control.getAttribute("href") ??
  `${control.form?.getAttribute("action")} ${control.value} ${control.textContent.replace(/\d+/g, "")}`;

// Gives a region its fresh content, and keeps the focus and whatever was opened or closed.
function refresh(region, fresh) {
  if (!fresh || fresh.textContent === region.textContent) return;
  const all = (selector) => [...region.querySelectorAll(selector)];
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  // Leave the region alone while someone is typing, clicking or selecting in it.
  const isSelecting = !getSelection().isCollapsed && getSelection().containsNode(region, true);
  if (focused?.matches("input, textarea, select") || region.matches(":active") || isSelecting) return;
  const row = all("a.whole").indexOf(focused);
  const wasOpen = new Map(all("summary").map((summary) => [nameOf(summary), summary.parentElement.open]));
  region.replaceChildren(...fresh.childNodes);
  for (const summary of all("summary")) summary.parentElement.open = wasOpen.get(nameOf(summary)) ?? summary.parentElement.open;
  if (!focused) return;
  const same = all("a, button, summary").find((control) => nameOf(control) === nameOf(focused) && control.checkVisibility());
  (same ?? all("a.whole")[row])?.focus({ preventScroll: true });
}

// A list marked data-live follows the server: quickly after a change, then every few seconds.
// The parts of the frame that are marked data-live-too follow with it.
async function follow(region, delay) {
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (!document.hidden) {
    try {
      const response = await fetch(location.href, { headers: { "X-Live": "1" } });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("[data-live]");
      if (fresh) {
        refresh(region, fresh);
        for (const part of document.querySelectorAll("[data-live-too]")) refresh(part, page.getElementById(part.id));
      }
    } catch {
      // The server is away, and the list stays as it was.
    }
  }
  follow(region, Math.min(delay * 2, 4000));
}
const live = document.querySelector("[data-live]");
if (live) follow(live, 300);

// Keys, outside any field: N opens the longest wait, J and K step through the rows, and / searches.
document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const rows = [...document.querySelectorAll("main a.whole")].filter((row) => row.checkVisibility());
  const step = { j: 1, k: -1 }[event.key];
  if (step) rows[Math.max(0, rows.indexOf(document.activeElement) + step)]?.focus();
  if (event.key === "n") document.getElementById("longest")?.click();
  if (event.key === "/") {
    event.preventDefault();
    const search = document.querySelector("input[type=search]");
    if (search && !search.checkVisibility()) search.closest("[popover]")?.showPopover();
    search?.focus();
  }
});
