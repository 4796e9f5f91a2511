// The saves, kept in the browser as one item, so that they are always whole. Only the newest tab may write them.

const SAVES = "reckoner-saves";
const OWNER = "reckoner-tab";
const SET_ASIDE = "reckoner-saves-unreadable";
const REFUSED = "This browser will not keep your games. You can play on, and download your saves before you leave.";

const store = {
  tab: crypto.getRandomValues(new Uint32Array(2)).join(),
  owned: false,
  refused: false,

  // Browsers refuse storage by throwing, on any use of it.
  attempt(action) {
    try {
      return action();
    } catch {
      if (!this.refused) warn(REFUSED);
      this.refused = true;
    }
  },

  // Take over from any other tab, and return the saves.
  claim() {
    this.attempt(() => {
      localStorage.setItem(OWNER, this.tab);
      this.owned = true;
    });
    return this.attempt(() => localStorage.getItem(SAVES)) ?? "";
  },

  lost() {
    const owner = this.owned && this.attempt(() => localStorage.getItem(OWNER));
    return Boolean(owner) && owner !== this.tab;
  },

  write(saves, item = SAVES) {
    if (this.owned && !this.lost()) this.attempt(() => localStorage.setItem(item, saves));
  },
};

function download(saves, name) {
  const now = new Date();
  const stamp = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 16).replace(/[T:]/g, "-");
  const href = URL.createObjectURL(new Blob([saves], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `reckoner-${name.trim() || "saves"}-${stamp}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
