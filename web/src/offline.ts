// Installing the service worker, and moving to a new version when nothing would be interrupted.
import { status } from "./engine/client";
import { route } from "./routes";

/** A request that wakes the old worker as it stops holds the new one back, so a page's go first. */
const SETTLING_MS = 1500;

const atRest = () => route.value.page === "";

async function install() {
  const workers = navigator.serviceWorker;
  let [controlled, outdated] = [Boolean(workers.controller), false];
  const registration = await workers.register("service-worker.js");
  const handOver = () => {
    if (atRest()) registration.waiting?.postMessage("between activities");
  };
  const renew = () => {
    if (!atRest()) return;
    if (outdated) location.reload();
    else setTimeout(handOver, SETTLING_MS);
  };
  workers.addEventListener("controllerchange", () => {
    [controlled, outdated] = [true, controlled];
    renew();
  });
  const awaitDownload = () => registration.installing?.addEventListener("statechange", renew);
  registration.addEventListener("updatefound", awaitDownload);
  awaitDownload();
  route.watch(renew);
  renew();
}

/** It waits for the engine, which would otherwise be downloaded twice at once. */
export function workOffline() {
  const stop = status.watch(({ kind }) => {
    if (kind !== "ready") return;
    stop();
    // Without one, as over plain HTTP, the site still works online.
    if ("serviceWorker" in navigator) install().catch(() => undefined);
  });
}
