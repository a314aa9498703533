// Counts down a reply's send delay, and then says what became of the reply.

// When each reply is due. The key is its URL, since a live list may replace its notice with a copy.
const deadlines = new Map();
const reported = new Map();
const notices = () => [...document.querySelectorAll("form[data-leaves-in]")];
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function countDown() {
  for (const notice of notices()) {
    const url = notice.getAttribute("action");
    if (!deadlines.has(url)) {
      deadlines.set(url, Date.now() + 1000 * notice.dataset.leavesIn);
      follow(url);
    }
    const left = Math.ceil((deadlines.get(url) - Date.now()) / 1000);
    const words = left > 0 ? `leaves in ${left} second${left === 1 ? "" : "s"}` : "is due to leave now";
    const place = notice.querySelector("[data-countdown]");
    if (place.textContent !== words) place.textContent = words;
  }
}

// Shows what became of a reply. The notice goes outside any live list, whose next refresh would drop it.
function show(url, report) {
  const leaving = notices().find((notice) => notice.getAttribute("action") === url);
  if (!reported.has(url)) {
    const made = document.createElement("p");
    made.setAttribute("role", "status");
    (leaving?.closest("[data-live]") ?? leaving ?? document.querySelector("[data-live]")).before(made);
    reported.set(url, made);
  }
  leaving?.remove();
  const notice = reported.get(url);
  if (notice.firstChild?.textContent === `${report.words} `) return;
  notice.className = `notice ${report.level}`;
  notice.replaceChildren(`${report.words} `);
  if (report.url) notice.append(Object.assign(document.createElement("a"), { href: report.url, textContent: report.link }));
}

async function follow(url) {
  for (;;) {
    const left = deadlines.get(url) - Date.now();
    await pause(left > -10000 ? Math.min(3000, Math.max(500, left)) : 3000);
    const report = await fetch(url).then((response) => response.json()).catch(() => null);
    if (report?.words) show(url, report);
    if (report?.is_final) break;
  }
  // A reply that was stopped may be sent again.
  deadlines.delete(url);
  reported.delete(url);
}

countDown();
setInterval(countDown, 250);
const live = document.querySelector("[data-live]");
if (live) new MutationObserver(countDown).observe(live, { childList: true });
