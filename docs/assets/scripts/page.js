// Small things that every page needs.
import { onRulings, tableRulings } from "./live/site.js";
import { showAnswers } from "./table/switches.js";

const follow = () => showAnswers(document, tableRulings());
follow();
onRulings(follow);

for (const button of document.querySelectorAll("[data-print-page]")) button.addEventListener("click", () => print());

// Material follows these links on the keys n, p, comma and full stop, which would leave a tool in mid-use.
if (document.querySelector("[data-tool]")) {
  for (const link of document.querySelectorAll("link[rel=prev], link[rel=next]")) link.remove();
}
