import "./attention.js";
import "./tab_storage.js"; // On every page, since a member can sign out from any.

// The server draws times in the zone that this cookie names.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `coverline_zone=${timeZone}; path=/console; max-age=31536000; samesite=lax`;

document.addEventListener("click", async ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  if (!target.dataset.copy) return;
  const box = document.getElementById(target.dataset.copy);
  box.select();
  // Only a secure origin has a clipboard. Elsewhere the text is left selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(box.value);
  target.textContent = target.dataset.done;
});

document.addEventListener("keydown", ({ key, target }) => {
  const menu = key === "Escape" && target.closest(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
