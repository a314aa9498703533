// Shows how far an upload, an export or an import has come. All of them also work without it.

const panel = document.querySelector("#progress");
const words = panel.querySelector("label");
const bar = panel.querySelector("progress");
const problem = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });

function show({ stage, done, total }) {
  panel.hidden = false;
  words.textContent = `${stage}…`;
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

// Shows the server's progress each second, for as long as `goesOn(state)`. The state is null if it is away.
async function follow(goesOn) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const state = await fetch(panel.dataset.url).then((response) => response.json()).catch(() => null);
    if (!goesOn(state)) return;
    if (state?.stage) show(state);
  }
}

function refuse(text) {
  panel.hidden = true;
  problem.textContent = text;
  panel.before(problem);
}

// Returns why the chosen files would be refused, which saves the wait for their upload.
function overLimit({ files, dataset }) {
  if (files.length > Number(dataset.mostFiles)) return dataset.tooMany;
  if ([...files].reduce((sum, file) => sum + file.size, 0) > Number(dataset.mostBytes)) return dataset.tooLarge;
}

// Opens the page that the answer led to, or shows why the form was refused.
function land({ status, response, responseURL }) {
  const refusal = response?.querySelector(status === 200 ? "#import .error" : "main p");
  if (refusal) refuse(refusal.textContent);
  else if (status === 200) location.assign(responseURL);
  else if (status === 413) refuse("That is more than this site takes in one upload.");
  else refuse("The upload was cut off. Please try again.");
}

// Sends the form by script, since a browser tells a page nothing of an ordinary upload's progress.
function upload(event) {
  event.preventDefault();
  const form = event.target;
  if (!panel.hidden) return;
  const tooMuch = overLimit(form.querySelector("input[type=file]"));
  if (tooMuch) return refuse(tooMuch);
  for (const old of form.querySelectorAll(".error")) old.remove();
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => show({ stage: "Uploading", done: loaded, total });
  request.upload.onload = () => {
    show({ stage: "Storing the upload" });
    follow(() => request.readyState !== request.DONE);
  };
  request.onloadend = () => land(request);
  request.open("POST", form.action);
  request.responseType = "document";
  // The page that it leads to is opened again, and its messages must wait until then.
  request.setRequestHeader("X-Live", "1");
  request.send(new FormData(form));
  show({ stage: "Uploading" });
}

document.querySelector("#import")?.addEventListener("submit", upload);
// Back from the next page, the browser may show this one as it was left.
window.addEventListener("pageshow", (event) => event.persisted && (panel.hidden = true));

// A download has ended when the server reports no more progress.
document.querySelector("#export")?.addEventListener("click", async () => {
  if (!panel.hidden) return;
  show({ stage: "Starting" });
  await follow((state) => state?.stage);
  panel.hidden = true;
});

if (document.querySelector("#waiting")) {
  show({ stage: "Starting" });
  await follow((state) => !state || state.stage);
  location.reload();
}
