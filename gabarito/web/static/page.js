// What every page does: forms, automatic downloads, progress and marks left unsaved on another page.

import "./forms.js";
import { requestJson } from "./http.js";
import { outbox } from "./outbox.js";

const PROGRESS_INTERVAL_MS = 400;

function showUnsavedElsewhere() {
  const entry = outbox.entries.find((candidate) => candidate.page !== location.pathname);
  const banner = document.getElementById("unsaved-elsewhere");
  banner.hidden = !entry;
  if (entry) banner.querySelector("a").href = entry.page;
}

async function followGrading(element) {
  const status = element.querySelector("span");
  try {
    const progress = await requestJson(element.dataset.url);
    if (!progress.is_running) return location.reload();
    if (progress.done_count) {
      status.textContent = progress.text;
      Object.assign(element.querySelector("progress"), { max: progress.total, value: progress.done_count });
    }
  } catch (error) {
    status.textContent = error.message;
  }
  setTimeout(followGrading, PROGRESS_INTERVAL_MS, element);
}

function showLoading(event) {
  const link = event.target.closest("nav a");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) link.ariaBusy = "true";
}

document.addEventListener("click", showLoading);
addEventListener("pagehide", () => document.querySelectorAll("a[aria-busy]").forEach((link) => (link.ariaBusy = null)));
outbox.addEventListener("change", showUnsavedElsewhere);
outbox.send().then(showUnsavedElsewhere);
document.querySelectorAll("#grading").forEach(followGrading);
document.querySelector("[data-automatic-download]")?.click();
for (const input of document.querySelectorAll("[data-select-on-focus]")) {
  input.addEventListener("focus", () => input.select());
}
