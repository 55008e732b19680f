// What every page needs of the browser. It lasts as long as the tab does.
const RECONNECT = 1500; // ms
const AFTER_INPUT = 250; // ms in which a tap is on its way, and a redraw could cut it off
const ASK_AGAIN = 5000; // ms after which a redraw that was asked for counts as lost
const LOST_AFTER = 2000; // ms

const app = document.querySelector("[data-testid=stApp]");
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";

let page; // the latest drawing: {ticket, drawing, socket, redraw}
let socket;
let outdated = 0; // the latest drawing that is known to be
let notBefore = 0;
let timer;

function catchUp() {
  clearTimeout(timer);
  if (outdated < page.drawing || !isConnected() || app.dataset.testScriptState !== "notRunning") return;
  if (performance.now() >= notBefore) {
    notBefore = performance.now() + ASK_AGAIN;
    page.redraw();
  }
  timer = setTimeout(catchUp, notBefore - performance.now());
}

function outdate(drawing) {
  outdated = Math.max(outdated, drawing);
  catchUp();
}

function listen() {
  const address = new URL(`${page.socket}?ticket=${page.ticket}`, location.href.replace(/^http/, "ws"));
  const [earlier, mine] = [socket, new WebSocket(address)];
  socket = mine;
  earlier?.close();
  mine.onmessage = ({ data }) => socket === mine && outdate(Number(data));
  mine.onclose = () =>
    setTimeout(() => {
      if (socket !== mine) return;
      outdate(page.drawing);
      listen();
    }, RECONNECT);
}

function followConnection() {
  const banner = Object.assign(document.createElement("div"), { className: "server-lost", hidden: true });
  banner.setAttribute("role", "status");
  banner.textContent =
    "The companion cannot be reached. Check that it is still running, and that you are on its network. " +
    "This page will carry on by itself.";
  document.body.append(banner);
  let wasConnected = true;
  let delay;
  new MutationObserver(() => {
    if (isConnected() !== wasConnected) {
      wasConnected = isConnected();
      clearTimeout(delay);
      banner.hidden = true;
      // Streamlit takes a session up again without drawing what it missed.
      if (wasConnected) [outdated, notBefore] = [page.drawing, 0];
      else delay = setTimeout(() => (banner.hidden = false), LOST_AFTER);
    }
    catchUp();
  }).observe(app, { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });

  // A phone that has slept may hold a socket that is dead.
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  addEventListener("online", listen);
  for (const input of ["click", "submit"]) {
    addEventListener(input, () => (notBefore = Math.max(notBefore, performance.now() + AFTER_INPUT)), true);
  }
}

// Streamlit calls the phone's menu "Expand sidebar", which is not the word that it shows.
function nameMenu() {
  const name = () => app.querySelector("[data-testid=stExpandSidebarButton]")?.setAttribute("aria-label", "Menu");
  new MutationObserver(name).observe(app, { childList: true, subtree: true });
  name();
}

// On a phone, Streamlit leaves its menu open over the page that was chosen from it. And from
// within a case or a box it does nothing for the page's own link, which should lead to its start.
function followMenu() {
  const choose = (event) => {
    const link = event.target.closest("[data-testid=stSidebarNavLink], [data-testid=stTopNavLink], [data-testid=stTopNavDropdownLink]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.dataset.testid === "stSidebarNavLink") {
      setTimeout(() => document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click());
    }
    if (link.pathname !== location.pathname || !location.search) return;
    event.preventDefault();
    event.stopPropagation();
    history.pushState({}, "", link.pathname);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  addEventListener("click", choose, true);
}

// Over plain HTTP, as with --lan, browsers have no navigator.clipboard for the copy buttons to use.
function lendClipboard() {
  const writeText = async (text) => {
    const put = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    const box = Object.assign(document.createElement("span"), { textContent: text });
    document.body.append(box);
    getSelection().selectAllChildren(box); // Safari copies only while something is selected
    document.addEventListener("copy", put);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", put);
    box.remove();
    if (!copied) throw new Error("The browser refused to copy.");
  };
  if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

export default function ({ data, setTriggerValue }) {
  const before = page;
  page = { ...data, redraw: () => setTriggerValue("outdated", data.drawing) };
  if (!before) {
    followConnection();
    nameMenu();
    followMenu();
    lendClipboard();
  }
  // Another page, or another step of one, starts at its top.
  if (before && data.step !== before.step) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  if (data.ticket !== before?.ticket) {
    outdated = 0;
    listen();
  }
  if (data.drawing !== before?.drawing || data.ticket !== before?.ticket) notBefore = 0;
  catchUp();
}
