/** What the device remembers. Where storage is blocked or full, it lasts as long as the page. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * One stored value, kept as `{"version", "value"}` under `yatzy.<name>`.
 * @template Value
 * @param {string} name
 * @param {number} version of the value's format; another version reads as `fallback`
 * @param {Value} fallback
 */
export function stored(name, version, fallback) {
  const key = `yatzy.${name}`;
  return {
    /** @returns {Value} */
    read() {
      try {
        const kept = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
        if (kept?.version === version && sameKind(kept.value, fallback)) return kept.value;
      } catch {
        // Blocked or damaged storage reads as empty.
      }
      return JSON.parse(JSON.stringify(fallback));
    },

    /**
     * @param {Value} value
     * @returns {boolean} whether it will outlast the page
     */
    write(value) {
      const text = JSON.stringify({ version, value });
      try {
        localStorage.setItem(key, text);
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, text);
        return false;
      }
    },

    remove() {
      unsaved.delete(key);
      try {
        localStorage.removeItem(key);
      } catch {
        // Blocked storage holds nothing to remove.
      }
    },
  };
}

/**
 * @param {unknown} value
 * @param {unknown} model
 */
function sameKind(value, model) {
  if (model === null) return value !== undefined;
  return (
    value !== null && typeof value === typeof model && Array.isArray(value) === Array.isArray(model)
  );
}
