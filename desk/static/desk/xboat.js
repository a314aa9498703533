// Conveniences for every page. Each page also works without them.

// A framed mail is as tall as its content.
for (const frame of document.querySelectorAll("iframe.mail")) {
  const fit = () => {
    const body = frame.contentDocument?.body;
    if (body?.scrollHeight) frame.style.height = `${body.scrollHeight + 20}px`;
  };
  frame.addEventListener("load", fit);
  window.addEventListener("resize", fit);
  fit();
}

// A list marked data-live follows the server: quickly after a change, then every few seconds.
async function follow(region, delay) {
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (!document.hidden && !region.contains(document.activeElement)) {
    try {
      const response = await fetch(location.href, { headers: { "X-Live": "1" } });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const fresh = page.querySelector("[data-live]");
      if (fresh && fresh.textContent !== region.textContent) region.replaceChildren(...fresh.childNodes);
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
    document.querySelector("input[type=search]")?.focus();
  }
});
