"use strict";

// Within Dify Cloud's limit on a request, and a few seconds' work for the server.
const PART_BYTES = 1_500_000;
const PART_LINES = 40;
const OTHER_FIELDS_BYTES = 100_000;

const { root, method } = document.documentElement.dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `memory_ledger_zone=${zone}; path=${root}; max-age=31536000; samesite=lax`;

const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

class Refusal extends Error {}

function alertOf(textContent) {
  return Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent });
}

// Back cannot return to a page that a form was posted to, so it returns to the form's page.
if (method === "POST" && document.referrer.startsWith(location.origin + root)) {
  history.replaceState(null, "", document.referrer);
}

async function post(form, fields) {
  const body = new FormData(form);
  for (const [name, value] of Object.entries(fields)) if (value) body.set(name, value);
  const response = await fetch(form.action, { method: "POST", body });
  if (response.ok) return response.json();
  const alert = parsed(await response.text()).querySelector("[role=alert]");
  throw alert ? new Refusal(alert.textContent) : new Error(response.status);
}

// Runs a job of many requests, with a bar while it lasts and its report at the end.
function onSubmit(form, job) {
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [bar, report] = [form.querySelector("progress"), form.querySelector("[data-report]")];
    if (!bar.hidden) return;
    const askFirst = (leaving) => leaving.preventDefault();
    addEventListener("beforeunload", askFirst);
    const given = Object.fromEntries(new FormData(form, event.submitter));
    report.replaceChildren();
    bar.removeAttribute("value");
    bar.hidden = false;
    try {
      const html = await job(form, (share) => (bar.value = share), given);
      report.append(...parsed(html).body.childNodes);
    } catch (error) {
      report.append(alertOf(error instanceof Refusal ? error.message : form.dataset.failed));
    }
    bar.hidden = true;
    removeEventListener("beforeunload", askFirst);
  });
}

onSubmit(document.querySelector("form#backup"), async (form, show) => {
  const parts = [];
  let answer = { progress: {} };
  while (!answer.report) {
    answer = await post(form, { progress: JSON.stringify(answer.progress) });
    parts.push(new Blob([answer.content]));
    const { users, remaining } = answer.progress;
    show(users / (users + remaining) || 0);
  }
  const href = URL.createObjectURL(new Blob(parts));
  const download = `memory-ledger-${new Date().toISOString().slice(0, 10)}.backup`;
  Object.assign(document.createElement("a"), { href, download }).click();
  return answer.report;
});

// Where the part that begins at `start` ends: after whole lines, and at least one. An export goes whole.
async function endOfPart(file, start, { largest, tooLarge }) {
  const read = async (size) => new Uint8Array(await file.slice(start, start + size).arrayBuffer());
  const room = largest - OTHER_FIELDS_BYTES;
  if (!start && !/"kind": ?"opening"/.test(await file.slice(0, 200).text())) {
    if (file.size > room) throw new Refusal(tooLarge);
    return file.size;
  }
  let bytes = await read(PART_BYTES + 1);
  if (!bytes.includes(10)) bytes = await read(room + 1);
  let end = 0;
  for (let lines = 0; lines < PART_LINES && end < bytes.length; lines++) {
    const next = bytes.indexOf(10, end) + 1 || bytes.length;
    if (end && next > PART_BYTES) break;
    end = next;
  }
  if (end > room) throw new Refusal(tooLarge);
  return start + end;
}

const restoring = document.querySelector("form#restore");
// The button that writes is in the check's report, and so goes when another file is chosen.
restoring?.querySelector("[type=file]").addEventListener("change", () => {
  restoring.querySelector("[data-report]").replaceChildren();
});
onSubmit(restoring, async (form, show, given) => {
  const [file] = form.querySelector("[type=file]").files;
  let answer = { progress: {} };
  for (let start = 0; !answer.report; ) {
    const end = await endOfPart(file, start, form.dataset);
    answer = await post(form, {
      lines: file.slice(start, end),
      progress: JSON.stringify(answer.progress),
      is_last: end === file.size,
      confirmed: "confirmed" in given,
      bring_back: "confirmed" in given ? given.bring_back : given.wanted,
      is_sure_of: given.is_sure_of,
    });
    start = end;
    show(end / file.size);
  }
  return answer.report;
});

async function scanOn(link) {
  const section = link.closest("section");
  while (link) {
    link.hidden = true;
    const page = parsed(await fetch(link.href).then((response) => response.text(), String));
    const next = page.querySelector("[aria-busy], section:has([data-scan])");
    if (!next) return location.assign(link.href); // which shows what went wrong
    section.ariaBusy = next.ariaBusy;
    section.replaceChildren(...next.children);
    link = section.querySelector("[data-scan] a");
  }
}

document.querySelector("[data-scan] a")?.addEventListener("click", (event) => {
  event.preventDefault();
  scanOn(event.target);
});
document.querySelector("[data-scan='by itself'] a")?.click();

// A form that is answered in place keeps its fields and its file. One that only asks is asked again after Back.
const asking = document.querySelector("form[data-in-place]");
const answer = document.querySelector("[data-answer]");
asking?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (answer.ariaBusy === "true") return;
  const body = new FormData(asking, event.submitter);
  if (asking.dataset.inPlace === "again") history.replaceState([...body].filter(([name]) => name !== "csrf"), "");
  answer.ariaBusy = "true";
  answer.replaceChildren(document.createElement("progress"));
  const page = parsed(await fetch(asking.action, { method: "POST", body }).then((response) => response.text(), String));
  const parts = page.querySelector("[data-answer]")?.children;
  const problem = page.querySelector("[role=alert]")?.textContent ?? answer.dataset.failed;
  answer.replaceChildren(...page.querySelectorAll("main > [role=status]"), ...(parts ?? [alertOf(problem)]));
  answer.ariaBusy = "false";
  if (asking.contains(answer)) answer.scrollIntoView({ block: "nearest" });
});
// A button that confirms is for the fields as they were.
if (asking?.contains(answer)) asking.addEventListener("input", () => answer.querySelector("[name=confirmed]") && answer.replaceChildren());
if (asking && history.state) {
  for (const [name, value] of history.state) asking.elements[name].value = value;
  asking.requestSubmit();
}

const copying = document.querySelector("[data-copy]");
if (copying && navigator.clipboard) copying.hidden = false;
copying?.addEventListener("click", async () => {
  await navigator.clipboard.writeText(copying.closest("section").querySelector("pre").textContent);
  copying.textContent = copying.dataset.copy;
});

document.querySelector("[data-most]")?.addEventListener("change", ({ target }) => {
  const isTooLarge = target.files[0]?.size > target.dataset.most - 4096;
  target.setCustomValidity(isTooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});
