// Shows the line that a mistake names, and asks before work that is not published is left behind.

const form = document.getElementById("draft");
const source = document.getElementById("text");
const line = Number(source?.dataset.line);

if (line) {
  const lines = source.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  // The list of mistakes, if there is one, has the focus first.
  if (!document.querySelector("[autofocus]")) source.focus();
  source.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  source.scrollTop = ((line - 4) * source.scrollHeight) / lines.length;
}
if (!document.querySelector("[autofocus]")) document.querySelector(".wanted input")?.focus();

let isLeavingWork = false;
form.addEventListener("input", () => (isLeavingWork = true));
form.addEventListener("submit", () => (isLeavingWork = false));
addEventListener("beforeunload", (event) => isLeavingWork && event.preventDefault());
