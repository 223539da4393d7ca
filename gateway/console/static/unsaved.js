// What an agent has typed into the current form, and not saved. It waits in the tab: it goes back
// into its control whenever that is on the page, and is listed whenever it is not.

import { tabStorage } from "./tab_storage.js";

const CONTROLS = "#filling [data-known]";
const SECRETS = ["fields.code", "fields.id_document_number"];

const place = () => `${document.getElementById("session").dataset.id} form`;
const read = () => new Map(JSON.parse(tabStorage.getItem(place())));
// Two waits can each have a control of one name, and mean different things by it.
const keyOf = (control) => `${control.closest("[data-wait]").dataset.wait} ${control.name}`;

function write(kept) {
  if (kept.size) tabStorage.setItem(place(), JSON.stringify([...kept]));
  else tabStorage.removeItem(place());
}

/** One for each name, so a group of radios is its first. */
function controls() {
  const all = [...document.querySelectorAll(CONTROLS)].filter(({ name }) => !SECRETS.includes(name));
  return all.filter(({ name }, index) => name !== all[index - 1]?.name);
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked ? "true" : control.dataset.known && "false";
  return control.form.elements[control.name].value;
}

function describe(control) {
  const words = (element) => element.textContent.trim();
  const name = control.closest(".field").querySelector("legend, label").firstChild;
  if (control.type === "checkbox") return [words(name), control.checked ? "✓" : "✗"];
  if (control.type === "radio") return [words(name), words(control.closest(".radios").querySelector(":has(> :checked)"))];
  return [words(name), control.selectedOptions ? words(control.selectedOptions[0]) : control.value];
}

export function keepForm() {
  const kept = read();
  for (const control of controls()) {
    const [value, { known }] = [valueOf(control), control.dataset];
    if (value && value !== known) kept.set(keyOf(control), { value, known, words: describe(control) });
    else kept.delete(keyOf(control));
  }
  write(kept);
}

/** For when the server has taken the form, or has sent it back with its rows renumbered. */
export function forgetForm() {
  const kept = read();
  for (const control of controls()) kept.delete(keyOf(control));
  write(kept);
}

export function discardUnsaved() {
  write(new Map());
  keepForm();
  restoreForm();
}

/** Returns whether there is more to list than before. */
export function restoreForm() {
  const absent = read();
  for (const control of controls()) {
    const entry = absent.get(keyOf(control));
    // A value that has been given since is not overwritten with an older one.
    if (entry?.known === control.dataset.known && valueOf(control) === entry.known) {
      if (control.type === "checkbox") control.checked = entry.value === "true";
      else control.form.elements[control.name].value = entry.value;
    }
    if (valueOf(control) === entry?.value) absent.delete(keyOf(control));
  }
  return list([...absent.values()]);
}

function list(entries) {
  const panel = document.getElementById("unsaved");
  const rows = panel.querySelector("dl");
  const before = rows.childElementCount;
  // Drawing it again would lose a selection that the agent is copying.
  if (rows.textContent === entries.flatMap(({ words }) => words).join("")) return false;
  rows.replaceChildren(
    ...entries.map(({ words }) => {
      const row = panel.querySelector("template").content.firstElementChild.cloneNode(true);
      [row.firstElementChild.textContent, row.lastElementChild.textContent] = words;
      return row;
    }),
  );
  panel.hidden = !entries.length;
  return entries.length > before;
}
