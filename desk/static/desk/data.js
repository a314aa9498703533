// Shows how far an export or an import has come. Both also work without it.

const panel = document.querySelector("#progress");
const words = panel.querySelector("label");
const bar = panel.querySelector("progress");

function show({ stage, done, total }) {
  words.textContent = `${stage}…`;
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

// An upload ends by loading a new page. A download has ended when the server reports no more progress.
async function follow(isUpload) {
  if (!panel.hidden) return;
  show({ stage: isUpload ? "Uploading" : "Starting" });
  panel.hidden = false;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const state = await fetch(panel.dataset.url).then((response) => response.json()).catch(() => ({}));
    if (state.stage) show(state);
    else if (!isUpload) break;
  }
  panel.hidden = true;
}

document.querySelector("#import")?.addEventListener("submit", () => follow(true));
document.querySelector("#export")?.addEventListener("click", () => follow(false));
