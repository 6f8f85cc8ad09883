"use strict";

// The key lives in this tab's history alone: not in the address, a cookie or the origin's storage.
const { home } = document.body.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
let language = history.state?.language ?? "";
let latest = 0;

function tell(textContent) {
  const alert = { className: "notice bad", role: "alert", textContent };
  document.querySelector("#notice").replaceChildren(Object.assign(document.createElement("p"), alert));
}

async function save(response) {
  const [, download] = response.headers.get("Content-Disposition").match(/filename=(.*)/);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
}

// Posts `deed`, if there is one, to the view, and shows what comes back. Returns whether it did.
async function show(view, deed) {
  const own = ++latest;
  const body = new URLSearchParams({ ...view.fields, ...deed, key: history.state.key, language, zone });
  document.body.ariaBusy = "true";
  try {
    const response = await fetch(view.url, { method: "POST", body, redirect: "error" });
    if (response.headers.has("Content-Disposition")) return void (await save(response));
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (own !== latest) return;
    if (!page.body.dataset.home) throw new Error(response.status); // a proxy's page, or Dify's
    // What the user typed stays on screen, unless the link itself has ended.
    if (deed && !response.ok && response.status !== 403) return tell(page.querySelector("h1").textContent);
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceWith(page.body);
    return true;
  } catch {
    tell(document.body.dataset.failed);
  } finally {
    if (own === latest) document.body.ariaBusy = null;
  }
}

// So that a screen reader says what has come, and the keyboard goes on from there.
function arrive(top) {
  const [notice, here, heading] = ["#notice > *", "#here", "h1"].map((s) => document.querySelector(s));
  heading.tabIndex = -1;
  (notice ?? here ?? heading).focus({ preventScroll: true });
  if (here && top === undefined) here.scrollIntoView({ block: "center" });
  else scrollTo(0, top ?? 0);
}

async function go(view) {
  const from = { ...history.state.view, top: scrollY };
  if (!(await show(view))) return;
  history.replaceState({ ...history.state, view: from }, "");
  history.pushState({ key: history.state.key, language, view, from }, "");
  arrive();
}

async function open() {
  const key = location.hash.slice(1);
  if (key || !history.state) history.replaceState({ key, language, view: { url: home } }, "", home);
  if (await show(history.state.view)) arrive(history.state.view.top);
}

addEventListener("click", async (event) => {
  const target = event.target.closest("a[href]:not([download]), [data-language], [data-back]");
  if (!target) return;
  event.preventDefault();
  if (target.matches(".skip")) document.querySelector("main").focus();
  else if (target.href) go({ url: target.href });
  else if (!target.dataset.language) history.back();
  else {
    ({ language } = target.dataset);
    history.replaceState({ ...history.state, language }, "");
    if (await show(history.state.view)) arrive();
  }
});

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (document.body.ariaBusy) return; // a second tap
  const form = event.target;
  const [url, fields] = [form.getAttribute("action"), Object.fromEntries(new FormData(form, event.submitter))];
  if ("view" in form.dataset) return go({ url, fields });
  const view = "thenBack" in form.dataset ? history.state.from : { ...history.state.view, top: scrollY };
  if (!(await show(url ? { url } : view, fields))) return;
  history.replaceState({ ...history.state, view }, "");
  arrive(view.top);
});

history.scrollRestoration = "manual";
addEventListener("popstate", open); // also when another link is opened in this tab
open();
