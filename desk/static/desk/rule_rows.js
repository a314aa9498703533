// The Add and Remove buttons of a rule's rows. The server reads rows in the order of their numbers.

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

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-add-row], [data-remove-row]");
  if (!button) return;
  event.preventDefault();
  (button.matches("[data-add-row]") ? add : remove)(button);
});
