/** On a static host, keeps the site for use offline. A new version waits until the GM takes it or closes every tab. */

/** @param {(install: () => void) => void} offer */
export async function listenForUpdate(offer) {
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const check = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    offer(() => {
      if (waiting.state !== "installed") location.reload(); // another tab took it
      waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
      waiting.postMessage("take over");
    });
  };
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
}
