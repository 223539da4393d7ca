// Runs in a page that is inside a partner's: tells the partner's page the price and the outcome.

const told = new Map();

function tell() {
  const news = JSON.parse(document.getElementById("partner-news")?.value ?? "{}");
  for (const [name, detail] of Object.entries(news)) {
    const text = JSON.stringify(detail);
    if (text === (told.get(name) ?? "null")) continue;
    told.set(name, text);
    // Any origin will do, since the page's policy lets only the partner's be its parent.
    if (detail) parent.postMessage({ type: `coverline:${name}`, detail }, "*");
  }
}

// No other page can be framed, so a link to one opens a tab.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]:not([target])");
  if (link && !link.href.startsWith(`${location.origin}/embed/`)) link.target = "_blank";
});

new MutationObserver(tell).observe(document.body, { subtree: true, attributeFilter: ["value"] });
tell();
