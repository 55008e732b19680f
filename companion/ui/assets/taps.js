// A tap counts once, and for the button that the finger came down on.
const DOUBLE_TAP = 700; // ms within which a second tap on the same spot is part of the first
const TO_SEE = 200; // ms for which a new page must have been there, before that spot counts again
const LONGEST_SHIELD = 5000; // ms
const SLIP = 12; // px that a finger may move in a tap

let pressed = null; // {button, x, y, on, at}, from the finger's coming down to the click

const buttonOf = (event) => event.composedPath().find((node) => node.matches?.("button:enabled"));

// A ring over the spot shows that the tap was taken, and catches a second one.
// It gives the function to call once the tap's result is on the page.
function shield(spot) {
  if (!spot) return () => {};
  const ring = document.body.appendChild(document.createElement("div"));
  ring.className = "tap-shield";
  Object.assign(ring.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  ring.onmousedown = ring.onclick = (event) => event.preventDefault(); // which keeps the focus
  const raised = performance.now();
  setTimeout(() => ring.remove(), LONGEST_SHIELD);
  return () => setTimeout(() => ring.remove(), Math.max(raised + DOUBLE_TAP - performance.now(), TO_SEE));
}

// `onYes` gets what to call once its result is on the page.
function ask(question, label, onYes) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "ask-first";
  dialog.innerHTML = "<p></p><button>Cancel</button><button class=primary></button>";
  const [text, no, yes] = dialog.children;
  dialog.ariaLabel = text.textContent = question;
  yes.textContent = label;
  dialog.onclose = () => dialog.remove();
  // The dialog lies above the shield, so it waits out a double tap by itself.
  no.ariaDisabled = yes.ariaDisabled = "true";
  setTimeout(() => {
    no.ariaDisabled = yes.ariaDisabled = null;
    no.ontap = (done) => (dialog.close(), done());
    yes.ontap = (done) => (dialog.close(), onYes(done));
  }, DOUBLE_TAP);
  dialog.showModal();
}

// When the part that had the focus has gone, it moves to the part that has the next move.
function restoreFocus() {
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    const panel = document.querySelector(".st-key-table [data-testid=stColumn]:last-child");
    const hosts = (panel ?? app).querySelectorAll("[data-testid=stBidiComponentIsolated]");
    const roots = [...hosts].map((host) => host.shadowRoot?.querySelector(".root")).filter(Boolean);
    (roots.find((root) => root.querySelector("[data-tap]")) ?? roots[0])?.focus({ preventScroll: true });
  }, 50);
}

function sendTap(button, done) {
  const { tap, confirm, repeat } = button.dataset;
  const send = (finish) => {
    if (isUnderWay(tap) && repeat === undefined) return finish();
    saveDrafts();
    post({ tap }, { subject: tap, onDrawn: () => (finish(), restoreFocus()) });
  };
  if (!confirm) return send(done);
  done();
  ask(confirm, button.getAttribute("aria-label") ?? button.textContent, send);
}

// One of Streamlit's buttons would overtake the outbox, and the server must first have everything
// that is on the screen.
function clickOnceSaved(button, done) {
  const again = () => {
    const buttons = document.querySelectorAll(".stDownloadButton button, .stButton button, .stFormSubmitButton button");
    const same = [...buttons].find((other) => other.textContent === button.textContent);
    (button.isConnected ? button : same)?.click();
    done();
  };
  document.activeElement?.blur();
  saveDrafts();
  if (isUnderWay(button)) done();
  else post({}, { subject: button, onDrawn: () => setTimeout(again, 50) });
}

// A button of ours has a token, a function `ontap`, or `data-opens` for a part that listens for
// "tapped", and that may hold any tap back. One with `data-repeat` counts every tap.
const isOurs = (button) => Boolean(button?.dataset.tap || button?.dataset.opens || button?.ontap);

function activate(button, spot) {
  const done = shield("repeat" in button.dataset ? null : spot);
  const goesOn = dispatchEvent(new CustomEvent("tapped", { detail: button, cancelable: true }));
  if (!goesOn || button.dataset.opens) done();
  else if (button.ontap) button.ontap(done);
  else sendTap(button, done);
}

// A phone gives a touch just beside a button to that button, which must have been there to see.
const isNearMiss = (press, button) =>
  !press.button && !press.on.matches(".tap-shield") && !(button?.closest(".root")?.drawnAt > press.at);

function watchTaps() {
  const listen = (type, listener) => addEventListener(type, listener, true);
  listen("pointerdown", (event) => {
    const { clientX: x, clientY: y, target: on } = event;
    pressed = event.button === 0 ? { button: buttonOf(event), x, y, on, at: performance.now() } : null;
  });
  listen("pointercancel", () => (pressed = null));
  // If the button was redrawn or pushed aside under the finger, no click may follow.
  listen("pointerup", (event) => {
    if (pressed && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > SLIP) pressed = null;
    if (!isOurs(pressed?.button) || buttonOf(event) === pressed.button) return;
    activate(pressed.button, pressed);
    pressed.isTaken = true;
  });
  listen("click", (event) => {
    const [press, target] = [event.detail ? pressed : null, buttonOf(event)];
    const spot = event.detail ? { x: event.clientX, y: event.clientY } : null;
    const button = press && !isNearMiss(press, target) ? press.button : target;
    if (event.detail) pressed = null;
    if (isOurs(button) || isOurs(target)) {
      event.preventDefault();
      if (isOurs(button) && !press?.isTaken) activate(button, spot);
      if (button !== target) event.stopPropagation();
    } else if (event.isTrusted && target?.closest("[data-testid=stDownloadButton]")) {
      event.stopPropagation();
      clickOnceSaved(target, shield(spot));
    } else if (target?.closest(".stButton, .stFormSubmitButton")) {
      saveDrafts();
      const done = shield(target.closest(".st-key-repeat") ? null : spot);
      if (!event.isTrusted || !areWordsUnderWay()) return done();
      event.stopPropagation();
      clickOnceSaved(target, done);
    }
  });
}
