// Makes the changes that a rule has made to a draft, in fields that may have been typed in meanwhile.

// Types in the focused field, and returns whether the browser did. Chromium would send an input event for
// each line, and each event has the whole form read and stored, so one is sent in their place.
function type(field, text) {
  const hush = (event) => event.stopPropagation();
  addEventListener("input", hush, true);
  // Nothing has replaced execCommand as a way to keep the undo history.
  const isTyped = document.execCommand(text ? "insertText" : "delete", false, text);
  removeEventListener("input", hush, true);
  if (isTyped) field.dispatchEvent(new Event("input", { bubbles: true }));
  return isTyped;
}

// Replaces a stretch of a field as if it were typed, so that Undo works. The focus, caret and scroll stay.
export function splice(field, start, end, text) {
  const focused = document.activeElement;
  const [{ scrollX, scrollY }, { scrollTop, selectionStart, selectionEnd }] = [window, field];
  const moved = (at) => (at < start ? at : Math.max(at, end) + text.length - (end - start));
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, end);
  if (document.activeElement !== field || !type(field, text)) field.setRangeText(text, start, end);
  field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
  field.scrollTop = scrollTop;
  focused.focus({ preventScroll: true });
  scrollTo(scrollX, scrollY);
}

// Shows a field that is hidden or folded away. Change lines stay folded, since the page tells them in words.
export function reveal(field) {
  field.closest("[hidden]")?.removeAttribute("hidden");
  const around = (inner) => inner.parentElement.closest("details:not(.change-lines)");
  for (let fold = around(field); fold; fold = around(fold)) fold.open = true;
}

// Returns the stretch that differs between two texts: its start, and its end in each.
function difference(one, other) {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start += 1;
  let [end, otherEnd] = [one.length, other.length];
  while (end > start && otherEnd > start && one[end - 1] === other[otherEnd - 1]) [end, otherEnd] = [end - 1, otherEnd - 1];
  return { start, end, otherEnd };
}

// Returns where the caret is in a field, as a function that follows that place through later typing.
export function markCaret(field) {
  const [text, at] = [field.value, field.selectionEnd];
  return () => {
    if (field.value.startsWith(text.slice(0, at))) return at;
    return field.value.endsWith(text.slice(at)) ? field.value.length - (text.length - at) : field.selectionEnd;
  };
}

// Puts words in as a paragraph of their own.
function insertParagraph(field, at, words) {
  const [before, after] = [field.value.slice(0, at), field.value.slice(at)];
  const lead = before.trim() ? "\n\n".slice(before.match(/\n{0,2}$/)[0].length) : "";
  splice(field, at, at, lead + words + "\n\n".slice(after.match(/^\n{0,2}/)[0].length));
}

// Puts a paragraph in at the caret, and leaves the caret below it, ready for the next.
export function typeParagraph(field, words) {
  const at = field.selectionEnd;
  insertParagraph(field, at, words);
  const below = field.value.indexOf(words, at) + words.length + 2;
  field.setSelectionRange(below, below);
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Changes a field as the draft's text has changed from `was` to `now`. New words of a story go in at `caret`.
// Returns false, and leaves the field, if what has been typed since is in the way.
export function follow(field, { was, now }, caret) {
  const isStory = /^(prose|aside-)/.test(field.name);
  const added = now.startsWith(`${was}\n`) || !was ? now.slice(was.length).trim() : "";
  const isAsSent = field.value.trim() === was;
  if (added && isStory) insertParagraph(field, caret ?? field.value.length, added);
  else if (added && field.name.startsWith("changes-")) field.value = `${field.value.trim()}\n${added}`.trim();
  else if (!isStory && isAsSent) field.value = now;
  else {
    // Whatever else has been typed, the text up to the end of the change must be as it was.
    const { start, end, otherEnd } = difference(was, now);
    const lead = field.value.length - field.value.trimStart().length;
    if (!isStory || !field.value.startsWith(was.slice(0, end), lead)) return false;
    splice(field, lead + start, lead + end, now.slice(start, otherEnd));
  }
  return true;
}
