// Keeps a blank row at the end of each list in the sheet's form. Without it, saving brings more rows.

for (const list of document.querySelectorAll("#editor .list")) {
  list.addEventListener("input", (event) => {
    const last = list.lastElementChild;
    if (!last.contains(event.target)) return;
    const row = last.cloneNode(true);
    for (const extra of row.querySelectorAll(".error, [type=checkbox]")) extra.remove();
    for (const field of row.children) {
      field.name = field.name.replace(/\d+/, (number) => Number(number) + 1);
      field.value = field.defaultValue = "";
      for (const attribute of ["id", "aria-invalid", "aria-describedby"]) field.removeAttribute(attribute);
    }
    list.append(row);
  });
}

document.querySelector("#editor [aria-invalid]")?.focus();
