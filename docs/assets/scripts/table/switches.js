// A page holds both answers to every switch, with the site's default showing. This shows the table's.

/** @param {ParentNode} area @param {Record<string, boolean>} rulings Any that is left out keeps its default. */
export function showAnswers(area, rulings) {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (area.querySelectorAll("[data-ruling][data-answer]"))) {
    part.dataset.byDefault ??= part.hidden ? "hidden" : "shown";
    const answer = rulings[part.dataset.ruling ?? ""];
    part.hidden =
      answer === undefined ? part.dataset.byDefault === "hidden" : answer !== (part.dataset.answer === "yes");
  }
}
