// Shows the receipt as soon as its request is completed.
async function check() {
  const response = await fetch(location.href).catch(() => null);
  if (response && response.status < 500) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("running")) return location.reload();
  }
  setTimeout(check, 1000);
}

setTimeout(check, 300);
