// Touch, mouse and keyboard, passed on as presses with the events' own times.

// Events can be delivered out of order, so a buzz waits this long for any that came before it or with it.
const GATHER_MS = 12;
const NAMED_KEYS = { ArrowUp: "up", ArrowDown: "down" };

const hands = {
  presses: [],
  held: new Map(), // by the pointer or keyboard key that holds it
  gatheredMs: 0,
  onPress() {},

  press(event, holder, press) {
    if (typeof press === "number" && !this.presses.some(([, other]) => typeof other === "number")) {
      this.gatheredMs = performance.now() + GATHER_MS;
    }
    this.presses.push([event.timeStamp / 1000, press]);
    if (holder !== undefined) this.held.set(holder, press);
    this.onPress();
  },

  take() {
    const presses = this.presses.splice(0).sort(([a], [b]) => a - b);
    return JSON.stringify([presses, [...this.held.values()]]);
  },
};

for (const button of switches) {
  let pointed = false;
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointed = true;
    hands.press(event, event.pointerId, pressOf(button));
  });
  // A screen reader, or Enter on a key that has the focus, clicks with no pointer.
  button.addEventListener("click", (event) => {
    if (!pointed || !event.detail) hands.press(event, undefined, pressOf(button));
    pointed = false;
  });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => hands.held.delete(event.pointerId));

// A button that kept the focus after a click would take Enter away from OK.
addEventListener("mousedown", (event) => {
  if (event.target.closest?.("button") && !event.target.closest("dialog")) {
    event.preventDefault();
    document.activeElement?.blur();
  }
});

// Buzzers and the number pad go by position. Other keys go by what they type, or by position where that means nothing
// here, as on a Russian keyboard's letters and a French one's top row.
function pressFor({ key, code, shiftKey }) {
  const fixed = data.buzzers[code] ?? /^Numpad(\d)$/.exec(code)?.[1];
  const typed = data.shortcuts[NAMED_KEYS[key] ?? key.toLowerCase()];
  const position = /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  return fixed ?? typed ?? (shiftKey || /^[a-z]$/i.test(key) ? undefined : data.shortcuts[position]);
}

addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const forButton = event.key === "Enter" && event.target.closest?.("button");
  const press = shortcut || forButton || document.querySelector("dialog[open]") ? undefined : pressFor(event);
  if (press === undefined) return;
  event.preventDefault();
  if (!event.repeat) hands.press(event, event.code, press);
});
addEventListener("keyup", (event) => hands.held.delete(event.code));
addEventListener("blur", () => hands.held.clear());

// Each buzzer shows the letter that its key has on this keyboard: at once where the browser tells, else once pressed.
function labelBuzzer(code, letter) {
  const label = document.querySelector(`.buzzer[data-player="${data.buzzers[code]}"] kbd`);
  if (label && letter?.length === 1 && label.textContent !== letter.toUpperCase()) label.textContent = letter.toUpperCase();
}
addEventListener("keydown", (event) => event.shiftKey || labelBuzzer(event.code, event.key));
navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach((letter, code) => labelBuzzer(code, letter)), () => {});
