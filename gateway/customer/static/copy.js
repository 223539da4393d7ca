// The link page's copy button, which is shown only where it can work.

const [address, button, status] = ["address", "copy", "copied"].map((id) => document.getElementById(id));

button.hidden = !navigator.clipboard;
button.addEventListener("click", async () => {
  address.select();
  await navigator.clipboard.writeText(address.value);
  status.textContent = status.dataset.text;
});
