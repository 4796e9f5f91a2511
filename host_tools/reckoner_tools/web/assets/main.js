// Start MicroPython, and give the session its turns.

const HEAP_BYTES = 4 << 20;
const ELSEWHERE = "Reckoner is open in another tab. Your games are safe.";

let python, tools, session, timer;
let unsaved = false;
let sessions = 0;
// The games' code is imported in the first idle moments, so that no key waits for it.
const unloaded = data.sizes.flatMap(([name]) => /^reckoner\/(?:engine|ui)\/.*[^_](?=\.mpy$)/.exec(name)?.[0].replaceAll("/", ".") ?? []);

async function unpackFiles() {
  const packed = new Response(bytesOf($("files").textContent)).body;
  const all = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let end = 0;
  return data.sizes.map(([name, size]) => [`/lib/${name}`, new Uint8Array(all, (end += size) - size, size)]);
}

async function loadPython() {
  const [[, wasmBinary], ...files] = await unpackFiles();
  python = await loadMicroPython({ wasmBinary, url: "unused", heapsize: HEAP_BYTES, pystack: 16384 });
  const { FS } = python;
  Error.stackTraceLimit = 0; // every import looks for files that are not there, and each miss is an Error
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
  for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
  for (const name of ["write", "rename", "unlink"]) {
    const change = FS[name];
    FS[name] = (...given) => ((unsaved = true), change(...given));
  }
  // The runtime's frozen library is left off the path: a Pico lacks it, and it hides quick modules behind slow ones.
  python.runPython('import gc, sys; gc.threshold(-1); sys.path[:] = ["/lib"]');
  tools = python.pyimport("reckoner_tools.web.session");
}

function switchOn(saves, address) {
  const folder = `/saves-${++sessions}`;
  python.FS.mkdir(folder);
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  session = tools.Session(folder, saves, address, seed, () => performance.now() / 1000);
  if (session.link_fault) warn(`This link was not used: ${session.link_fault}.`);
  hands.take();
  turn();
}

const paused = () => !session || document.hidden || Boolean(document.querySelector("dialog[open]"));

// A chain of timers is held to 4 ms a link, which would leave a search idle for much of its time.
const soon = new MessageChannel();
let soonSent = false;
soon.port1.onmessage = () => ((soonSent = false), turn());

function turnIn(waitMs) {
  clearTimeout(timer);
  if (waitMs > 0) timer = setTimeout(turn, waitMs);
  else if (!soonSent) soon.port2.postMessage((soonSent = true));
}

function turn() {
  if (paused()) return;
  const waitMs = hands.gatheredMs - performance.now();
  if (waitMs > 0) return turnIn(Math.ceil(waitMs));
  let frame;
  try {
    frame = JSON.parse(session.turn(hands.take()));
  } catch (error) {
    keepSaves();
    return fail(error);
  }
  keepSaves();
  if (!session) return;
  show(frame);
  // Once a link has done its work it leaves the address, so that a reload does not deal the same game again.
  if (frame.screen?.linkSpent && (location.hash || location.search) && !session.link_fault && !store.refused) {
    history.replaceState(null, "", location.pathname);
  }
  const idle = !frame.screen && !frame.busy && !frame.hertz;
  if (idle && unloaded.length) python.pyimport(unloaded.shift());
  const restMs = idle && unloaded.length ? 0 : frame.restMs;
  // A new picture is painted before the next turn, which may be a long one.
  if (frame.screen) requestAnimationFrame(() => turnIn(restMs));
  else turnIn(restMs);
}

function keepSaves() {
  if (!unsaved) return;
  unsaved = false;
  if (store.lost()) halt(ELSEWHERE);
  else store.write(session.saves());
}

function keepGame() {
  session?.keep();
  if (session) keepSaves();
}

function pauseOrCarryOn() {
  if (paused()) {
    sound(0, 0);
    hands.held.clear();
    session?.pause();
    keepGame();
  } else if (store.lost()) {
    halt(ELSEWHERE);
  } else {
    session.carry_on();
    turn();
  }
}

function halt(reason, action = "Play here") {
  session = undefined;
  sound(0, 0);
  $("halt-text").textContent = reason;
  $("restart").textContent = action;
  $("about").close();
  if (!$("halt").open) $("halt").showModal();
}

function fail(error) {
  halt(`Reckoner has stopped: ${String(error).trim().split("\n").pop()}`, "Start again");
}

async function loadSaves(file) {
  const saves = file.size > data.mostBytes ? undefined : await file.text();
  const fault = saves === undefined ? data.tooLarge : tools.fault_in(saves);
  if (fault) warn(`“${file.name}” ${fault}. Your games are as they were.`);
  else if (confirm("Replace the games in this browser with those in the file?")) switchOn(saves, "");
  $("about").close();
}

async function start() {
  await loadPython();
  // A tab that opens in the background leaves the saves to the one that is being played.
  while (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
  let saves = store.claim();
  const fault = saves && tools.fault_in(saves);
  if (fault) {
    store.write(saves, SET_ASIDE);
    warn("The games kept in this browser could not be read, so Reckoner has started afresh.");
    saves = "";
  }
  switchOn(saves, location.search + location.hash);
  requestAnimationFrame(() => setTimeout(makeSpeaker));
  if (data.worker) navigator.serviceWorker?.register(data.worker).catch(() => {});
}

hands.onPress = () => {
  $("screen-text").setAttribute("aria-busy", (shown.busy = "true"));
  turnIn(0);
};
addEventListener("pointerup", wakeSpeaker);
addEventListener("keydown", () => setTimeout(wakeSpeaker, 50)); // once the key has been answered
document.addEventListener("visibilitychange", pauseOrCarryOn);
addEventListener("pagehide", keepGame);
addEventListener("blur", keepGame);
addEventListener("storage", () => session && store.lost() && halt(ELSEWHERE));
addEventListener("hashchange", () => location.reload());

$("restart").onclick = () => location.reload();
$("halt").onclose = () => $("halt").showModal();
$("alert-close").onclick = () => ($("alert").hidden = true);
$("more").onclick = () => ($("about").showModal(), pauseOrCarryOn());
$("about-close").onclick = () => $("about").close();
$("about").onclose = () => (document.activeElement?.blur(), pauseOrCarryOn());
$("download").onclick = () => session && download(session.saves(), $("name").value);
$("load").onclick = () => $("file").click();
$("file").onchange = async () => {
  const [file] = $("file").files;
  if (file) await loadSaves(file).catch(() => (warn(`“${file.name}” could not be read.`), $("about").close()));
  $("file").value = "";
};
$("big").onclick = () => {
  const big = document.body.classList.toggle("big");
  $("big").setAttribute("aria-pressed", big);
  if (big) document.documentElement.requestFullscreen?.().then(() => navigator.keyboard?.lock(["Escape"])).catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
};

start().catch(fail);
