// For every tool that has no script of its own name in this folder.
import { drive } from "../live/form.js";

for (const tool of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tool]"))) drive(tool);
