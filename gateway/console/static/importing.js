// Keeps an import's tally current, and shows the whole outcome once it has ended.
async function update() {
  const response = await fetch(location.href).catch(() => null);
  if (response && response.status < 500) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const tally = page.getElementById("tally");
    if (tally?.dataset.status !== "RUNNING") return location.reload();
    document.getElementById("tally").replaceWith(tally);
  }
  setTimeout(update, 700);
}

setTimeout(update, 300);
