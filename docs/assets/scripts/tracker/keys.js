// The on-screen dice pad and the keyboard. Both only fill fields and click buttons that the engine has drawn.

/** @param {HTMLElement} tool @param {(control: Element) => boolean} typedIn Whether the GM has touched a control. */
export function listenForKeys(tool, typedIn) {
  /** @param {string} selector */
  const usable = (selector) =>
    /** @type {HTMLInputElement | undefined} */ (
      [...tool.querySelectorAll(`${selector}:not(:disabled)`)].find(
        (each) => each.matches("[hidden]") || each.checkVisibility(),
      )
    );
  const submit = () => usable("#row .primary")?.click();

  /** @param {HTMLInputElement} field @param {string} value */
  function fill(field, value) {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} key */
  function type(key) {
    const die = usable("#die");
    if (!die) return;
    // A die kept from an undone step, or a Pass or Fail, gives way to whatever is keyed in.
    const before = typedIn(die) && !/[a-z]/i.test(die.value + key) ? die.value : "";
    fill(die, key === "Backspace" ? die.value.replace(/[a-z]+$|.$/i, "") : before + key);
  }

  tool.addEventListener("click", ({ target }) => {
    const { type: key, add } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
    const modifier = usable("#modifier");
    if (key) type(key);
    // On the pad, one tap is a whole damage die. A keyboard has no key for 10, so it waits for Enter.
    if (key && /^\d$/.test(key) && usable("[data-instant]")) submit();
    if (add && modifier) {
      const sum = (Number(modifier.value.replace("−", "-")) || 0) + Number(add);
      fill(modifier, sum > 0 ? `+${sum}` : `${sum || ""}`);
    }
  });
  tool.addEventListener(
    "focusin",
    ({ target }) => target instanceof HTMLInputElement && !typedIn(target) && target.select(),
  );

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const inPad = target.matches("#die") || (target.matches("#modifier") && event.key === "Enter");
    const writing = target.matches("input:not([type=checkbox]), textarea, select") && !inPad;
    if (document.querySelector("dialog[open]") || event.altKey || (writing && event.key !== "Escape")) return;
    let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "y" : "u", y: "y" }[key] ?? "";
    const button = key && usable(`[data-key="${CSS.escape(key)}"]`);
    if (button) button.click();
    else if (/^\d$/.test(key) && !inPad && usable("#die")) {
      type(key);
      usable("#die")?.focus({ preventScroll: true });
    } else if (key === "Enter" && (inPad || !target.matches("a, button, summary, input"))) submit();
    else return;
    event.preventDefault();
  });
}
