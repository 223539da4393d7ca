// Brings part of the page up to date from a fresh copy, changing only what differs. An element that
// is still there is never replaced, so focus, selection, scrolling and a half-composed syllable all
// stay. A browser itself keeps what was typed in a control when the control's markup changes.

import { showFollowUps } from "./follow_ups.js";

/** `posted` is the form that the fresh copy is the answer to, unless this is a live update. */
export function patch(old, fresh, posted) {
  patchNode(old, fresh, posted);
  showFollowUps();
}

function patchNode(old, fresh, posted) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (!isLeftAlone(old, fresh, posted)) {
    patchAttributes(old, fresh);
    patchChildren(old, fresh, posted);
  }
}

/**
 * Only an answer changes a part marked `data-answer`. Only a form's own answer changes its request
 * ID, a part of it whose `data-version` is the same (it may have errors, or more rows), or a part
 * around it that is marked `data-keep`.
 */
function isLeftAlone(old, fresh, posted) {
  if ("answer" in old.dataset) return !posted;
  if (posted && (posted.contains(old) || old.contains(posted))) return false;
  const isSame = "version" in old.dataset && old.dataset.version === fresh.dataset.version;
  return isSame || "keep" in fresh.dataset || old.name === "request_id";
}

function patchAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open") patchDisclosure(old, value !== null);
    else if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

const chosen = new WeakSet(); // The disclosures that the reader has opened or closed.
document.addEventListener("click", ({ target }) => {
  const summary = target.closest("summary");
  if (summary) chosen.add(summary.parentNode);
});

function patchDisclosure(details, isOpen) {
  if (isOpen && !chosen.has(details)) details.open = true;
}

/** What wraps a control is known by that control, wherever in its form it now stands. */
function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const control = node.matches("[name]") ? node : node.querySelector("[name]");
  const key = node.getAttribute("id") ?? control?.getAttribute("name") ?? node.classList[0];
  return `${node.nodeName} ${key}`;
}

function patchChildren(parent, fresh, posted) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(child);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const twin = spare.get(keyOf(child))?.shift();
    if (twin) patchNode(twin, child, posted);
    return twin ?? child;
  });
  for (const gone of [...spare.values()].flat()) gone.remove();

  // Moving an element loses its focus and its scrolling, so what stands in its way is moved.
  let next = parent.firstChild;
  for (const child of wanted) {
    while (child.parentNode === parent && next !== child && !staysPut(next, child)) {
      const after = next.nextSibling;
      next.remove();
      next = after;
    }
    if (next === child) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function staysPut(node, rival) {
  const isText = rival.nodeType !== Node.ELEMENT_NODE;
  return isText || node.contains(document.activeElement);
}
