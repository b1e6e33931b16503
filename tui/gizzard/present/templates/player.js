"use strict";
const SILENCE = 12000, TO_CONNECT = 4000, SAME_BUTTON = 700, ANY_BUTTON = 300, SAID_FOR = 6000;
const byId = (id) => document.getElementById(id);
let source, heardAt = 0, lastTap = { at: -Infinity }, sending = Promise.resolve(), revoked = false, clearing;
let actsMade = Number(document.body.dataset.acts);

// Changes only what differs, so that a half-typed roll and the focus stay where they are.
function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) {
    old.replaceWith(fresh);
  } else if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    const olds = [...old.childNodes], freshes = [...fresh.childNodes];
    freshes.forEach((child, at) => (olds[at] ? update(olds[at], child) : old.append(child)));
    olds.slice(freshes.length).forEach((child) => child.remove());
  }
}

function show(parts) {
  if (parts.revoked) return leave();
  actsMade = parts.acts_made ?? actsMade;
  for (const id of ["heading", "own", "party", "log"].filter((id) => id in parts)) {
    const fresh = byId(id).cloneNode(false);
    fresh.innerHTML = parts[id];
    update(byId(id), fresh);
  }
  const news = document.querySelector(".log li")?.textContent ?? "";
  if (byId("news").textContent !== news) byId("news").textContent = news;
  markStale(parts.waiting);
}

function markStale(stale) {
  if (revoked) return;
  byId("stale").hidden = !stale;
  document.body.classList.toggle("stale", stale);
}

function leave() {
  revoked = true;
  source.close();
  document.title = "Gizzard";
  document.body.innerHTML = '<p class="card" role="alert">This link no longer works. Ask the GM for a new one.</p>';
}

function connect() {
  if (revoked) return;
  source?.close();
  heardAt = Date.now();
  source = new EventSource(location.pathname + "/events");
  source.onmessage = (event) => { heardAt = Date.now(); show(JSON.parse(event.data)); };
  source.onerror = () => {
    source.close();
    markStale(true);
    fetch(location.pathname, { method: "HEAD" }).then((reply) => reply.status === 404 && leave(), () => {});
  };
}

// A sleeping phone's stream can die with no error, so silence counts as one.
setInterval(() => {
  const patience = [TO_CONNECT, SILENCE, 0][source.readyState];
  if (!revoked && !document.hidden && Date.now() - heardAt >= patience) {
    markStale(true);
    connect();
  }
}, 1000);
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("online", connect);

function say(words) {
  byId("said").textContent = words;
  clearTimeout(clearing);
  clearing = setTimeout(() => revoked || (byId("said").textContent = ""), SAID_FOR);
}

byId("said").addEventListener("click", () => say(""));

async function send(form, act) {
  const made = actsMade;
  try {
    const [body, signal] = [JSON.stringify({ ...act, acts_made: made }), AbortSignal.timeout?.(SILENCE)];
    const reply = await fetch(location.pathname + "/act", { method: "POST", body, signal });
    if (reply.status === 404) return leave();
    say(await reply.text());
    if (reply.ok) {
      actsMade = Math.max(actsMade, made + 1);
      form.reset();
    }
  } catch {
    say("The GM's laptop did not answer. Look at the log before you try again.");
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target, fields = new FormData(form), same = form.dataset.key === lastTap.key;
  // A double tap can land on another button, if the first one has gone.
  if (event.timeStamp - lastTap.at < (same ? SAME_BUTTON : ANY_BUTTON) || (same && !lastTap.done)) return;
  const tap = (lastTap = { at: event.timeStamp, key: form.dataset.key });
  const act = { ...Object.fromEntries(fields), dice: fields.getAll("dice") };
  sending = sending.then(() => send(form, act)).then(() => (tap.done = true));
});

connect();
