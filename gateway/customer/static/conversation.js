// Keeps the conversation page live. It draws nothing itself: it posts the page's own forms, fetches
// the page again when the session changes, and patches in what differs.

import { sendOnEnter } from "./composing.js";
import { patch } from "./patch.js";

const RETRY_MS = 2000;
const GATHER_MS = 30; // A turn's events come in a burst, and one fetch covers them all.
const QUICK_TURN_MS = 400; // A turn that ends sooner than this never shows its working state.

const byId = (id) => document.getElementById(id);
const conversation = byId("conversation");
const { path } = conversation.dataset;

const drafts = new Map(); // By control name: what was typed into the form, and not yet accepted.
let sending = false;
let awaitingReply = false;
let changes, watcher, refreshTimer, retryTimer;

// Talking to the server

/** Resolves to null if no conversation came back. */
async function load(options) {
  try {
    const response = await fetch(path, { ...options, signal: AbortSignal.timeout(30_000) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.getElementById("conversation")) {
      showOffline(false);
      return { page, accepted: response.redirected };
    }
    // The link has expired or the cookie has changed, and the server's page will explain.
    if ([401, 403, 404].includes(response.status)) location.reload();
  } catch {
    // No signal, which is dealt with like a server that is down.
  }
  showOffline(true);
  retry();
  return null;
}

async function refresh() {
  const loaded = await load();
  if (loaded) show(loaded.page, false);
}

async function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  const text = form.id === "composer" ? body.get("text") : null; // A tapped reply leaves the composer alone.
  if (sending || conversation.dataset.state === "working" || text?.trim() === "") return;
  if (text) {
    byId("text").value = "";
    byId("text").focus();
  }
  setSending(true);
  awaitingReply = true;
  const loaded = await load({ method: "POST", body });
  setSending(false);
  if (!loaded) awaitingReply = false;
  if (text && !loaded?.accepted) byId("text").value = `${text} ${byId("text").value}`.trim();
  if (loaded?.accepted && !body.has("text") && form.id !== "actions") drafts.clear();
  // The rows after one that was removed have new names, and the page has come back with their values.
  if (loaded && body.has("remove_row")) redraft(loaded.page);
  if (loaded) show(loaded.page, true);
}

/** A form that is drawn afresh has only the rows that the server knows, so the rest are asked for. */
async function restoreRows() {
  for (const add of document.querySelectorAll("[name=add_row]")) {
    const rows = add.parentElement.querySelectorAll(".row").length;
    const isLost = ([name, { value }]) =>
      value && name.startsWith(`${add.value}.`) && Number(name.split(".")[2]) >= rows;
    if (![...drafts].some(isLost)) continue;
    const body = new URLSearchParams(new FormData(add.form, add));
    const fresh = (await load({ method: "POST", body }))?.page.getElementById(add.value);
    const row = fresh?.querySelectorAll(".row")[rows];
    if (!row || !add.isConnected) return;
    for (const element of fresh.querySelectorAll("[autofocus]")) element.autofocus = false;
    patch(byId(add.value), fresh, add.form);
    restoreDrafts();
    return restoreRows();
  }
}

function setSending(value) {
  sending = value;
  conversation.classList.toggle("sending", value);
}

function listen() {
  changes?.close();
  // A browser gives one site only a few connections, so a hidden tab gives its own up.
  if (document.hidden || conversation.dataset.state === "ended") return;
  changes = new EventSource(`${path}/changes?after=${conversation.dataset.sequence}`);
  changes.onerror = retry;
  changes.onmessage = ({ data }) => {
    clearTimeout(refreshTimer);
    const catchUp = () => Number(data) > Number(conversation.dataset.sequence) && refresh();
    refreshTimer = setTimeout(catchUp, sending ? QUICK_TURN_MS : GATHER_MS);
  };
}

function reconnect() {
  clearTimeout(retryTimer);
  listen();
  if (!document.hidden) refresh();
}

function retry() {
  changes?.close();
  clearTimeout(retryTimer);
  retryTimer = setTimeout(reconnect, RETRY_MS);
}

// Updating the page

/** `isAnswer` if the page came back from a post, so that its form holds errors or a new request ID. */
function show(page, isAnswer) {
  const next = page.getElementById("conversation").dataset;
  if (Number(next.sequence) < Number(conversation.dataset.sequence)) {
    // A later fetch overtook this one. An answer's errors must still be shown.
    if (!isAnswer) return;
    refresh();
  }
  // A conversation that was opened again needs its composer back, and its stream.
  if (conversation.dataset.state === "ended" && next.state !== "ended") return location.reload();
  const focused = document.activeElement;
  const wasAtEnd = innerHeight + scrollY > document.body.scrollHeight - 160;
  const start = page.querySelector("[autofocus]")?.id;
  const { id, selectionStart, selectionEnd } = focused;
  const isNewQuestion = page.getElementById("question").dataset.version !== byId("question").dataset.version;
  const isRenewed = isAnswer || isNewQuestion || page.documentElement.lang !== document.documentElement.lang;
  const arrived = [...page.querySelectorAll(".message")].filter(({ id }) => !byId(id));
  for (const message of arrived) message.classList.add("arrived");

  update(page, isRenewed);
  if (isAnswer || !byId("problem")) document.title = page.title;
  restoreDrafts();
  restoreRows();
  if (next.state === "ended") changes?.close();

  const replies = arrived.filter((message) => !message.matches(".from-customer"));
  const isFillingIn = !awaitingReply && focused.matches("#question :is(input, select)");
  // A button that stayed in place must not answer a question that its user has not seen.
  if (!focused.isConnected || (isRenewed && focused.closest("#question"))) refocus(id, selectionStart, selectionEnd);
  if (awaitingReply) lead(byId(start) ?? byId("question"), replies);
  else if (wasAtEnd && !isFillingIn) replies[0]?.scrollIntoView();
  if (replies.length) pointTo(replies.at(-1));
  announce(next.state === "working" && awaitingReply ? [byId("working")] : replies);
  if (!sending && next.state !== "working") awaitingReply = false;
}

/** Unless `isRenewed`, the question keeps its errors, its rows and its request ID. */
function update(page, isRenewed) {
  document.documentElement.lang = page.documentElement.lang;
  for (const element of page.querySelectorAll("[autofocus]")) element.autofocus = false;
  // These are the script's, and the server knows nothing of them.
  page.getElementById("conversation").classList.toggle("sending", sending);
  page.getElementById("news")?.toggleAttribute("hidden", byId("news").hidden);
  page.getElementById("announcer").replaceWith(byId("announcer").cloneNode(true));

  // An agent's joining changes the buttons under a question, even one that stays.
  for (const id of ["skip", "tools", ...(isRenewed ? [] : ["suggestions", "escapes"]), "conversation"]) {
    if (byId(id)) patch(byId(id), page.getElementById(id), isRenewed && document.body);
  }
  if (isRenewed) for (const form of byId("question").querySelectorAll("form")) form.reset();
}

function remember({ name, value, checked, dataset }) {
  drafts.set(name, { value, checked, known: dataset.known });
}

function redraft(page) {
  drafts.clear();
  page.querySelectorAll("[data-known]:not([type=radio]:not(:checked))").forEach(remember);
}

/** A draft gives way only if the conversation has since learned another value for its field. */
function restoreDrafts() {
  for (const control of document.querySelectorAll("[data-known]")) {
    const draft = drafts.get(control.name);
    if (draft?.known !== control.dataset.known) continue;
    if (control.matches("[type=checkbox], [type=radio]")) {
      control.checked = draft.checked && draft.value === control.value;
    } else if (control.value !== draft.value) {
      control.value = draft.value;
    }
  }
}

function refocus(id, selectionStart, selectionEnd) {
  const twin = byId(id) ?? byId("question");
  twin.focus({ preventScroll: true });
  if (Number.isInteger(twin.selectionStart)) twin.setSelectionRange(selectionStart, selectionEnd);
}

/** Takes the customer to what their answer led to. */
function lead(target, replies) {
  // On a phone the keyboard would hide the reply. With a real keyboard, typing can go on.
  const composer = byId("text");
  const keepsTyping = matchMedia("(pointer: fine)").matches || composer?.value || !replies.length;
  const staysPut = document.activeElement === composer && keepsTyping;
  if (!staysPut) target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** Offers a way to a message until it has been seen, so that nobody need be dragged to it. */
function pointTo(message) {
  const button = byId("news");
  if (!button) return;
  button.onclick = () => {
    message.focus({ preventScroll: true });
    message.scrollIntoView();
  };
  watcher?.disconnect();
  watcher = new IntersectionObserver(
    (entries) => {
      const isSeen = entries.some((entry) => entry.isIntersecting);
      button.hidden = isSeen;
      if (isSeen) watcher.disconnect();
    },
    { rootMargin: `0px 0px -${byId("composer").offsetHeight}px` },
  );
  watcher.observe(message);
}

/** Whatever has just taken focus is read out anyway. */
function announce(elements) {
  const unread = elements.filter((element) => element !== document.activeElement);
  if (!unread.length) return;
  // New nodes are read out even if their words are the same as the last.
  const lines = unread.map(({ innerText }) => Object.assign(document.createElement("p"), { textContent: innerText }));
  byId("announcer").replaceChildren(...lines);
}

function showOffline(isOffline) {
  const notice = byId("offline");
  if (!notice || notice.hidden !== isOffline) return;
  notice.hidden = !isOffline;
  if (isOffline) announce([notice]);
}

// Listening to the customer

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  if ("known" in target.dataset) remember(target);
});

sendOnEnter("#text", send);

document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("pageshow", ({ persisted }) => persisted && reconnect());

history.scrollRestoration = "manual";
document.querySelector("[autofocus]")?.scrollIntoView();
listen();
