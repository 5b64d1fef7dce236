// @ts-check
// Every page works without this file. It adds sharing, copying, smaller uploads, previews that follow their choices,
// parts that update themselves, trying a key as it is typed, printing, the phone's own time zone and the names of countries.

const longestSide = 1600;
const pictureInterval = 4000;
const longestRefresh = 5000;
const typingPause = 800;

/** @param {HTMLButtonElement} button Names, in `data-copy`, the element whose text it shares or copies. */
function offerCopy(button) {
    const source = document.getElementById(button.dataset.copy ?? "");
    if (!source) return;
    button.hidden = false;
    button.addEventListener("click", async () => {
        const text = source.textContent ?? "";
        // Closing the share sheet rejects the promise, and is no fault.
        if ("share" in button.dataset && navigator.share) return navigator.share({ text }).catch(() => {});
        // Over plain HTTP a browser has neither a share sheet nor navigator.clipboard.
        getSelection()?.selectAllChildren(source);
        if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
    });
}

/**
 * Swaps a large photograph for a smaller one, since a phone's camera can outdo what the kiosk will decode.
 * @param {HTMLInputElement} input
 * @returns {Promise<void>}
 */
async function shrink(input) {
    const picture = input.files?.[0] && (await createImageBitmap(input.files[0]).catch(() => undefined));
    const scale = picture ? longestSide / Math.max(picture.width, picture.height) : 1;
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d");
    if (!picture || !context || scale >= 1) return;
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
    if (!jpeg) return;
    const transfer = new DataTransfer();
    transfer.items.add(new File([jpeg], "picture.jpg", { type: jpeg.type }));
    input.files = transfer.files;
}

/** @param {HTMLImageElement} image */
function keepFresh(image) {
    const address = image.src;
    setInterval(() => {
        if (!document.hidden && image.complete) image.src = `${address}?at=${Date.now()}`;
    }, pictureInterval);
}

/**
 * Keeps a part of the page as the kiosk has it now, and says so whenever that fails.
 * @param {Element} part Has, in `data-refresh`, the seconds between requests, and may name the page in `data-from`.
 */
function keepCurrent(part) {
    const warning = document.getElementById("out-of-reach");
    let isAsking = false;
    const refresh = async () => {
        if (document.hidden || isAsking) return;
        isAsking = true;
        const request = new AbortController();
        setTimeout(() => request.abort(), longestRefresh);
        const reply = await fetch(part.getAttribute("data-from") ?? location.href, { signal: request.signal }).catch(() => null);
        if (reply?.status === 404) return location.reload();
        const page = (await reply?.text().catch(() => "")) ?? "";
        const fresh = new DOMParser().parseFromString(page, "text/html").getElementById(part.id);
        // A link that is replaced under a finger loses the tap.
        if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
        if (warning) warning.hidden = fresh !== null;
        isAsking = false;
    };
    setInterval(refresh, 1000 * Number(part.getAttribute("data-refresh")));
    document.addEventListener("visibilitychange", refresh);
}

/** @param {HTMLSelectElement} zones Has, in `data-countries`, the country of each option after the empty one. */
function suggestZone(zones) {
    if (zones.value) return;
    zones.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const countries = zones.form?.elements.namedItem("country");
    const country = zones.dataset.countries?.split(" ")[zones.selectedIndex - 1];
    if (country && countries instanceof HTMLSelectElement && !countries.value) countries.value = country;
}

/** @param {HTMLSelectElement} countries The kiosk knows their names only in English, and the browser in every language. */
function translateCountries(countries) {
    const language = document.documentElement.lang;
    if (language === "en" || !Intl.DisplayNames) return;
    const names = new Intl.DisplayNames(language, { type: "region" });
    const chosen = countries.value;
    const options = [...countries.options].filter((option) => option.value);
    for (const option of options) option.text = names.of(option.value) ?? option.text;
    countries.append(...options.sort((first, second) => first.text.localeCompare(second.text, language)));
    countries.value = chosen;
}

/** @param {HTMLInputElement} picker Choosing a colour unticks the box that asks for the usual one. */
function untickUsual(picker) {
    const box = document.getElementById(`usual:${picker.name}`);
    if (box instanceof HTMLInputElement) box.checked = false;
}

/** @param {HTMLButtonElement} button Shows its form's page again. That opens at the field which was changed. */
function refreshOnChange(button) {
    button.form?.addEventListener("change", ({ target }) => {
        if (target instanceof Element) button.formAction = `${location.pathname}#${target.getAttribute("name")}`;
        button.click();
    });
}

/** @param {HTMLButtonElement} button Names, in `data-tests`, the field whose key it has tried whenever typing pauses. */
function testAsTyped(button) {
    const field = document.getElementById(button.dataset.tests ?? "");
    const form = button.form;
    if (!(field instanceof HTMLInputElement) || !form) return;
    const verdict = field.insertAdjacentElement("afterend", document.createElement("div"));
    let timer = 0;
    const test = async () => {
        const key = field.value;
        const body = new URLSearchParams({ csrf: String(new FormData(form).get("csrf")), [field.name]: key });
        const page = await fetch(button.formAction, { method: "POST", body }).then((reply) => reply.text(), () => "");
        const result = new DOMParser().parseFromString(page, "text/html").getElementById("key-test");
        if (result && key === field.value) verdict?.replaceChildren(result);
    };
    verdict?.setAttribute("role", "status");
    button.hidden = true;
    field.addEventListener("input", () => {
        clearTimeout(timer);
        verdict?.replaceChildren();
        if (field.value) timer = setTimeout(test, typingPause);
    });
}

for (const menu of document.querySelectorAll("select")) {
    if (menu.dataset.countries) suggestZone(menu);
    if ("regions" in menu.dataset) translateCountries(menu);
}
for (const button of document.querySelectorAll("button")) {
    if (button.dataset.copy) offerCopy(button);
    if (button.dataset.tests) testAsTyped(button);
    if ("refreshes" in button.dataset) refreshOnChange(button);
    if ("print" in button.dataset) {
        button.hidden = false;
        button.addEventListener("click", () => print());
    }
}
for (const part of document.querySelectorAll("[data-refresh]")) keepCurrent(part);
for (const image of document.images) if ("live" in image.dataset) keepFresh(image);
for (const input of document.querySelectorAll("input")) {
    if ("shrink" in input.dataset) input.addEventListener("change", () => shrink(input));
    if ("suggest" in input.dataset) input.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (input.type === "color") input.addEventListener("input", () => untickUsual(input));
}
for (const form of document.forms) {
    form.addEventListener("submit", (event) => {
        if (form.classList.contains("taps")) return;
        if (form.ariaBusy) {
            // A second tap on a slow network would make the same activity twice.
            event.preventDefault();
        } else {
            form.ariaBusy = "true";
            setTimeout(() => (form.ariaBusy = null), 8000);
        }
    });
    addEventListener("pageshow", () => (form.ariaBusy = null));
}
document.querySelector(".problem")?.scrollIntoView({ block: "center" });
