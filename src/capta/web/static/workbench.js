// Every page works without this script. It adds keyboard shortcuts, and updates that need no reload.
const first = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const reveal = () => all(".scripted").forEach((element) => (element.hidden = false));
reveal();

// One key for each decision. WCAG asks that such keys can be turned off.
const keys = first("#keys");
if (keys) {
  const show = () => document.body.classList.toggle("keyless", !keys.checked);
  keys.checked = localStorage.getItem("keys") !== "off";
  keys.addEventListener("change", () => (localStorage.setItem("keys", keys.checked ? "on" : "off"), show()));
  show();
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.closest("textarea, select, input:not([type=checkbox])");
    if (!keys.checked || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    all("[data-key]").find((control) => control.dataset.key === event.key.toLowerCase())?.click();
  });
}

// A form is not sent twice while the next page loads.
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (document.body.classList.contains("busy")) event.preventDefault();
  document.body.classList.add("busy");
});
addEventListener("pageshow", () => document.body.classList.remove("busy"));

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  try {
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = "Copied";
  } catch {
    prompt("The citation:", target.dataset.copy); // the clipboard is closed to plain HTTP from another machine
  }
});

let latest = 0;
async function refresh(url) {
  const turn = ++latest;
  const response = await fetch(url).catch(() => null);
  const fresh = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html").querySelector("#live");
  if (fresh && turn === latest && fresh.innerHTML !== first("#live").innerHTML) {
    const focused = first("#live a:focus")?.href;
    first("#live").replaceWith(fresh);
    all("#live a").find((link) => link.href === focused)?.focus();
    reveal();
  }
}

(async function poll() {
  while (first("#live[data-poll]")) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await refresh(location.href);
  }
})();

const drop = first(".drop");
if (drop) {
  const input = drop.elements.files;
  const check = () => {
    const megabytes = [...input.files].reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
    const limit = drop.dataset.megabytes;
    input.setCustomValidity(megabytes > limit ? `These are larger than ${limit} MB together. Add fewer at a time.` : "");
  };
  input.addEventListener("change", check);
  document.addEventListener("dragover", (event) => (event.preventDefault(), drop.classList.add("over")));
  document.addEventListener("dragleave", () => drop.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    drop.classList.remove("over");
    input.files = event.dataTransfer.files;
    check();
    drop.querySelector("button").focus();
  });
}

const selected = first("#selected");
if (selected) {
  document.addEventListener("selectionchange", () => {
    const selection = getSelection();
    const passage = all("[data-add]").find((element) => element.contains(selection.anchorNode));
    const words = selection.toString().trim();
    selected.hidden = !(passage && words);
    if (!selected.hidden) selected.href = `${passage.dataset.add}&quote=${encodeURIComponent(words)}`;
  });
}

// A claim in the margin and its words light up together.
for (const type of ["mouseover", "focusin"]) {
  first(".text")?.addEventListener(type, ({ target }) => {
    const span = target.closest("[data-span]")?.dataset.span;
    all("[data-span]").forEach((element) => element.classList.toggle("lit", element.dataset.span === span));
  });
}

const slot = first("select[name=property]");
if (slot) {
  const offer = () => {
    const terms = JSON.parse(slot.selectedOptions[0].dataset.terms ?? "[]");
    first("#terms").replaceChildren(...terms.map((term) => new Option(term)));
  };
  slot.addEventListener("change", offer);
  offer();
}

// The connections on the page are sorted as the slider moves; the server then brings in any that have overtaken them.
const alpha = first("#alpha");
if (alpha) {
  alpha.addEventListener("input", () => {
    latest++;
    const score = ({ dataset }) => alpha.value * dataset.relatedness + (1 - alpha.value) * dataset.relevance;
    first("#connections").append(...all("#connections > li").sort((a, b) => score(b) - score(a)));
    first("output").value = Number(alpha.value).toFixed(2);
  });
  alpha.addEventListener("change", () => {
    const url = new URL(location.href);
    url.searchParams.set("alpha", alpha.value);
    history.replaceState(null, "", url);
    refresh(url);
  });
}

// The picture of a page is scrolled to its quote, or hidden if it does not load.
for (const page of all(".page-picture")) {
  const centre = () => (page.scrollTop = page.querySelector("rect").y.baseVal.value * page.scrollHeight - page.clientHeight / 3);
  page.querySelector("img").decode().then(centre, () => (page.hidden = true));
}
