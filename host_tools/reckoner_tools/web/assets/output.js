// What there is to see and hear. The page's scripts are joined into one module, and this one comes first.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const switches = [...document.querySelectorAll(".key, .buzzer")];
const pressOf = (button) => button.dataset.key ?? Number(button.dataset.player);
const bytesOf = (base64) => Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

const glass = $("screen").getContext("2d");
const picture = glass.createImageData(128, 64);
const dots = new Uint32Array(picture.data.buffer);
const LIT = 0xfffff4e8; // alpha, blue, green, red
const shown = {};

// Whether this part of the frame differs from what is up.
function changed(part, value) {
  const json = JSON.stringify(value);
  return shown[part] !== json && Boolean((shown[part] = json));
}

function show(frame) {
  const { screen, lamps, down } = frame;
  if (screen) {
    if (changed("pixels", screen.pixels)) drawPixels(bytesOf(screen.pixels));
    if (changed("text", screen.text)) writeText(screen.text);
    if (changed("scores", screen.scores)) listScores(screen.scores);
    if (changed("notice", screen.notice)) $("notice").textContent = screen.notice;
  }
  if (changed("switches", [lamps, down, shown.scores])) {
    for (const button of switches) button.classList.toggle("down", down.includes(pressOf(button)));
    for (const item of document.querySelectorAll("[data-player]")) {
      item.classList.toggle("lit", lamps.includes(pressOf(item)));
    }
  }
  if (changed("busy", frame.busy)) $("screen-text").setAttribute("aria-busy", frame.busy);
  sound(frame.hertz, frame.duty);
}

// Eight pages of 128 columns, with the top pixel in bit 0.
function drawPixels(pixels) {
  dots.fill(0);
  for (let at = 0; at < 1024; at++) {
    for (let bits = pixels[at], dot = (at >> 7) * 1024 + (at & 127); bits; bits >>= 1, dot += 128) {
      if (bits & 1) dots[dot] = LIT;
    }
  }
  glass.putImageData(picture, 0, 0);
}

// A screen reader speaks only the parts that change, and leaves a timer alone.
function writeText(text) {
  const region = $("screen-text");
  const parts = text.split(/(\n|\d+:\d\d)/).filter(Boolean);
  while (region.children.length > parts.length) region.lastChild.remove();
  parts.forEach((part, index) => {
    const span = region.children[index] ?? region.appendChild(document.createElement("span"));
    if (span.textContent === part) return;
    span.setAttribute("aria-live", /^\d+:\d\d$/.test(part) ? "off" : "polite");
    span.textContent = part;
  });
}

function listScores(scores) {
  const items = scores.map(([seat, name, points]) => {
    const item = document.createElement("li");
    item.dataset.player = seat + 1;
    item.append(name, Object.assign(document.createElement("b"), { textContent: points }));
    return item;
  });
  $("scores").replaceChildren(...items);
}

let speaker;

// This is slow, so it is done while the player reads the first screen.
function makeSpeaker() {
  if (!window.AudioContext) return;
  const context = new AudioContext();
  const [wave, volume] = [new OscillatorNode(context, { type: "square" }), new GainNode(context, { gain: 0 })];
  wave.connect(volume).connect(context.destination);
  speaker = { context, wave, volume, started: false };
}

// Browsers allow sound only in answer to a press.
function wakeSpeaker() {
  if (!speaker) return;
  if (!speaker.started) speaker.wave.start();
  speaker.started = true;
  if (speaker.context.state !== "running") speaker.context.resume().catch(() => {});
}

// The firmware's volume is in the duty.
function sound(hertz, duty) {
  if (speaker && changed("note", [hertz, duty])) {
    if (hertz) speaker.wave.frequency.value = hertz;
    speaker.volume.gain.value = hertz ? 0.1 * Math.sqrt(2 * duty) : 0;
  }
}

function warn(text) {
  const earlier = $("alert").hidden ? "" : $("alert-text").textContent;
  $("alert").hidden = false;
  if (!earlier.includes(text)) $("alert-text").textContent = `${earlier}\n${text}`.trim();
}
