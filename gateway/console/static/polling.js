// Keeps the element marked `data-running` current, and reloads the page once the work has ended.

import { patch } from "/static/patch.js";

async function update() {
  const response = await fetch(location.href).catch(() => null);
  if (response && response.status < 500) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("[data-running]");
    if (!fresh) return location.reload();
    patch(document.querySelector("[data-running]"), fresh);
  }
  setTimeout(update, 700);
}

setTimeout(update, 300);
