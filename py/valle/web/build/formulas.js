// Draws formulas with KaTeX. Each answer holds either the HTML or KaTeX's complaint.
import { reply, request, require } from "./io.js";

const katex = require("katex");

reply(
  request.formulas.map(([source, displayMode]) => {
    try {
      return { html: katex.renderToString(source, { displayMode, strict: "error" }) };
    } catch (error) {
      return { error: error.message };
    }
  }),
);
