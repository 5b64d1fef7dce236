// @ts-check
// Sends the taps of a touchline's form one at a time, and keeps them on the phone until the kiosk has them.
// Each has an id of its own, so sending one again does no harm. Sources/Console/Markup/TapForm.swift writes the form.

/** @typedef {{id: string, value: string, label: string, counter: string}} Entry */
/** @typedef {Entry & {time: number, seen: string}} Tap */

const refreshInterval = 3000;
const longestRequest = 8000;
const storageKey = `taps ${location.pathname}`;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.taps"));
const unsent = /** @type {HTMLElement} */ (document.getElementById("unsent"));
const refused = /** @type {HTMLElement} */ (document.getElementById("refused"));

/** @type {Tap[]} */
let queue = [];
let shownMarkup = form.innerHTML;
let isBusy = false;
let hasFailed = false;
let isPressed = false;

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(selector))];

/** @param {string} name @returns {string} */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value;

/**
 * Reads the queue again before changing it, since another tab may share it. With no storage it lasts as long as the page.
 * @param {(taps: Tap[]) => Tap[]} change
 */
function changeQueue(change) {
    try {
        queue = change(JSON.parse(localStorage.getItem(storageKey) ?? "[]"));
        if (queue.length) localStorage.setItem(storageKey, JSON.stringify(queue));
        else localStorage.removeItem(storageKey);
    } catch {
        queue = change(queue);
    }
    draw();
}

/** Shows what the kiosk has counted, together with the taps that it does not have yet. */
function draw() {
    /** @type {Entry[]} */
    const counted = all("data").map((entry) => ({
        id: entry.dataset.id ?? "",
        value: entry.getAttribute("value") ?? "",
        label: entry.textContent ?? "",
        counter: entry.dataset.counter ?? "",
    }));
    const waiting = queue.filter((tap) => !/^(undo|name) /.test(tap.value) && !counted.some(({ id }) => id === tap.id));
    const standing = [...counted, ...waiting].filter(({ id }) => !queue.some((tap) => tap.value === `undo ${id}`));

    for (const counter of all("[data-count]")) {
        /** @param {Entry[]} entries */
        const count = (entries) => entries.filter((entry) => entry.counter === counter.dataset.count).length;
        counter.textContent = String(Math.max(0, Number(counter.dataset.from) - count(counted) + count(standing)));
    }
    const steps = all("[data-step]");
    const taken = steps.map((step) => standing.some(({ value }) => value === step.querySelector("button")?.value));
    if (queue.length) steps.forEach((step, index) => (step.hidden = index !== taken.lastIndexOf(true) + 1));

    const undo = form.querySelector("[data-undo]");
    const last = standing[standing.length - 1];
    if (undo instanceof HTMLButtonElement) {
        undo.disabled = !last;
        undo.value = `undo ${last?.id}`;
        undo.lastElementChild?.replaceChildren(last?.label ?? "");
    }
    unsent.hidden = !hasFailed || !queue.length;
    unsent.lastElementChild?.replaceChildren(String(queue.length));
}

/**
 * @param {Tap | undefined} tap Without one, it only asks how things stand.
 * @returns {Promise<{status: number, page: Document} | null>} Null when no answer came.
 */
async function request(tap) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), longestRequest);
    const body = tap && new URLSearchParams({ csrf: field("csrf"), tap: tap.value, id: tap.id, seen: tap.seen, age: String(Date.now() - tap.time) });
    try {
        const reply = await fetch(form.action, { method: tap ? "POST" : "GET", body, signal: abort.signal });
        return { status: reply.status, page: new DOMParser().parseFromString(await reply.text(), "text/html") };
    } catch {
        return null;
    }
}

/** @param {Element} fresh The form as the kiosk has it now. */
async function replaceForm(fresh) {
    // A button that is replaced under a finger loses the tap.
    while (isPressed) await new Promise((resume) => setTimeout(resume, 50));
    if (fresh.innerHTML === shownMarkup && !queue.length) return;
    shownMarkup = fresh.innerHTML;
    const open = all("details[open]").map((chooser) => chooser.dataset.name);
    form.replaceChildren(...fresh.childNodes);
    for (const chooser of all("details")) chooser.toggleAttribute("open", open.includes(chooser.dataset.name));
}

/** @param {Document} page One that has no form, and says why. */
function showRefusal(page) {
    refused.textContent = (page.querySelector("[role=alert], .empty") ?? page.querySelector("h1"))?.textContent ?? "";
    refused.hidden = !refused.textContent;
}

async function synchronise() {
    if (isBusy || (document.hidden && !queue.length)) return;
    isBusy = true;
    do {
        const tap = queue[0];
        let reply = await request(tap);
        // A page that is out of date, or a tap that can never be counted, must not hold up the others.
        const isRefused = tap && reply && [403, 404, 409].includes(reply.status);
        const isCounted = reply?.page.querySelector("form.taps");
        if (reply && !isCounted) showRefusal(reply.page);
        if (tap && reply && !isCounted && reply.status < 500) reply = await request(undefined);
        const fresh = reply?.page.querySelector("form.taps");
        if (fresh) await replaceForm(fresh);
        hasFailed = !isCounted && !(isRefused && fresh);
        changeQueue((taps) => taps.filter(({ id }) => hasFailed || id !== tap?.id));
    } while (queue.length && !hasFailed);
    isBusy = false;
}

form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const id = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const tap = { id, value: button.value, label: button.getAttribute("aria-label") ?? "", counter: button.dataset.counter ?? "", time: Date.now(), seen: field("seen") };
    button.closest("details")?.removeAttribute("open");
    refused.hidden = true;
    changeQueue((taps) => {
        // A mistake that was undone in time must not reach the wall. Only the first in the queue may have been sent already.
        const undone = taps.findIndex(({ id }) => tap.value === `undo ${id}`);
        return [...taps.filter((_, index) => index !== undone), ...(undone > 0 ? [] : [tap])];
    });
    synchronise();
});
addEventListener("pointerdown", () => (isPressed = true));
// The click comes just after the finger has left.
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(() => (isPressed = false), 100));
addEventListener("online", synchronise);
document.addEventListener("visibilitychange", synchronise);
setInterval(synchronise, refreshInterval);
changeQueue((taps) => taps);
if (queue.length) synchronise();
