// Keeps the inbox live. It draws nothing itself: it posts the page's own forms, fetches the page
// again when told of a change, and patches in what differs.

import { sendOnEnter } from "/static/composing.js";
import { patch } from "/static/patch.js";
import { updateCounts } from "./attention.js";
import { tabStorage } from "./tab_storage.js";
import { discardUnsaved, forgetForm, keepForm, restoreForm } from "./unsaved.js";

const GATHER_MS = 40; // A turn's events come in a burst, and one fetch covers them all.
const RETRY_MS = 2000;
const TICK_MS = 30_000; // For the times waited, and for a hidden tab's count.
const RENEW_MS = 60_000; // At most so often, and only while the agent is doing something.
const BOXES = ["reply", "note"];

const byId = (id) => document.getElementById(id);
const session = byId("session");
const unseen = []; // Changes that have been reported, and not yet fetched.
const sending = []; // The forms whose posts are under way, or waiting their turn.
const typedIn = new WeakSet();
let plainTitle = document.title;
let renewedAt = 0;
let isLeaving = false;
let changes, gatherTimer, retryTimer;

// Talking to the server

// One request at a time, so that an older page can never be patched over a newer one.
let pending = Promise.resolve();
const inTurn = (work) => (pending = pending.then(work).catch(reportError));

/** Resolves to null if no inbox came back. */
async function load(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(30_000) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.getElementById("inbox")) {
      showOffline(false);
      return { page, accepted: response.ok };
    }
    // The sign-in or the role has changed, and the server's page will explain.
    if (response.status < 500 && !isLeaving) {
      isLeaving = true; // A second reload would abort the first.
      location.reload();
    }
  } catch {
    // No signal, which is dealt with like a server that is down.
  }
  showOffline(true);
  retry();
  return null;
}

/** `change` is "queue", "all", or the number of an event, which the page may come to show first. */
function refresh(change) {
  unseen.push(change);
  gatherTimer ??= setTimeout(inTurn, GATHER_MS, async () => {
    gatherTimer = null;
    const gathered = unseen.splice(0);
    const isStale = (each) => each === "all" || Number(each) > Number(session.dataset.sequence);
    const isWhole = session && gathered.some(isStale);
    if (session && !isWhole && !gathered.includes("queue")) return;
    const loaded = await load(isWhole ? session.dataset.address : byId("queue").dataset.source);
    if (loaded) show(loaded.page);
  });
}

function send(form, submitter) {
  const box = form.matches(".box") ? form.querySelector("textarea") : null;
  const text = box?.value;
  if (box ? !text.trim() : sending.includes(form)) return;
  const body = new URLSearchParams(new FormData(form, submitter));
  if (box) box.value = "";
  keepBoxes();
  sending.push(form);
  byId("inbox").classList.add("sending");
  inTurn(async () => {
    // A message that waited behind another takes the ID that came back from that one.
    body.set("request_id", form.elements.request_id.value);
    // A button named "action" hides the form's own property.
    const loaded = await load(form.getAttribute("action"), { method: "POST", body, keepalive: true });
    sending.shift();
    byId("inbox").classList.toggle("sending", sending.length > 0);
    if (box) box.value = [!loaded?.accepted && text, box.value].filter(Boolean).join("\n");
    else if (loaded?.accepted) form.reset();
    if (loaded?.accepted && form.id === "answer") forgetForm();
    keepBoxes();
    if (!loaded) return;
    show(loaded.page, form);
    if (body.has("add_row") || body.has("remove_row")) keepForm();
    if (loaded.accepted) byId("thread").scrollTop = 0;
    (byId("problem") ?? session.querySelector("[autofocus]"))?.focus();
  });
}

function listen() {
  changes?.close();
  // A browser gives one site only a few connections, so a hidden tab gives its own up.
  if (document.hidden) return;
  const query = session ? `?session=${session.dataset.id}&after=${session.dataset.sequence}` : "";
  changes = new EventSource(`/console/changes${query}`);
  changes.onmessage = ({ data }) => refresh(data);
  changes.onerror = retry;
}

function reconnect() {
  clearTimeout(retryTimer);
  listen();
  if (!document.hidden) refresh("all");
}

function retry() {
  changes?.close();
  clearTimeout(retryTimer);
  retryTimer = setTimeout(reconnect, RETRY_MS);
}

function renewClaim() {
  if (!session.dataset.renew || Date.now() - renewedAt < RENEW_MS) return;
  renewedAt = Date.now();
  const body = new URLSearchParams({ csrf: session.querySelector("[name=csrf]").value });
  // A claim that was lost shows in the next update, and a lost connection in the next fetch.
  fetch(session.dataset.renew, { method: "POST", body }).catch(() => {});
}

// Updating the page

function show(page, posted) {
  const waiting = Number(byId("queue").dataset.waiting);
  patch(byId("queue"), page.getElementById("queue"), posted);
  const news = Number(byId("queue").dataset.waiting) > waiting ? [byId("queue").dataset.news] : [];
  if (Number(byId("queue").dataset.waiting) !== waiting) updateCounts();
  if (page.getElementById("session")) {
    news.unshift(...showSession(page.getElementById("session"), posted));
    plainTitle = page.title;
  }
  showCount();
  if (news.length) byId("announcer").textContent = news.join("\n");
}

/** Returns what a screen reader should be told. */
function showSession(fresh, posted) {
  const thread = byId("thread");
  const focused = document.activeElement;
  const [holder, draft] = [byId("holder").dataset.agent, byId("drafted")?.textContent];
  const arrived = [...fresh.querySelectorAll(".message:not([data-own])")].filter(({ id }) => !byId(id));
  const edited = [...session.querySelectorAll("textarea")].filter((box) => typedIn.has(box));
  const isReadingBack = thread.scrollTop < -80; // It scrolls from the bottom.
  const { top } = byId("transcript").getBoundingClientRect();

  // The boxes hold what is being typed now, and not what the server was last sent.
  for (const id of BOXES) fresh.querySelector(`#${id}`)?.replaceChildren();
  // What came of a post is about the session as it then was.
  if (fresh.dataset.standing !== session.dataset.standing) byId("outcome").replaceChildren();
  patch(session, fresh, posted);
  const hasUnsaved = restoreForm();
  if (hasUnsaved) byId("side").scrollTop = 0;

  // Words whose form has gone, such as an edit of a draft that was replaced, are not lost with it.
  for (const box of edited.filter((box) => !box.isConnected && box.value.trim())) {
    const refuge = byId(box.id === "edited" ? "reply" : "note");
    refuge.value = [refuge.value, box.value].filter(Boolean).join("\n");
    byId(box.id === "edited" ? "replying" : "noting").checked = true;
    if (box === focused) refuge.focus();
    keepBoxes();
  }
  if (!focused.isConnected && document.activeElement === document.body) {
    // After a button, typing goes on in the composer. Keys meant for a control must not land there.
    const composer = posted && session.querySelector("#composer:has(#replying:checked) #reply");
    (composer || byId("content")).focus({ preventScroll: true });
  }
  thread.scrollTop = isReadingBack ? thread.scrollTop + byId("transcript").getBoundingClientRect().top - top : 0;
  if (isReadingBack && arrived.length) byId("news").hidden = false;

  const changed = [
    ...arrived,
    byId("holder").dataset.agent !== holder && byId("holder"),
    hasUnsaved && byId("unsaved-title"),
    byId("drafted")?.textContent !== draft && byId("draft-title"),
  ];
  return changed.filter(Boolean).map(({ innerText }) => innerText);
}

function showCount() {
  const { waiting } = byId("queue").dataset;
  document.title = waiting === "0" ? plainTitle : `(${waiting}) ${plainTitle}`;
}

function showOffline(isOffline) {
  if (isOffline && byId("offline").hidden) byId("announcer").textContent = byId("offline").textContent;
  byId("offline").hidden = !isOffline;
}

/** Unsent words wait in the tab while the agent looks at another session, or signs in again. */
function keepBoxes() {
  for (const box of BOXES.map(byId).filter(Boolean)) {
    if (box.value) tabStorage.setItem(placeOf(box), box.value);
    else tabStorage.removeItem(placeOf(box));
  }
}

const placeOf = (box) => `${session.dataset.id} ${box.id}`;

// Listening to the agent

if (session) {
  for (const box of BOXES.map(byId).filter(Boolean)) {
    box.value ||= tabStorage.getItem(placeOf(box)) ?? "";
  }
  restoreForm();
  session.addEventListener("input", ({ target }) => {
    typedIn.add(target);
    keepBoxes();
    if (target.form?.id === "answer") keepForm();
  });
  byId("discard").addEventListener("click", () => {
    discardUnsaved();
    byId("side").focus();
  });
  session.addEventListener("reset", ({ target }) => {
    for (const control of target.elements) typedIn.delete(control);
  });
  session.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target, event.submitter);
  });
  sendOnEnter(".box textarea", send);
  byId("news").addEventListener("click", () => {
    byId("thread").scrollTop = 0;
    byId("thread").focus();
  });
  byId("thread").addEventListener("scroll", ({ target }) => {
    if (target.scrollTop > -80) byId("news").hidden = true;
  });
  byId("queue").querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest" });
  for (const activity of ["input", "keydown", "pointerdown", "wheel"]) {
    session.addEventListener(activity, renewClaim, { passive: true });
  }
}

document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
setInterval(() => refresh(document.hidden ? "queue" : "all"), TICK_MS);
showCount();
listen();
