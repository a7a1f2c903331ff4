/** @import { Store } from "./storage.js" */

const KEY_BYTES = 24;
const FORMER_KEYS_KEPT = 10;
const FORMER_NAMES_KEPT = 10;

/** @param {unknown} text */
export const isKey = (text) => typeof text === "string" && /^[\w-]{32,64}$/.test(text);

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Who the player is to the server: a random key, and the name that they last went by. */
export class Identity {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Null for a browser that has never needed one. */
  get key() {
    const key = this.#store.readText("key");
    return isKey(key) ? key : null;
  }

  set key(key) {
    this.#store.writeText("key", key);
  }

  /** The key is made only when there is first something to send to the server. */
  ensureKey() {
    return (this.key ??= newKey());
  }

  /** The key that is to replace this one. It is noted first, since the answer may be lost. */
  get nextKey() {
    const key = this.#store.readText("next-key");
    return isKey(key) ? key : null;
  }

  set nextKey(key) {
    this.#store.writeText("next-key", key);
  }

  /**
   * The keys that this browser went by before. A restored server needs them to be joined again.
   * @returns {Record<"linked" | "replaced", string[]>}
   */
  get formerKeys() {
    const { linked, replaced } = this.#store.read("former-keys") ?? {};
    return { linked: [linked].flat().filter(isKey), replaced: [replaced].flat().filter(isKey) };
  }

  get hasFormerKeys() {
    return Object.values(this.formerKeys).some((keys) => keys.length);
  }

  /**
   * @param {string} key
   * @param {"linked" | "replaced" | "forgotten"} fate What has become of the keys so far.
   */
  moveTo(key, fate) {
    const { linked, replaced } = this.formerKeys;
    /** @param {(string | null)[]} keys */
    const kept = (...keys) =>
      [...new Set(keys)].filter((each) => each && each !== key).slice(-FORMER_KEYS_KEPT);
    const former = {
      linked: { linked: kept(...linked, this.key), replaced },
      replaced: { replaced: kept(...replaced, ...linked, this.key) },
      forgotten: null,
    };
    this.#store.write("former-keys", former[fate]);
    this.key = key;
  }

  /** A further key of this player, which is noted before the server hears of it. */
  addLinkedKey() {
    const { linked, replaced } = this.formerKeys;
    const key = newKey();
    this.#store.write("former-keys", { linked: [...linked, key], replaced });
    return key;
  }

  /** Whether a key would outlast the page, which it does not where storage is blocked or full. */
  get canKeepKey() {
    const canWrite = this.#store.writeText("trial", newKey());
    this.#store.writeText("trial", null);
    return canWrite;
  }

  get name() {
    return this.#store.readText("name") ?? "";
  }

  set name(name) {
    this.#store.writeText("name", name || null);
  }

  /** The names that this one has replaced, the latest first. A name's field takes no line break. */
  get #formerNames() {
    return this.#store.readText("former-name")?.split("\n") ?? [];
  }

  set #formerNames(names) {
    this.#store.writeText("former-name", names.slice(0, FORMER_NAMES_KEPT).join("\n") || null);
  }

  /** @param {string} name One that the player has entered in this browser. */
  give(name) {
    if (name !== this.name) this.#formerNames = [this.name, ...this.#formerNames];
    this.name = name;
  }

  /** @param {string} name One that the server has refused. */
  takeBack(name) {
    if (name !== this.name) return;
    const [last = "", ...earlier] = this.#formerNames;
    this.name = last;
    this.#formerNames = earlier;
  }

  /** @param {string | undefined} name */
  hasGivenUp(name) {
    return name !== this.name && this.#formerNames.some((former) => former && former === name);
  }

  forgetNames() {
    for (const key of ["name", "former-name"]) this.#store.writeText(key, null);
  }
}
