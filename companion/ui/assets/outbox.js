// Sends messages to courier.py in order, and again until each has its receipt.
// With drafts.js and taps.js it is one module, which lasts as long as the tab does.
const RESEND = 1500; // ms
const LOAD = Math.random().toString(36).slice(2); // tells this load of the page from any other

const app = document.querySelector("[data-testid=stApp]");
const isDrawn = () => app.dataset.testScriptState === "notRunning";
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";

let transmit;
let waiting = []; // for their receipts
let answered = []; // and waiting for the page to be drawn
let [posted, sentAt, timer] = [0, 0, null];

// While a message with the same `subject` is under way, this one is the same tap made again.
function post(message, { subject, onReceipt, onDrawn } = {}) {
  waiting.push({ message: { ...message, id: `${LOAD}-${++posted}` }, subject, onReceipt, onDrawn });
  pump();
}

const isUnderWay = (subject) => [...waiting, ...answered].some((letter) => letter.subject === subject);

function pump() {
  clearTimeout(timer);
  const isDue = !waiting.some((letter) => letter.isSent) || (isDrawn() && performance.now() - sentAt > RESEND);
  if (waiting.length && isConnected() && isDue) {
    for (const letter of waiting) letter.isSent = true;
    sentAt = performance.now();
    transmit(waiting.map((letter) => letter.message));
  }
  const isBusy = waiting.length + answered.length > 0;
  document.body.toggleAttribute("data-sending", isBusy);
  if (isBusy) timer = setTimeout(settle, 40);
}

function settle() {
  if (isDrawn()) for (const letter of answered.splice(0)) letter.onDrawn?.();
  pump();
}

export default function ({ data, setTriggerValue }) {
  transmit = (messages) => setTriggerValue("post", messages);
  const receipts = new Map(data.receipts);
  const done = waiting.filter((letter) => receipts.has(letter.message.id));
  waiting = waiting.filter((letter) => !done.includes(letter));
  answered.push(...done);
  for (const letter of done) letter.onReceipt?.(receipts.get(letter.message.id));
  pump();
  if (window.courier) return;
  watchDrafts();
  watchTaps();
  window.courier = { draftOf, ask, isUnderWay, restoreFocus, post }; // for the other parts
  dispatchEvent(new Event("courier"));
}
