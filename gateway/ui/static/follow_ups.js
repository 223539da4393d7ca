// Shows a control or an option only while it applies. Its `data-when` lists other controls of its
// form, each with the values that it must have. Without this script the form says so in words.

export function showFollowUps() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const form = part.closest("form");
    const isOption = part.matches("option");
    part.hidden = !JSON.parse(part.dataset.when).every(([name, values]) => {
      const value = valueOf(form, name);
      return values.includes(value) || (isOption && !value);
    });
    if (isOption) {
      part.disabled = part.hidden; // Safari lists a hidden option all the same.
      if (part.hidden && part.selected) part.parentNode.value = "";
    }
  }
}

/** Nothing, if the control is itself hidden. A ticked box comes after its hidden "false". */
function valueOf(form, name) {
  const isShown = !document.getElementById(name)?.closest("[data-when][hidden]");
  return isShown ? new FormData(form).getAll(name).at(-1) : "";
}

document.addEventListener("change", showFollowUps);
showFollowUps();
