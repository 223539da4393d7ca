// Keeps the navigation's counts current. It asks rather than listens, since a browser gives one
// site only a few connections and the inbox needs its own.

const EVERY_MS = 5000;

const badges = document.querySelectorAll("[data-counts]");
let timer;

export async function updateCounts() {
  clearTimeout(timer);
  if (document.hidden || !badges.length) return;
  timer = setTimeout(updateCounts, EVERY_MS);
  const options = { redirect: "manual", signal: AbortSignal.timeout(EVERY_MS) };
  const response = await fetch("/console/attention", options).catch(() => null);
  if (response?.type === "opaqueredirect") clearTimeout(timer); // Signed out.
  // A count that is not known is not shown, since an old one would be taken for the present.
  const counts = response?.ok ? await response.json().catch(() => ({})) : {};
  for (const badge of badges) {
    const lists = badge.dataset.counts.split(" ").filter(Boolean);
    const count = (lists.length ? lists : Object.keys(counts)).reduce((sum, name) => sum + (counts[name] ?? 0), 0);
    badge.firstElementChild.textContent = count > 999 ? "999+" : count;
    badge.hidden = count === 0;
  }
}

document.addEventListener("visibilitychange", updateCounts);
addEventListener("pageshow", updateCounts);
