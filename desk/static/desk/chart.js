// Pans and zooms the chart by drag, wheel and keys. The server draws every view, so links work without it.

const KEYS = { ArrowLeft: "earlier", ArrowRight: "later", "+": "closer", "=": "closer", "-": "further" };
const view = document.querySelector("#view");
let latest, drag, wheel, dragged;

function ready() {
  view.querySelector(".with-script")?.removeAttribute("hidden");
}

async function show(address) {
  const mine = (latest = Symbol());
  const response = await fetch(address, { headers: { "X-Live": "1" } }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  if (mine !== latest) return;
  const fresh = page.querySelector("#view");
  if (!fresh) return location.assign(address);
  const focused = view.contains(document.activeElement) && document.activeElement.id;
  Object.assign(view.dataset, fresh.dataset);
  view.replaceChildren(...fresh.childNodes);
  history.replaceState(null, "", address);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  ready();
}

// `left` and `right` are the new edges, as shares of the plot's present width.
function reframe(left, right) {
  const from = Number(view.dataset.from), width = view.dataset.to - from;
  const address = new URL(location);
  address.searchParams.set("from", Math.round(from + left * width));
  address.searchParams.set("to", Math.round(from + right * width));
  show(address);
}

function share(event) {
  const box = view.querySelector(".chart").getBoundingClientRect();
  return (event.clientX - box.left) / box.width;
}

function slide(by) {
  view.querySelector(".plot")?.setAttribute("x", `${by * 100}%`);
}

function listen() {
  view.addEventListener("click", (event) => {
    if (dragged && event.target.closest(".canvas")) return event.preventDefault();
    const address = event.target.closest("a")?.getAttribute("href");
    if (!address?.includes("from=") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(address);
  });

  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input:not([type=checkbox]), textarea, select") || !view.querySelector(".chart")) return;
    event.preventDefault();
    show(document.getElementById(KEYS[event.key]).href);
  });

  // A plain wheel scrolls the page, which a tall chart needs. A touchpad's pinch arrives with Ctrl.
  view.addEventListener("wheel", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !event.target.closest(".canvas")) return;
    event.preventDefault();
    wheel ??= { at: share(event), scale: 1 };
    wheel.scale *= Math.exp(Math.max(-0.5, Math.min(0.5, event.deltaY / 60)));
    wheel.timer ??= setTimeout(() => {
      reframe(wheel.at * (1 - wheel.scale), wheel.at + (1 - wheel.at) * wheel.scale);
      wheel = null;
    }, 150);
  }, { passive: false });

  view.addEventListener("dragstart", (event) => event.target.closest?.(".canvas") && event.preventDefault());
  view.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (!event.button && event.target.closest(".canvas")) drag = { x: event.clientX, at: share(event) };
  });
  document.addEventListener("pointermove", (event) => {
    if (drag && (dragged ||= Math.abs(event.clientX - drag.x) > 6)) slide(share(event) - drag.at);
  });
  document.addEventListener("pointerup", (event) => {
    if (drag && dragged) reframe(drag.at - share(event), 1 + drag.at - share(event));
    drag = null;
  });
  document.addEventListener("pointercancel", () => {
    drag = null;
    slide(0);
  });
}

if (view) {
  ready();
  listen();
}
