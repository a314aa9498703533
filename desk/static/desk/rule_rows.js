// A rule's rows, with their Add and Remove buttons. The server reads rows in the order of their numbers.

function add(button) {
  const list = button.closest(".row-list");
  const blank = list.querySelector("template");
  const last = [...list.querySelectorAll(".row [name]")].at(-1);
  const number = last ? Number(last.name.split("-").at(-2)) + 1 : 0;
  const row = blank.content.firstElementChild.cloneNode(true);
  for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace("-NEW-", `-${number}-`);
  blank.before(row);
  row.querySelector("[name]").focus();
}

function remove(button) {
  const list = button.closest(".row-list");
  button.closest(".row").remove();
  list.querySelector("[data-add-row]").focus();
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

// In a row whose name is an NPC's, a blank weapon or skill means their own, and not "none".
function showWhatBlanksMean() {
  for (const field of document.querySelectorAll(".row [data-usual]")) {
    const name = field.closest(".row").querySelector("input:not(.number *)");
    const isNpc = [...(name.list?.options ?? [])].some((option) => option.value === name.value.trim());
    field.placeholder = isNpc ? "own" : field.dataset.usual;
  }
}

showWhatBlanksMean();
for (const event of ["input", "htmx:afterSettle"]) document.addEventListener(event, showWhatBlanksMean);

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-add-row], [data-remove-row]");
  if (!button) return;
  event.preventDefault();
  (button.matches("[data-add-row]") ? add : remove)(button);
});
